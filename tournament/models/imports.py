"""What a league remembers of the files that it imported."""

from django.db import models

from tournament.models.leagues import League


class Import(models.Model):
    """What a file added is in the league's stream. This holds the rest, which may name people."""

    league = models.ForeignKey(League, models.CASCADE, related_name="imports")
    number = models.PositiveIntegerField(null=True)
    """None if the file added nothing, and only left answers to remember."""
    at = models.DateTimeField()
    kind = models.CharField(max_length=10)
    after = models.PositiveIntegerField()
    until = models.PositiveIntegerField()
    """Its events are those that follow revision `after`, up to this one."""
    added = models.JSONField(default=dict)
    undone = models.BooleanField(default=False)
    digest = models.CharField(max_length=64)
    headings = models.JSONField(default=list)
    sample = models.JSONField(default=list)
    """Short hashes of some rows, by which the sheet is known again when it has grown."""
    answers = models.JSONField(default=list)
    names = models.JSONField(default=dict)
    """Each name in the file, folded -> the player whom it meant."""
    tables = models.JSONField(default=list)
    """For each game in the file: its round and table in the league, and a short hash of its ids.

    A later import of the same sheet takes these over.
    """

    class Meta:
        constraints = [models.UniqueConstraint(fields=["league", "number"], name="import_number_once")]
