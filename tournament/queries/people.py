"""From the ids in events to the names and words that they stand for."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from tournament import access
from tournament.access import Actor
from tournament.errors import NotFound
from tournament.models import Note, Player, lookups

_LARGEST_ID = 2**63 - 1


class Occupant(NamedTuple):
    name: str
    player: int | None
    """None for a guest, who exists only in one friendly game."""


def club_players() -> QuerySet[Player]:
    """Everyone who could be entered in a league."""
    return Player.objects.filter(guest=False, erased=False, merged_into=None).order_by("folded")


def players_known_to(actor: Actor) -> QuerySet[Player]:
    """Those of them whom the actor may know of: for all but the club's staff, the players of leagues in sight."""
    if access.judges(actor):
        return club_players()
    return club_players().filter(pk__in=access.visible_leagues(actor).values("enrolments__player"))


def names_of(players: Collection[int]) -> dict[int, str]:
    """One query, however many. A merged entry has the name of the player that it became."""
    return {entry: name for entry, name, _player in lookups.identities(players)}


def occupants_of(players: Collection[int]) -> dict[int, Occupant]:
    """The same for programs, which need ids as well as names."""
    return {entry: Occupant(name, player) for entry, name, player in lookups.identities(players)}


def names_in_order(players: Collection[int]) -> tuple[str, ...]:
    names = names_of(players)
    return tuple(names[player] for player in players)


def authors_of(tags: Iterable[str]) -> dict[str, str]:
    """The name behind each event's `author`."""
    parts = {tag: tag.partition(":") for tag in tags}
    users = {int(who) for kind, _colon, who in parts.values() if kind == "user"}
    players = {int(who) for kind, _colon, who in parts.values() if kind == "player"}
    known = {f"user:{pk}": name for pk, name in User.objects.filter(pk__in=users).values_list("pk", "username")}
    known |= {f"player:{pk}": name for pk, name in names_of(players).items()} | {"system": "Cantina"}
    return {tag: known.get(tag, _("A visitor")) for tag in parts}


def notes_of(notes: Collection[int]) -> dict[int, str]:
    return {pk: note.text for pk, note in Note.objects.in_bulk(notes).items()}


def find_player(actor: Actor, player: int) -> Player:
    """A player is known to whoever can see one of their leagues."""
    found = Player.objects.filter(pk=player, guest=False).first() if 0 < player <= _LARGEST_ID else None
    if found and found.merged_into:
        found = found.merged_into
    if found is None or not _is_known_to(actor, found):
        raise NotFound(_("There is no such player."))
    return found


def _is_known_to(actor: Actor, player: Player) -> bool:
    if access.judges(actor) or actor.player == player.pk:
        return True
    return access.visible_leagues(actor).filter(enrolments__player=player).exists()
