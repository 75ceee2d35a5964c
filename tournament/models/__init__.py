"""The tables: the event log, what is derived from it, and what must stay out of it so that it can be erased."""

from tournament.models.accounts import Invitation, Member, Role, Token
from tournament.models.appointments import Appointment, LeagueRole
from tournament.models.derived import Enrolment, Game, Placing, Summary
from tournament.models.imports import Import
from tournament.models.integrations import Delivery, Receipt, Webhook
from tournament.models.leagues import League, NamedGame
from tournament.models.log import Event, Stream
from tournament.models.outbox import Downtime, Heartbeat, Letter
from tournament.models.people import Note, Player
from tournament.models.registrations import Registration
from tournament.models.series import Series, SeriesLeague

DERIVED = (Summary, Enrolment, Placing, Game)
"""`rebuild` makes these again from the events, so backups leave them out."""

__all__ = [
    "DERIVED",
    "Appointment",
    "Delivery",
    "Downtime",
    "Enrolment",
    "Event",
    "Game",
    "Heartbeat",
    "Import",
    "Invitation",
    "League",
    "LeagueRole",
    "Letter",
    "Member",
    "NamedGame",
    "Note",
    "Placing",
    "Player",
    "Receipt",
    "Registration",
    "Role",
    "Series",
    "SeriesLeague",
    "Stream",
    "Summary",
    "Token",
    "Webhook",
]
