"""A league's settings."""

from dataclasses import asdict, replace
from fractions import Fraction
from typing import Annotated, Any, Literal, Self

from msgspec import UNSET, Meta, UnsetType

from api.shapes.base import Body, Number, Options, Whole, about
from tournament import limits
from tournament.competition import format as competition
from tournament.competition.points import Scheme, Tiebreak

_A_FEW = Meta(max_length=limits.SEATS_AT_A_TABLE)
PointsByPlace = Annotated[tuple[Fraction, ...], _A_FEW]


class Scoring(Body, frozen=True):
    scheme: Scheme | UnsetType = UNSET
    places: (
        Annotated[tuple[PointsByPlace, ...], _A_FEW, about("For the `places` scheme: a list for each table size.")]
        | UnsetType
    ) = UNSET
    win: Fraction | UnsetType = UNSET
    shared_win: Fraction | UnsetType = UNSET
    loss: Fraction | UnsetType = UNSET
    bye: Annotated[Fraction | None, about("Null gives the mean of a table.")] | UnsetType = UNSET
    best_of: Annotated[Number | None, about("Count only this many of each player's best results.")] | UnsetType = UNSET
    tiebreaks: Annotated[tuple[Tiebreak, ...], _A_FEW] | UnsetType = UNSET
    win_rate_floor: Fraction | UnsetType = UNSET


class Finals(Body, frozen=True):
    cut: Annotated[Whole, about("How many players go through. 0 is no finals.")] | UnsetType = UNSET
    knockout: bool | UnsetType = UNSET
    level: Annotated[Literal["standings", "ask"], about("What decides a table that ends level.")] | UnsetType = UNSET


class Settings(Body, frozen=True):
    """An answer has every field. A request may leave any out, at any depth, but `options` is replaced whole."""

    venue: competition.Venue | UnsetType = UNSET
    format: competition.Format | UnsetType = UNSET
    table_size: Number | UnsetType = UNSET
    largest_table: Number | UnsetType | None = UNSET
    rounds: Annotated[Number | None, about("Before any finals. Null gives one for each date.")] | UnsetType = UNSET
    options: Options | UnsetType = UNSET
    game_options: (
        Annotated[dict[str, dict[str, Any]], about("By game, for tables that play another than the league's own.")]
        | UnsetType
    ) = UNSET
    low_wins: Annotated[bool, about("Whether the lowest score wins the league's own game.")] | UnsetType = UNSET
    logged_games: Annotated[bool, about("Whether players may log games beside the rounds.")] | UnsetType = UNSET
    scoring: Scoring | UnsetType = UNSET
    finals: Finals | UnsetType = UNSET
    reminder_hours: Whole | UnsetType = UNSET
    check_in_minutes: Whole | UnsetType = UNSET
    round_minutes: Number | UnsetType | None = UNSET
    confirm_minutes: Annotated[Number, about("How long a player's result waits for an objection.")] | UnsetType = UNSET
    turn_seconds: Number | UnsetType | None = UNSET
    on_timeout: Literal["automatic", "forfeit"] | UnsetType = UNSET
    overdue: Literal["play-out", "as-it-stands", "void", "wait"] | UnsetType = UNSET

    example = {"table_size": 4, "scoring": {"scheme": "places", "places": [[5, 3, 1.5, 0]]}, "finals": {"cut": 4}}

    @classmethod
    def of(cls, settings: competition.Settings) -> Self:
        values = {name: getattr(settings, name) for name in cls.__struct_fields__}
        values.update(scoring=Scoring(**asdict(settings.scoring)), finals=Finals(**asdict(settings.finals)))
        return cls(**values)

    def applied_to(self, settings: competition.Settings) -> competition.Settings:
        changes = self.given()
        for part in changes.keys() & {"scoring", "finals"}:
            stored, given = getattr(settings, part), changes[part].given().items()
            changes[part] = replace(stored, **{name: _unrounded(value, getattr(stored, name)) for name, value in given})
        return replace(settings, **changes)


def _unrounded(given: Any, stored: Any) -> Any:
    """An answer rounds its numbers to floats. One that comes back as it went out is no change."""
    if isinstance(given, tuple) and isinstance(stored, tuple):
        return (*map(_unrounded, given, stored), *given[len(stored) :])
    same = isinstance(given, Fraction) and isinstance(stored, Fraction) and float(given) == float(stored)
    return stored if same else given
