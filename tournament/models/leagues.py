import secrets

from django.db import models

from tournament import limits
from tournament.models.log import Stream
from tournament.models.secrets import new_secret


def new_edition() -> int:
    """Drawn and not counted, because after a restore a count would reach an old number with other names behind it."""
    return secrets.randbelow(2**30)


class League(models.Model):
    """What a league is called and who may see it. All that happens in it is in its stream."""

    slug = models.SlugField(unique=True)
    name = models.CharField(max_length=limits.NAME_LENGTH)
    game_name = models.CharField(max_length=limits.NAME_LENGTH, default="")
    """What the organiser calls a game whose rules Cantina does not know."""
    public = models.BooleanField(default=True)
    stream = models.OneToOneField(Stream, models.PROTECT, related_name="league")
    sign_up_link = models.CharField(max_length=32, unique=True, default=new_secret)
    sign_up_open = models.BooleanField(default=True)
    description = models.TextField(default="")
    place = models.CharField(max_length=200, default="")
    """Both are shown to whoever opens the sign-up link."""
    edition = models.PositiveIntegerField(default=0)
    """Is drawn anew when something that readers see changes outside the stream, such as a player's name."""

    def __str__(self) -> str:
        return self.name


class NamedGame(models.Model):
    """What people call a game that some table played by results. Anyone may type one, so events hold only its id."""

    name = models.CharField(max_length=limits.NAME_LENGTH)
    folded = models.TextField(unique=True)

    def __str__(self) -> str:
        return self.name
