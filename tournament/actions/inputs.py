"""Checks on what people type, shared by the actions."""

from collections.abc import Sequence
from datetime import date
from fractions import Fraction

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils.translation import gettext as _

from games.registry import GAMES
from tournament import limits
from tournament.competition.format import OTHER_GAME
from tournament.competition.results import Result
from tournament.errors import Conflict, Invalid
from tournament.models import Note
from tournament.names import tidy
from tournament.state.season import Season

_YEARS = range(1970, 2200)


def checked_name(name: str, field: str = "name") -> str:
    name = tidy(name)
    if not name:
        raise Invalid(_("A name is needed."), field)
    if len(name) > limits.NAME_LENGTH:
        raise Invalid(_("A name may have at most %(most)s characters.") % {"most": limits.NAME_LENGTH}, field)
    return name


def checked_email(email: str) -> str:
    """An address is always optional."""
    email = email.strip()
    try:
        if email:
            validate_email(email if len(email) <= 254 and email.isprintable() else "")
    except ValidationError:
        raise Invalid(_("“%(email)s” is not an e-mail address.") % {"email": tidy(email)[:80]}, "email") from None
    return email


def check_game(game: str) -> None:
    if game not in GAMES and game != OTHER_GAME:
        words = _("“%(game)s” is not a game. Choose from %(games)s.")
        raise Invalid(words % {"game": game[:40], "games": ", ".join([*GAMES, OTHER_GAME])}, "game")


def check_between(value: int | None, least: int, most: int, field: str) -> None:
    if value is not None and not least <= value <= most:
        words = _("%(field)s must be from %(least)s to %(most)s, not %(value)s.")
        label = field.replace("_", " ").capitalize()
        raise Invalid(words % {"field": label, "least": least, "most": most, "value": value}, field)


def check_points(value: Fraction, field: str) -> None:
    if abs(value) > limits.POINTS or value.denominator > limits.POINTS:
        raise Invalid(_("That number is too large, or has too many decimals."), field)


def check_year(day: date | None, field: str) -> None:
    if day and day.year not in _YEARS:
        raise Invalid(_("The year must be from %(from)s to %(to)s.") % {"from": _YEARS[0], "to": _YEARS[-1]}, field)


def check_first_place(places: Sequence[int] | None) -> None:
    """Before the places are closed up, which would make two seconds into two winners."""
    if places and min(places) > 1:
        raise Invalid(_("Nobody came first. Give the winner place 1."), "places")


def checked_result(result: Result, seats: int) -> Result:
    check_first_place(result.places)
    for field, values in (("places", result.places), ("scores", result.scores)):
        if values is not None and len(values) != seats:
            words = _("This table has %(seats)s players, so it needs %(seats)s places or scores, not %(given)s.")
            raise Invalid(words % {"seats": seats, "given": len(values)}, field)
    for score in result.scores or ():
        check_points(score, "scores")
    return Result.of(result.places, result.scores)


def check_enrolled(season: Season, *players: int, field: str = "player") -> None:
    for player in players:
        if player not in season.players:
            raise Invalid(_("Player %(id)s is not in this league.") % {"id": player}, field)


def check_not_ended(season: Season) -> None:
    if season.ended:
        raise Conflict(_("This season is over. Reopen it, or start a new one."))


def write_note(text: str, field: str = "reason") -> int:
    """Stores free text where it can be erased, and gives the id by which an event may refer to it."""
    text = "\n".join(tidy(line) for line in text.splitlines()).strip()
    if not text:
        raise Invalid(_("Say why, in a few words."), field)
    if len(text) > limits.NOTE_LENGTH:
        raise Invalid(_("Keep it to %(most)s characters.") % {"most": limits.NOTE_LENGTH}, field)
    return Note.objects.create(text=text).pk
