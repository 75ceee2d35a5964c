"""A league's final placings. They stand beside the standings, which the finals never change."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from tournament import limits
from tournament.competition.placings import Finish, Place, final_order
from tournament.queries.people import names_of
from tournament.state.finals import champion, through_from
from tournament.state.rounds import Table
from tournament.state.season import Season


@dataclass(frozen=True)
class FinalPlacings:
    revision: int
    final: bool
    """False while more games can still change the order."""
    places: tuple[Place, ...]
    names: Mapping[int, str]

    @property
    def rows(self) -> list[tuple[Place, str]]:
        return [(place, self.names[place.player]) for place in self.places]

    def as_json(self, start: int = 0, stop: int | None = None) -> dict[str, Any]:
        results = [{"place": at.place, "player": at.player, "name": name} for at, name in self.rows[start:stop]]
        return {"revision": self.revision, "final": self.final, "results": results, "next": None}


def final_placings(season: Season) -> FinalPlacings:
    return FinalPlacings(season.revision, is_finished(season), places_in(season), names_of(season.players))


def is_finished(season: Season) -> bool:
    return season.ended or champion(season) is not None


def places_in(season: Season) -> tuple[Place, ...]:
    finishes: dict[int, Finish] = {}
    rounds = season.rounds_in_order(finals=True)
    for number, round in enumerate(rounds, 1):
        short = len(rounds) - number
        finishes.update(dict.fromkeys(round.byes, Finish(short, beaten=False)))
        for table in season.tables_of(round):
            finishes.update(_finishes_at(season, table, short))
    if winner := champion(season):  # Others may be unbeaten too, if they dropped.
        finishes[winner] = Finish(-1, beaten=False)
    return final_order(season.standings, finishes)


def _finishes_at(season: Season, table: Table, short: int) -> dict[int, Finish]:
    through, order = through_from(season, table), table.precedence
    if not table.settled:
        return dict.fromkeys(table.players, Finish(short, beaten=False))
    if not table.played:
        return dict.fromkeys(table.players, Finish(short, True, limits.SEATS_AT_A_TABLE))
    places = dict(zip(table.players, table.played.places, strict=True))

    def finish(player: int) -> Finish:
        if player in (through or ()):
            return Finish(short, beaten=False)
        ahead = order[: order.index(player)] if player in order else order
        return Finish(short, True, places[player], sum(places.get(other) == places[player] for other in ahead))

    return {player: finish(player) for player in table.players}
