"""What staff and players see of a round in play: games that time stops, calls for a judge, and warnings."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext as _

from tournament import access
from tournament.access import Actor
from tournament.competition.results import Result
from tournament.errors import Conflict, Refusal
from tournament.models import League
from tournament.queries.leagues import season_of
from tournament.queries.people import authors_of, names_of, notes_of
from tournament.state.floor import Call, calls_in, clock_of
from tournament.state.game import GameState
from tournament.state.rounds import Table
from tournament.state.season import Season


@dataclass(frozen=True)
class ShownCall:
    league: League
    zone: str
    call: Call
    player: int
    name: str
    taken_by: str
    """A name. Empty until somebody has taken it."""


@dataclass(frozen=True)
class ShownWarning:
    number: int
    player: int
    name: str
    reason: str
    disqualifies: bool
    stands: bool
    author: str
    at: datetime


def standing_at(season: Season, table: Table, game: GameState) -> Result:
    """The places and scores so far, in the table's seat order."""
    seats = [season.now_known_as(player) for player in game.setup.players]
    return Result.of(game.match.places, game.match.scores).reordered([seats.index(it) for it in table.players])


def counting_refusal(
    actor: Actor, league: League, season: Season, table: Table, game: GameState | None, now: datetime
) -> Refusal | None:
    """Why the table's game cannot be counted as it stands. Staff need wait neither for time nor for the deal."""
    if table.settled:
        return Conflict(_("This table's result already counts."))
    if game is None or game.online:
        return Conflict(_("Nobody is keeping score at this table, so enter its result by hand."))
    if access.staffs(actor, league, table.players):
        return None
    clock = clock_of(season, season.rounds[table.round], table.number)
    if not (clock and clock.is_up(now)):
        return Conflict(_("This table's time is not up yet."))
    if season.settings.at_time == "finish-deal" and game.match.deal_open:
        return Conflict(_("In this league a table finishes its deal first."))
    return None


def floor_mark(league: League | None, game: GameState) -> object:
    """Changes whenever the clock or the calls on a game's page would. None where the page has neither."""
    if league is None or game.online or game.detached:
        return None
    if (table := (season := season_of(league)).tables.get(game.table_key)) is None:
        return None
    clock = clock_of(season, season.rounds[table.round], table.number)
    return clock, calls_at(season, table), may_call(season, table), season.settings.at_time, table.status


def may_call(season: Season, table: Table) -> bool:
    """From a real table that is playing, or that has just finished."""
    in_play = not table.settled or table.round == season.next_round - 1
    return season.settings.judge_calls and in_play and not (season.online or season.ended or table.logged)


def calls_at(season: Season, table: Table) -> list[Call]:
    return [call for call in calls_in(season) if (call.round, call.table) == table.key]


def calls_for(actor: Actor, league: League, season: Season, calls: Iterable[Call] | None = None) -> list[ShownCall]:
    """Those of the `calls` that the actor made or may take; by default, of all that wait. The longest wait is first."""
    own = actor.within(league.pk).player
    seen = [
        (call, player)
        for call in ((call for call in calls_in(season) if call.open) if calls is None else calls)
        if (player := season.now_known_as(call.player)) == own
        or access.staffs(actor, league, season.tables[call.round, call.table].players)
    ]
    names = names_of({player for _call, player in seen})
    takers = authors_of(call.taken_by for call, _player in seen if call.taken_by) if seen else {}
    zone = season.settings.calendar.zone
    return [ShownCall(league, zone, call, who, names[who], takers.get(call.taken_by, "")) for call, who in seen]


def calls_for_judge(actor: Actor) -> list[ShownCall]:
    """Those that wait in every league that the actor judges."""
    leagues = access.judged_leagues(actor).filter(summary__ended=False, summary__venue="table", summary__free=False)
    calls = (shown for league in leagues for shown in calls_for(actor, league, season_of(league)))
    return sorted(calls, key=lambda shown: shown.call.at)


def warnings_for(actor: Actor, league: League, season: Season, player: int | None = None) -> list[ShownWarning]:
    """Oldest first. A judge gets everyone's, or one player's. Anyone else gets only their own."""
    own, judges = actor.within(league.pk).player, access.judges(actor, league)
    seen = [
        (warning, whose)
        for warning in season.floor.warnings.values()
        if player in (None, whose := season.now_known_as(warning.player)) and (judges or whose == own)
    ]
    if not seen:
        return []
    names, notes = names_of({whose for _it, whose in seen}), notes_of([it.note for it, _whose in seen])
    authors = authors_of(it.author for it, _whose in seen)
    return [
        ShownWarning(
            it.number, whose, names[whose], notes[it.note], it.disqualifies, it.stands, authors[it.author], it.at
        )
        for it, whose in seen
    ]
