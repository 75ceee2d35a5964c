"""Logging a game that nobody seated."""

from collections.abc import Sequence
from datetime import date, timedelta
from fractions import Fraction

from django.db import transaction
from django.utils.translation import gettext as _

from games.registry import GAMES
from tournament import access, limits
from tournament.access import Actor
from tournament.actions.inputs import check_enrolled, check_first_place, check_year, checked_name, checked_result
from tournament.actions.results import submit
from tournament.actions.roster import enrol_in, new_player
from tournament.actions.table_games import check_seats, game_called
from tournament.actions.tables import TableLog
from tournament.competition.results import Result
from tournament.errors import Conflict, Forbidden, Invalid
from tournament.log import store
from tournament.log.league_events import GameLogged, TablesSeated
from tournament.models import League
from tournament.models.secrets import digest_of
from tournament.names import fold
from tournament.queries.leagues import find_table
from tournament.queries.people import club_players
from tournament.queries.plays import logging_refusal, today_in, withdrawal_refusal
from tournament.state.club import lock_club
from tournament.state.rounds import Table, round_of_day
from tournament.state.season import Season
from tournament.state.writing import LeagueLog, open_league


@transaction.atomic
def log_game(
    actor: Actor,
    league: League,
    players: Sequence[int | str],
    *,
    places: Sequence[int] | None = None,
    scores: Sequence[Fraction] | None = None,
    played_on: date | None = None,
    game: str | None = None,
    game_name: str = "",
    low_wins: bool | None = None,
    key: str = "",
) -> Table:
    """Each player is an id, or the name of a guest. Staff are believed; a player's game waits for another member.

    Without places or scores the table is left playing, to be recorded move by move. A repeated `key` logs nothing.
    """
    logger = _logger(actor, league)
    if game_name or any(isinstance(player, str) for player in players):
        lock_club()
    with open_league(league, actor.tag) as log:
        key = key and digest_of(f"{actor.tag}\n{key}")
        if earlier := _logged_under(log, key):
            return earlier
        if refusal := logging_refusal(actor, league, log.season):
            raise refusal
        chosen = game_called(league, log.season, game_name, low_wins, game=game)
        played = chosen or log.season.own_game
        check_seats(played, len(players))
        day, seated = _checked_day(log.season, played_on), _seated(actor, log, players)
        logger = logger or (None if access.staffs(actor, league, seated) else actor.player)
        if logger:
            _check_own_game(log.season, logger, seated)
        round = round_of_day(day)
        event = GameLogged(round, log.season.last_logged.get(round, 0) + 1, seated, day, chosen, logger)
        log.add(event, key=key)
        table = TableLog(log, None, (round, event.table))
        if places or scores:
            check_first_place(places)
            submit(actor, table, checked_result(Result.of(places, scores, low_wins=played.low_wins), len(seated)))
        elif played.game not in GAMES:
            raise Invalid(_("Give the places or the scores."), "places")
        return table.table


def withdraw_game(actor: Actor, league: League, round: int, table: int) -> None:
    """Takes back a logged game that does not count yet."""
    _logger(actor, league)
    with open_league(league, actor.tag) as log:
        if refusal := withdrawal_refusal(actor, league, log.season, find_table(log.season, round, table)):
            raise refusal
        log.add(TablesSeated(round, {table: ()}))


def _logger(actor: Actor, league: League) -> int | None:
    """The player whose word this is. None for staff."""
    if not access.staffs(actor, league):
        return access.require_player(actor, league)
    access.require_staff(actor, league)
    return None


def _logged_under(log: LeagueLog, key: str) -> Table | None:
    stream = log.league.stream_id
    seq = store.seq_of_request(stream, key) if key else None
    if seq and isinstance(event := next(store.read(stream, seq - 1, seq)).event, GameLogged):
        if table := log.season.tables.get((event.round, event.table)):
            return table
        raise Conflict(_("This game was logged, and has since been taken back."))
    return None


def _checked_day(season: Season, played_on: date | None) -> date:
    check_year(played_on, "played_on")
    today = today_in(season)
    # A day's grace, since a phone may be in a zone ahead of the league's.
    if played_on and played_on > today + timedelta(days=1):
        raise Invalid(_("That day has not come yet."), "played_on")
    return played_on or today


def _seated(actor: Actor, log: LeagueLog, players: Sequence[int | str]) -> tuple[int, ...]:
    known = [log.season.now_known_as(player) for player in players if isinstance(player, int)]
    check_enrolled(log.season, *known, field="players")
    if club_players().filter(pk__in=known, bot=False).count() < len(set(known)):
        raise Invalid(_("A bot, or a player who was erased, cannot have sat at a real table."), "players")
    seated = tuple(_guest(actor, log, it) if isinstance(it, str) else log.season.now_known_as(it) for it in players)
    if len(set(seated)) < len(seated):
        raise Invalid(_("A player is at this table twice."), "players")
    return seated


def _guest(actor: Actor, log: LeagueLog, name: str) -> int:
    """A guest who comes again is the same guest. Only the club's staff can mean a member of another league."""
    name = checked_name(name, "players")
    known = club_players().filter(folded=fold(name), bot=False).first()
    if known and known.pk in log.season.members:
        words = _("%(name)s is a member: choose them from the list. For a guest of the same name, add an initial.")
        raise Invalid(words % {"name": known.name}, "players")
    if known and known.pk not in log.season.guests and not access.judges(actor):
        known = None if known.enrolments.filter(guest=False).exists() else known
    if known is None:
        # The guest who had to be "Kit (2)" last week is still typed as "Kit".
        namesakes = club_players().filter(enrolments__league=log.league, enrolments__guest=True)
        namesakes = namesakes.filter(folded__startswith=fold(name))
        known = next((guest for guest in namesakes if fold(name) in map(fold, guest.former_names)), None)
    guest = known or new_player(name)
    enrol_in(log, [guest.pk], guests=True)
    return guest.pk


def _check_own_game(season: Season, logger: int, seated: tuple[int, ...]) -> None:
    if logger not in seated:
        raise Forbidden(_("You can log only a game that you played in."), "players")
    waiting = sum(table.logged_by == logger and not table.settled for table in season.tables.values())
    if waiting >= limits.WAITING_GAMES:
        words = _("You have logged %(most)s games that do not count yet. Have some confirmed, or take them back.")
        raise Conflict(words % {"most": limits.WAITING_GAMES})
