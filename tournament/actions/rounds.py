"""Publishing a round, and seating tables by hand."""

from collections.abc import Collection, Sequence
from datetime import date, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from tournament import access, limits
from tournament.access import Actor
from tournament.actions import letters
from tournament.actions.drafts import current_draft
from tournament.actions.games import start_at_table
from tournament.actions.inputs import check_between, check_enrolled, check_year, checked_result
from tournament.actions.presence import close_if_lapsed, follow_seats
from tournament.actions.seatings import mended
from tournament.competition.finals import advancing
from tournament.competition.format import TableGame
from tournament.competition.results import Result
from tournament.errors import Conflict, Invalid, Stale
from tournament.log import league_events as ev
from tournament.models import League
from tournament.queries.leagues import find_table
from tournament.queries.people import names_of
from tournament.state.rounds import Draft, Round, Table
from tournament.state.season import Season, seats_allowed
from tournament.state.writing import LeagueLog, open_league


def publish_round(actor: Actor, league: League, draft: int | None = None) -> int:
    """Makes the draft the next round, and gives its number. `draft` is the revision that the organiser saw.

    If people have come or gone since, nothing is published: the draft is mended and `Stale` offers it instead.
    """
    access.require_host(actor, league)
    with open_league(league, actor.tag) as log:
        last = log.season.last_round
        if draft and last and last.draft == draft:
            return last.number  # A second tap.
        current = current_draft(log.season, draft)
        if _still_fits(log.season, current):
            return publish(log, current)
        log.add(mended(log.season, current))
    raise Stale(_("Who is playing has changed since the draft was made. This one is mended: check it, then publish."))


def enter_table(
    actor: Actor,
    league: League,
    round: int,
    players: Sequence[int],
    result: Result | None = None,
    *,
    played_on: date | None = None,
    several_tables: bool = False,
) -> Table:
    """Adds a table that no draft seated, to an old round or a new one. A result counts as confirmed.

    A player who already has a seat in the round is refused, unless `several_tables` allows them another game.
    """
    access.require_host(actor, league, players if result else ())
    check_between(round, 1, limits.ROUND_NUMBER, "round")
    check_year(played_on, "played_on")
    with open_league(league, actor.tag) as log:
        known = log.season.rounds.get(round)
        _check_table(log.season, known.plays if known else None, players)
        waiting = (
            [table for table in log.season.unsettled(known) if set(table.players) == set(players)] if known else []
        )
        if waiting and result is None:
            return waiting[0]  # A second tap.
        if known and known.stage != "league":
            raise Conflict(_("Round %(round)s is one of the finals, and has its tables.") % {"round": round}, "round")
        if known and not several_tables:
            _check_unseated(log.season, known, players)
        number = max(known.tables if known else (), default=0) + 1
        seated = {number: tuple(players)}
        close_if_lapsed(log)
        log.add(ev.TablesSeated(round, seated) if known else ev.RoundPublished(round, seated, played_on=played_on))
        _end_byes(log, round, players)
        if result:
            source: ev.Source = "organiser" if access.organises(actor, league) else "host"
            log.add(ev.ResultConfirmed(round, number, checked_result(result, len(players)), source))
        elif log.season.online:
            start_at_table(log, log.season.tables[round, number], "full")
            letters.announce_table(log, round, number)
        if not result:
            follow_seats(log, round, players)
        return log.season.tables[round, number]


def reseat_table(actor: Actor, league: League, round: int, table: int, players: Sequence[int]) -> None:
    """For a latecomer, or someone who has gone: other players at a table that has not begun. None removes it."""
    access.require_host(actor, league)
    with open_league(league, actor.tag) as log:
        season = log.season
        old = find_table(season, round, table)
        access.require_host(actor, league, old.players)
        if old.logged:
            raise Conflict(_("This game was logged, not seated. Take it back, and log it again."))
        if old.begun or season.disputes_at(old) or season.rulings_at(old):
            raise Conflict(_("This table has begun, so its seats stay. A ruling can forfeit a player or void it."))
        if players:
            _check_table(season, old.plays, players)
        _check_unseated(season, season.rounds[round], set(players).difference(old.players))
        close_if_lapsed(log)
        log.add(ev.TablesSeated(round, {table: tuple(players)}))
        letters.announce_table(log, round, table)
        _end_byes(log, round, players)
        # Removing a table, or a finalist, says nothing of who has gone home.
        follow_seats(log, round, players, old.players if players and season.rounds[round].stage == "league" else ())


def publish(log: LeagueLog, draft: Draft) -> int:
    close_if_lapsed(log)
    season, seating = log.season, draft.seating
    number, tables = season.next_round, dict(enumerate(seating.tables, 1))
    for table, players in tables.items():
        if not season.sizes.smallest <= len(players) <= season.sizes.largest:
            words = _("Table %(table)s seats %(seats)s, and a table takes %(smallest)s to %(largest)s.")
            raise Conflict(words % {"table": table, "seats": len(players), **vars(season.sizes)})
    going_on = advancing(len(tables) + len(seating.byes), season.settings.table_size) if draft.cut else 1
    log.add(ev.RoundPublished(number, tables, seating.byes, draft.stage, draft.cut, going_on, draft=draft.revision))
    if season.online:
        for table in tables:
            start_at_table(log, log.season.tables[number, table], "full")
    elif minutes := season.settings.round_minutes:
        log.add(ev.TimerSet(number, timezone.now() + timedelta(minutes=minutes)))
    follow_seats(log, number, draft.players)
    letters.announce_seating(log, number)
    return number


def _still_fits(season: Season, draft: Draft) -> bool:
    if draft.stage == "league":
        return draft.players == season.as_at(timezone.now()).available | season.granted_byes
    return mended(season, draft).cut == draft.cut


def _check_table(season: Season, game: TableGame | None, players: Sequence[int]) -> None:
    check_between(len(players), *seats_allowed((game or season.own_game).game), "players")
    check_enrolled(season, *players, field="players")
    if len(set(players)) < len(players):
        raise Invalid(_("A player is at this table twice."), "players")


def _check_unseated(season: Season, round: Round, players: Collection[int]) -> None:
    for table in season.tables_of(round):
        if seated := [player for player in table.players if player in players]:
            facts = {"name": names_of(seated)[seated[0]], "table": table.number, "round": round.number}
            raise Conflict(_("%(name)s is already at table %(table)s of round %(round)s.") % facts, "players")


def _end_byes(log: LeagueLog, round: int, players: Sequence[int]) -> None:
    """Someone who is given a seat after all no longer has that round's bye."""
    log.add(*(ev.ByeSet(player, False, round) for player in players if player in log.season.rounds[round].byes))
