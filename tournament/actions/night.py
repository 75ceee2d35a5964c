"""A league night: who is here, who should sit where, and the clock."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from tournament import access, limits
from tournament.access import SYSTEM, Actor
from tournament.actions.inputs import check_between, check_enrolled, check_not_ended, checked_name
from tournament.actions.presence import already_here
from tournament.actions.roster import enrol_in, new_player, return_to
from tournament.errors import Conflict, Invalid
from tournament.log import league_events as ev
from tournament.log.floor_events import PublishingHeld, PublishingResumed
from tournament.models import League, Player
from tournament.names import fold
from tournament.queries.leagues import find_round
from tournament.queries.people import club_players
from tournament.queries.sign_ups import Status, places_left
from tournament.state.club import open_roster
from tournament.state.publishing import is_held
from tournament.state.rounds import Draft
from tournament.state.season import Season
from tournament.state.writing import LeagueLog, open_league


def open_check_in(actor: Actor, league: League) -> None:
    access.require_host(actor, league)
    with open_league(league, actor.tag) as log:
        open_doors(log)


def close_check_in(actor: Actor, league: League) -> None:
    access.require_host(actor, league)
    with open_league(league, actor.tag) as log:
        if log.season.check_in:
            log.add(ev.CheckInClosed())


def check_in(actor: Actor, league: League, players: Iterable[int]) -> None:
    """A host or an organiser checks anyone in, opening check-in if need be. A player checks in while it is open."""
    players = tuple(dict.fromkeys(players))
    for player in players or (0,):
        access.require_player_or_host(actor, league, player)
    with open_league(league, actor.tag) as log:
        check_enrolled(log.season, *players, field="players")
        if log.season.dropped.intersection(players):
            raise Conflict(_("A player who has dropped must be brought back before checking in."), "players")
        if log.season.guests.intersection(players):
            raise Conflict(_("A guest must be made a member before checking in."), "players")
        if not log.season.doors_open(timezone.now()):
            if not access.hosts(actor, league):
                raise Conflict(_("Check-in is not open yet."))
            open_doors(log, arriving=players)
        if arriving := tuple(player for player in players if player not in log.season.available):
            log.add(ev.CheckedIn(arriving))


@transaction.atomic
def walk_in(actor: Actor, league: League, name: str) -> Player:
    """Someone at the door, whether new, known to the club or back after dropping: entered and checked in.

    If this opens check-in, those who have been drafted without it are checked in too. Only an organiser can go
    past the cap.
    """
    access.require_host(actor, league)
    name = checked_name(name)
    with open_roster(league, actor.tag) as log:
        player = club_players().filter(folded=fold(name)).first() or new_player(name)
        if player.pk not in log.season.active and not access.organises(actor, league):
            _check_room(log, player)
        enrol_in(log, [player.pk])
        return_to(log, player.pk)
        drafted = _drafted_without_check_in(log.season)
    check_in(actor, league, [*sorted(drafted), player.pk])
    return player


def check_out(actor: Actor, league: League, player: int) -> None:
    """Gone for tonight, but still in the league."""
    access.require_player_or_host(actor, league, player)
    with open_league(league, actor.tag) as log:
        check_enrolled(log.season, player)
        if not log.season.doors_open(timezone.now()):
            raise Conflict(_("Check-in is not open, so nobody is checked in."))
        if player in log.season.available:
            log.add(ev.CheckedOut(player))


def keep_apart(actor: Actor, league: League, one: int, other: int, *, apart: bool = True) -> None:
    """A wish that holds for every later draft, until it is lifted."""
    access.require_organiser(actor, league)
    if one == other:
        raise Invalid(_("Choose two different players."), "players")
    with open_league(league, actor.tag) as log:
        check_enrolled(log.season, one, other, field="players")
        if (frozenset((one, other)) in log.season.apart) != apart:
            log.add(ev.KeptApart((one, other), apart))


def hold_at_table(actor: Actor, league: League, player: int, table: int | None) -> None:
    """For every later draft. None lifts it."""
    access.require_organiser(actor, league)
    check_between(table, 1, limits.PLAYERS_IN_A_ROUND // 2, "table")
    with open_league(league, actor.tag) as log:
        check_enrolled(log.season, player)
        if log.season.held.get(player) != table:
            log.add(ev.PlayerHeld(player, table))


def set_timer(actor: Actor, league: League, round: int, minutes: int | None) -> None:
    """The round ends that many minutes from now. None stops the clock."""
    access.require_staff(actor, league)
    check_between(minutes, 1, 24 * 60, "minutes")
    with open_league(league, actor.tag) as log:
        if find_round(log.season, round).logged:
            raise Conflict(_("Logged games have no clock."))
        log.add(ev.TimerSet(round, timezone.now() + timedelta(minutes=minutes) if minutes else None))


def hold_publishing(actor: Actor, league: League, *, held: bool = True) -> None:
    """For a break: Cantina leaves tonight's next round to a person, until it is told to go on."""
    access.require_host(actor, league)
    with open_league(league, actor.tag) as log:
        season = log.season
        if not (season.settings.auto_rounds and season.doors_open(timezone.now())):
            raise Conflict(_("Cantina is not publishing rounds by itself just now."))
        if is_held(season) != held:
            log.add((PublishingHeld if held else PublishingResumed)(season.next_round))


def open_doors(log: LeagueLog, draft_at: datetime | None = None, arriving: tuple[int, ...] = ()) -> None:
    """Starts a new list of who is here, unless tonight's has been started."""
    check_not_ended(log.season)
    if log.season.online:
        raise Conflict(_("An online league has no check-in: everyone who has not dropped is seated."))
    if log.season.settings.free:
        raise Conflict(_("A free league has no check-in: its players log the games that they play."))
    if not log.season.doors_open(timezone.now()):
        if log.season.draft and not _organisers_draft(log.season):
            log.add(ev.DraftDiscarded())
        log.add(ev.CheckInOpened(draft_at))
        if here := already_here(log.season, arriving):
            log.add(ev.CheckedIn(tuple(sorted(here))))


def _check_room(log: LeagueLog, player: Player) -> None:
    if places_left(log.season) == 0:
        raise Conflict(_("Every place is taken. Only an organiser can add one more."), "name")
    if log.league.registrations.filter(player=player, status=Status.DECLINED).exists():
        raise Conflict(_("An organiser has declined this player's sign-up."), "name")


def _organisers_draft(season: Season) -> Draft | None:
    """One that the scheduler made for an earlier list, and that nobody touched, is not worth keeping."""
    return season.draft if season.draft and season.draft.author != SYSTEM.tag else None


def _drafted_without_check_in(season: Season) -> frozenset[int]:
    draft = _organisers_draft(season)
    if draft is None or season.doors_open(timezone.now()):
        return frozenset()
    season = season.as_at(timezone.now())
    # A cut is made among everyone who is here, so it stays the same only if they all do.
    return season.available & draft.players if draft.stage == "league" else season.available
