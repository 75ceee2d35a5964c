"""Answering those who have asked for a place, and keeping track of who has paid."""

from datetime import timedelta
from typing import Literal

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from tournament import access, limits
from tournament.access import Actor
from tournament.actions.inputs import check_not_ended
from tournament.actions.mail import post_to_players
from tournament.actions.roster import enrol_in, move_up, sign_ups_changed, tell_of_place
from tournament.errors import Conflict, Invalid, NotFound
from tournament.models import League, Player, Registration
from tournament.models.leagues import new_edition
from tournament.names import fold, tidy
from tournament.queries.leagues import SLUG, league_for_sign_up
from tournament.queries.people import club_players
from tournament.queries.sign_ups import UNDECIDED, Status, places_left, waiting_list
from tournament.state.club import lock_club, open_roster

Decision = Literal["approve", "decline", "let-in"]
PLACE_LENGTH = 200
BETWEEN_LINKS = timedelta(hours=6)


def describe_league(actor: Actor, league: League, *, description: str, place: str) -> None:
    """What someone who opens the sign-up link is told."""
    access.require_organiser(actor, league)
    description, place = "\n".join(tidy(line) for line in description.splitlines()).strip(), tidy(place)
    for field, text, most in (("description", description, limits.NOTE_LENGTH), ("place", place, PLACE_LENGTH)):
        if len(text) > most:
            raise Invalid(_("Keep it to %(most)s characters.") % {"most": most}, field)
    League.objects.filter(pk=league.pk).update(description=description, place=place, edition=new_edition())
    league.refresh_from_db()


def decide_sign_up(actor: Actor, league: League, player: int, decision: Decision) -> None:
    """Someone who is approved gets a place, or waits by when they asked. Letting in goes past the list and the cap."""
    access.require_organiser(actor, league)
    with open_roster(league, actor.tag) as log:
        asked = league.registrations.filter(player=player).first()
        if asked is None or asked.status == Status.WITHDRAWN:
            raise Conflict(_("That player is not asking for a place."), "player")
        if asked.status == Status.ENTERED:
            if decision == "decline":
                raise Conflict(_("That player has a place already. Drop them to take it back."), "player")
            return
        if decision == "decline":
            if asked.status != Status.DECLINED:
                _set_status(asked, Status.DECLINED)
                text = _("The organiser of %(league)s has declined your sign-up.")
                tell_of_place(league, [player], _("%(league)s: your sign-up"), text)
            return
        check_not_ended(log.season)
        if decision == "let-in" or (places_left(log.season) != 0 and not waiting_list(league).exists()):
            enrol_in(log, [player])
        else:
            _set_status(asked, Status.WAITING)
            move_up(log)


@transaction.atomic
def withdraw_sign_up(actor: Actor, slug: str) -> None:
    """By its address, since a private league stays hidden from someone who only waits for it."""
    player = access.require_any_player(actor)
    lock_club()
    own = Registration.objects.filter(player=player, league__slug=slug if SLUG.fullmatch(slug) else "")
    if (asked := own.first()) is None:
        raise NotFound(_("You have not asked for a place in that league."))
    if asked.status == Status.ENTERED:
        raise Conflict(_("You have a place by now. To give it up, drop out."))
    if asked.status in UNDECIDED:
        _set_status(asked, Status.WITHDRAWN)


def set_paid(actor: Actor, league: League, player: int, *, paid: bool) -> None:
    """Hosts may, since they stand at the door."""
    access.require_host(actor, league)
    with open_roster(league, actor.tag) as log:
        if not log.season.settings.entry_fee:
            raise Conflict(_("This league does not keep track of who has paid."), "paid")
        if not league.registrations.filter(player=player).update(paid=paid):
            if player not in log.season.members:
                raise Invalid(_("Player %(id)s is not in this league.") % {"id": player}, "player")
            Registration.objects.create(league=league, player_id=player, status=Status.ENTERED, paid=paid)
        sign_ups_changed(league)


def mail_private_link(link: str, name: str) -> None:
    """For someone who signs up under a name that the club knows, and says that it is theirs.

    It goes only to the address that the club already has, at most four times a day, and the caller learns nothing.
    """
    league, now = league_for_sign_up(link), timezone.now()
    text = _(
        "Someone, probably you, tried to sign up for %(league)s under your name. Open your own page with the link "
        "below. If %(league)s is not there yet, then open this one:\n%(address)s\n\nIf it was not you, do nothing."
    )
    text %= {"league": league.name, "address": f"{settings.SITE_URL}/join/{link}/"}
    known = club_players().filter(folded=fold(tidy(name))).values_list("pk", flat=True)
    key = f"own-link:{now.timestamp() // BETWEEN_LINKS.total_seconds():.0f}"
    post_to_players(key, dict.fromkeys(known, text), _("Your private link"), now + BETWEEN_LINKS)


def follow_merge(actor: Actor, kept: Player, merged: Player) -> None:
    """The one player has the better place of the two, a payment by either, and the roles of both.

    Call it once the leagues know of the merger, with the club's lock held.
    """
    merged.appointments.update(player=kept)
    order = [Status.ENTERED, Status.WAITING, Status.PENDING, Status.DECLINED, Status.WITHDRAWN]
    both = Registration.objects.filter(player__in=[kept, merged])
    concerned = {*both.values_list("league", flat=True), *kept.enrolments.values_list("league", flat=True)}
    for league in League.objects.filter(pk__in=concerned).order_by("pk"):
        with open_roster(league, actor.tag) as log:
            if rows := list(both.filter(league=league).order_by("asked_at")):
                best = min(rows, key=lambda row: order.index(Status(row.status)))
                best.player, best.paid = kept, any(row.paid for row in rows)
                best.status = Status.ENTERED if kept.pk in log.season.members else best.status
                both.filter(league=league).exclude(pk=best.pk).delete()
                best.save()
            move_up(log)


def follow_erasure(actor: Actor, player: Player) -> None:
    """Call it once the player is dropped everywhere, with the club's lock held."""
    player.appointments.all().delete()
    player.registrations.all().delete()
    waited_for = Registration.objects.filter(status=Status.WAITING).values("league")
    for league in League.objects.filter(pk__in=waited_for, enrolments__player=player).order_by("pk"):
        with open_roster(league, actor.tag) as log:
            move_up(log)


def _set_status(asked: Registration, status: Status) -> None:
    asked.status = status
    asked.save(update_fields=["status"])
    sign_ups_changed(asked.league)
