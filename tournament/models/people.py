"""Names, addresses and free text. Events refer to them by id, so they can be erased without touching history."""

from django.db import models

from tournament import limits
from tournament.models.secrets import new_secret


class Player(models.Model):
    """Someone who plays in the club's leagues, or a guest who is only a name in one friendly game."""

    name = models.CharField(max_length=limits.NAME_LENGTH + 10)
    folded = models.TextField()
    former_names = models.JSONField(default=list)
    """Kept so that erasing can find them in notes."""
    email = models.EmailField(default="")
    wants_mail = models.BooleanField(default=True)
    muted_news = models.JSONField(default=list)
    """The topics that they want no mail about."""
    discord_id = models.CharField(max_length=20, default="")
    """Set only by the player, so that nobody is mentioned in a channel unasked."""
    external_id = models.CharField(max_length=limits.NAME_LENGTH, default="", db_index=True)
    """What another program knows them by."""
    link = models.CharField(max_length=32, unique=True, default=new_secret)
    unsubscribe_link = models.CharField(max_length=32, unique=True, default=new_secret)
    sign_up_key = models.CharField(max_length=64, default="", db_index=True)
    bot = models.BooleanField(default=False)
    guest = models.BooleanField(default=False)
    erased = models.BooleanField(default=False)
    merged_into = models.ForeignKey("self", models.PROTECT, null=True, related_name="aliases")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["folded"],
                condition=models.Q(guest=False, erased=False, merged_into=None),
                name="player_name_once",
            )
        ]

    def __str__(self) -> str:
        return self.name


class Note(models.Model):
    """A reason, an objection or an answer."""

    text = models.TextField()
