"""A league's own hosts and judges. All of it is for organisers."""

from django.utils.translation import gettext as _

from api.endpoint import Created
from api.shapes import staff as shapes
from tournament import access
from tournament.access import Actor
from tournament.actions import accounts, appointments
from tournament.errors import Invalid
from tournament.models import League
from tournament.queries.staff import list_appointments


def get_staff(actor: Actor, league: League) -> shapes.Appointments:
    """The league's own hosts and judges."""
    return shapes.Appointments([shapes.Appointment.of(held) for held in list_appointments(actor, league)])


def appoint(actor: Actor, league: League, body: shapes.NewAppointment) -> Created[shapes.Appointment]:
    """Appoint a host or a judge for this league.

    Appointing someone to a role that they have changes only how long it lasts.
    """
    access.require_organiser(actor, league)
    if body.account is not None and body.player is None:
        held = appointments.appoint_account(actor, league, body.account, body.role, one_night=body.one_night)
    elif body.player is None or body.account is not None:
        raise Invalid(_("Give a player or an account, and not both."), "player")
    elif body.role != "host":
        raise Invalid(_("A player can only be a host. A judge needs an account."), "role")
    else:
        held = appointments.appoint_player(actor, league, body.player, one_night=body.one_night)
    return shapes.Appointment.of(held)


def end_appointment(actor: Actor, league: League, appointment: int) -> None:
    """End an appointment."""
    appointments.dismiss(actor, league, appointment)


def invite_staff(actor: Actor, league: League, body: shapes.NewInvitation) -> Created[shapes.Invitation]:
    """Invite someone to make an account that only hosts or judges this league.

    It takes a token that is not tied to one league.
    """
    return shapes.Invitation(accounts.invite_to_league(actor, league, body.role))
