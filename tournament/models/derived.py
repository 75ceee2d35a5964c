"""Tables made from the events, for questions that span streams. Only `tournament.state` writes to them."""

from django.db import models

from tournament.models.leagues import League, NamedGame
from tournament.models.people import Player


class Summary(models.Model):
    """A league at a glance, and when it next needs the scheduler."""

    league = models.OneToOneField(League, models.CASCADE, primary_key=True, related_name="summary")
    game = models.CharField(max_length=40)
    venue = models.CharField(max_length=16)
    free = models.BooleanField(default=False)
    revision = models.PositiveIntegerField()
    players = models.PositiveIntegerField()
    rounds = models.PositiveIntegerField()
    open_disputes = models.PositiveIntegerField()
    ended = models.BooleanField()
    next_date = models.DateTimeField(null=True)
    due_at = models.DateTimeField(null=True, db_index=True)


class Enrolment(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="enrolments", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="enrolments")
    dropped = models.BooleanField()
    guest = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["league", "player"], name="enrolled_once")]


class Placing(models.Model):
    """Where one player came at one table whose result counts."""

    league = models.ForeignKey(League, models.CASCADE, related_name="placings", db_index=False)
    round = models.PositiveIntegerField()
    table = models.PositiveIntegerField()
    player = models.ForeignKey(Player, models.PROTECT, related_name="placings")
    place = models.PositiveSmallIntegerField()
    seats = models.PositiveSmallIntegerField()
    stage = models.CharField(max_length=16)
    date = models.DateField()
    undated = models.BooleanField(default=False)
    """Then `date` is only the day on which it was entered."""
    game = models.CharField(max_length=40, default="")
    """Empty for the league's own."""
    named_game = models.ForeignKey(NamedGame, models.PROTECT, null=True, related_name="placings", db_index=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["league", "round", "table", "player"], name="placed_once")]


class Game(models.Model):
    id = models.CharField(primary_key=True, max_length=36)
    league = models.ForeignKey(League, models.CASCADE, null=True, related_name="games")
    round = models.PositiveIntegerField(null=True)
    table = models.PositiveIntegerField(null=True)
    game = models.CharField(max_length=40)
    mode = models.CharField(max_length=8)
    status = models.CharField(max_length=16)
    seq = models.PositiveIntegerField()
    maker = models.CharField(max_length=48, db_index=True)
    players = models.JSONField()
    scores = models.JSONField()
    places = models.JSONField(null=True)
    flagged = models.BooleanField()
    """Whether the referee has found a contradiction."""
    noted = models.BooleanField(default=False)
    """Whether a judge should see it for another reason, such as an irregularity."""
    started_at = models.DateTimeField()
    remind_at = models.DateTimeField(null=True, db_index=True)
    due_at = models.DateTimeField(null=True, db_index=True)
