"""What players and staff tap while a round is played."""
