"""Several leagues under one table. A series holds no results: it only says how its leagues add up."""

from django.db import models

from tournament import limits
from tournament.models.leagues import League


class Series(models.Model):
    slug = models.SlugField(unique=True)
    name = models.CharField(max_length=limits.NAME_LENGTH)
    points = models.JSONField(default=list)
    """What each final place earns, as exact fractions in text. Without any, league points are added up."""
    best = models.PositiveSmallIntegerField(null=True)
    """How many of each player's leagues count."""
    promote = models.PositiveSmallIntegerField(null=True)
    """If the leagues are divisions: how many players go up, and how many down, between each two."""
    follows = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
    """The season before, for divisions."""

    def __str__(self) -> str:
        return self.name


class SeriesLeague(models.Model):
    series = models.ForeignKey(Series, models.CASCADE, related_name="entries", db_index=False)
    league = models.ForeignKey(League, models.CASCADE, related_name="series_entries")
    position = models.PositiveSmallIntegerField()
    weight = models.CharField(max_length=40, default="1")
    """An exact fraction in text, by which the league's points in the series are multiplied."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["series", "league"], name="in_series_once")]
