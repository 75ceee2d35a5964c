"""Series of leagues, and divisions."""
