"""What a program is told of each event."""

from collections.abc import Iterable, Iterator
from datetime import date as Day
from datetime import datetime
from fractions import Fraction
from typing import Annotated, Any

from msgspec import Meta, Struct

from tournament.log import league_events as ev
from tournament.log import store
from tournament.log.codec import Fact
from tournament.state.season import Season

Players = tuple[int, ...]
Seatings = dict[tuple[int, int], Players]


class SeatedTable(Struct, frozen=True):
    table: int
    players: Annotated[Players, Meta(description="In seat order. Empty for a table that is removed.")]


class EventData(Struct, frozen=True, omit_defaults=True):
    """Each type of event has only some of these. Players appear by the id that they had at the time."""

    # A field that is not named here never leaves, which keeps in the league's seed and what players wrote.
    round: int | None = None
    table: int | None = None
    player: int | None = None
    players: Annotated[Players | None, Meta(description="At a table, in the order of `places` and `scores`.")] = None
    tables: tuple[SeatedTable, ...] | None = None
    byes: Players | None = None
    stage: str | None = None
    seeds: Players | None = None
    drawn: tuple[Players, ...] | None = None
    advancing: int | None = None
    played_on: Day | None = None
    granted: bool | None = None
    apart: bool | None = None
    game: Annotated[str | None, Meta(description="Which game the league, the round or the table plays.")] = None
    game_id: str | None = None
    move_seq: int | None = None
    places: tuple[int, ...] | None = None
    scores: tuple[Fraction, ...] | None = None
    source: str | None = None
    order: Players | None = None
    dispute: int | None = None
    ruling: int | None = None
    kind: str | None = None
    points: Annotated[Fraction | None, Meta(description="Added to the player's total.")] = None
    kept: int | None = None
    merged: int | None = None
    date: datetime | None = None
    missed: tuple[datetime, ...] | None = None
    draft_at: datetime | None = None
    ends_at: datetime | None = None
    minutes: int | None = None
    warning: int | None = None
    left_out: Players | None = None
    undated: bool | None = None
    guests: bool | None = None
    low_wins: bool | None = None


def data_of(stream: str, season: Season, after: int, until: int) -> Iterator[tuple[int, EventData]]:
    """Each revision in the range, with its data. `season` has reached `until`, or gone past it."""
    entries = list(store.read(stream, after, until))
    facts = [_fields(entry.event, season) for entry in entries]
    # Today's season would not do for the seats: a merge or a new seating may have changed them since.
    published = (
        _published(season, fields["round"], entry.seq)
        for entry, fields in zip(entries, facts, strict=True)
        if _is_at_a_table(fields)
    )
    seatings: Seatings = {}
    for earlier in store.read(stream, min(published, default=until + 1) - 1, after):
        _follow(seatings, earlier.event)
    for entry, fields in zip(entries, facts, strict=True):
        _follow(seatings, entry.event)
        if _is_at_a_table(fields):
            fields["players"] = seatings[fields["round"], fields["table"]]
        yield entry.seq, EventData(**{name: fields.get(name) for name in EventData.__struct_fields__})


def _published(season: Season, round: int, seq: int) -> int:
    """From where to follow the seats of the round that an event is about. It may since have been removed."""
    known = season.rounds.get(round)
    return known.revision if known and known.revision <= seq else 1


def _is_at_a_table(fields: dict[str, Any]) -> bool:
    return bool(fields.get("round") and fields.get("table"))


def _follow(seatings: Seatings, event: Fact) -> None:
    match event:
        case ev.RoundPublished(round, tables) | ev.TablesSeated(round, tables):
            seatings.update({(round, number): players for number, players in tables.items()})
        case ev.GameLogged(round, table, players):
            seatings[round, table] = players
        case ev.PlayersMerged(kept, merged):
            for key, players in seatings.items():
                seatings[key] = tuple(kept if player == merged else player for player in players)


def _fields(event: Fact, season: Season) -> dict[str, Any]:
    fields = dict(vars(event))
    for part in filter(None, map(fields.get, ("result", "cut"))):
        fields |= vars(part)
    fields |= {name: fields.get(name) or None for name in ("undated", "guests", "left_out")}
    return fields | {"move_seq": fields.get("move")} | _particulars(event, season)


def _particulars(event: Fact, season: Season) -> dict[str, Any]:
    match event:
        case ev.RoundDrafted(tables=drafted):
            return {"tables": _tables(enumerate(drafted, 1))}
        case ev.RoundPublished(tables=seated, stage="league"):
            return {"tables": _tables(sorted(seated.items())), "advancing": None}
        case ev.RoundPublished(tables=seated) | ev.TablesSeated(tables=seated):
            return {"tables": _tables(sorted(seated.items()))}
        case ev.GameLogged(game=chosen) | ev.GameChosen(game=chosen):
            played = chosen or season.own_game
            return {"game": played.game, "low_wins": played.low_wins or None}
        case ev.GameAttached(game=game):
            return {"game": None, "game_id": game}
        case ev.DisputeAnswered(dispute=number):
            return {"round": season.disputes[number].round, "table": season.disputes[number].table}
        case ev.RulingReversed(ruling=number):
            return {name: getattr(season.rulings[number].terms, name) for name in ("kind", "round", "table", "dispute")}
    return {}


def _tables(numbered: Iterable[tuple[int, Players]]) -> tuple[SeatedTable, ...]:
    return tuple(SeatedTable(*table) for table in numbered)
