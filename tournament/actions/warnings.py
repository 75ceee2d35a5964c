"""Warnings and disqualifications. Neither changes a point, and only judges and the player can read them."""

from django.utils.translation import gettext as _

from tournament import access
from tournament.access import Actor
from tournament.actions.inputs import check_enrolled, write_note
from tournament.actions.roster import move_up, return_to
from tournament.errors import Conflict, NotFound
from tournament.log.floor_events import PlayerDisqualified, WarningGiven, WarningWithdrawn
from tournament.log.league_events import PlayerDropped
from tournament.models import League, LeagueRole
from tournament.queries.people import club_players
from tournament.state.club import open_roster
from tournament.state.floor import is_disqualified


def give_warning(actor: Actor, league: League, player: int, reason: str, *, disqualify: bool = False) -> int:
    """Gives its number. A disqualified player is dropped, hosts no more, and keeps the results that they have."""
    access.require_judge(actor, league)
    with open_roster(league, actor.tag) as log:
        check_enrolled(log.season, player)
        if disqualify and is_disqualified(log.season, player):
            raise Conflict(_("This player is disqualified already."), "player")
        number = len(log.season.floor.warnings) + 1
        log.add((PlayerDisqualified if disqualify else WarningGiven)(number, player, write_note(reason)))
        if disqualify:
            league.appointments.filter(player=player, role=LeagueRole.HOST).delete()
            if player not in log.season.dropped:
                log.add(PlayerDropped(player))
                move_up(log)
    return number


def withdraw_warning(actor: Actor, league: League, number: int) -> None:
    """Withdrawing a disqualification brings back the player whom it dropped, even if their place has been filled."""
    access.require_judge(actor, league)
    with open_roster(league, actor.tag) as log:
        if (warning := log.season.floor.warnings.get(number)) is None:
            raise NotFound(_("There is no warning %(number)s.") % {"number": number})
        if not warning.stands:
            return
        log.add(WarningWithdrawn(number))
        player = log.season.now_known_as(warning.player)
        if (
            warning.dropped_them
            and club_players().filter(pk=player).exists()
            and not is_disqualified(log.season, player)
        ):
            return_to(log, player)
