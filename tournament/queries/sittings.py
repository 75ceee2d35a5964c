"""A round's tables and a player's games, with names and points filled in."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from tournament.log.league_events import RulingMade
from tournament.queries.people import notes_of
from tournament.state.finals import through_from
from tournament.state.rounds import Round, Table
from tournament.state.rulings import Dispute
from tournament.state.season import Season


@dataclass(frozen=True)
class Sitter:
    player: int
    name: str
    seat: int
    place: int | None
    score: Fraction | None
    points: Fraction | None
    """None without a result, in the finals, and for a guest."""
    forfeited: bool
    through: bool
    """Whether the player goes on from a finals table, or wins the final."""


@dataclass(frozen=True)
class Sitting:
    round: Round
    table: Table
    sitters: tuple[Sitter, ...]
    """By place once there is a result, and by seat until then."""
    disputes: tuple[Dispute, ...]
    """Those that are open."""


@dataclass(frozen=True)
class Outing:
    """One player's game in a league round. Without a sitting it is a bye."""

    round: Round
    points: Fraction | None
    sitting: Sitting | None = None
    place: int | None = None
    counts: bool = True
    """False when the league counts only the best results, and this is not among them."""


def sitting_at(season: Season, table: Table, names: Mapping[int, str]) -> Sitting:
    round, result = season.rounds[table.round], table.result
    in_league = round.stage == "league"
    points = season.settings.scoring.for_table(result.places) if result and in_league else None
    through = () if in_league else through_from(season, table) or ()
    sitters = (
        Sitter(
            player,
            names[player],
            seat,
            place=result.places[seat] if result else None,
            score=result.scores[seat] if result and result.scores else None,
            points=points[seat] if points and player not in season.guests else None,
            forfeited=seat in table.forfeited,
            through=player in through,
        )
        for seat, player in enumerate(table.players)
    )
    disputes = tuple(dispute for dispute in season.disputes_at(table) if dispute.open)
    return Sitting(round, table, tuple(sorted(sitters, key=lambda sitter: sitter.place or 0)), disputes)


def sittings_of(season: Season, round: Round, names: Mapping[int, str]) -> list[Sitting]:
    return [sitting_at(season, table, names) for table in season.tables_of(round)]


def outings_of(season: Season, player: int, names: Mapping[int, str]) -> list[Outing]:
    """The points of those that count, with the player's bonuses and penalties, make up their total."""
    outings = list(_outings(season, player, names))
    scored = [index for index, outing in enumerate(outings) if outing.points is not None]
    counted = sorted(scored, key=lambda index: outings[index].points or 0, reverse=True)
    left_out = set(scored).difference(counted[: season.settings.scoring.best_of])
    return [replace(outing, counts=index not in left_out) for index, outing in enumerate(outings)]


def adjustments_of(season: Season, player: int) -> list[tuple[RulingMade, str]]:
    """The player's bonuses and penalties that stand, each with its reason."""
    made = [ruling.terms for ruling in season.rulings.values() if ruling.stands]
    own = [terms for terms in made if terms.player == player and terms.points]
    notes = notes_of([terms.note for terms in own])
    return [(terms, notes[terms.note]) for terms in own]


def _outings(season: Season, player: int, names: Mapping[int, str]) -> Iterator[Outing]:
    for round in season.rounds_in_order(finals=False):
        for _bye in range(round.byes.count(player)):
            yield Outing(round, season.settings.scoring.for_bye(round.table_size))
        for table in season.tables_of(round):
            if player in table.players:
                sitting = sitting_at(season, table, names)
                own = next(sitter for sitter in sitting.sitters if sitter.player == player)
                yield Outing(round, own.points, sitting, own.place)
