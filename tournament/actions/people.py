"""Looking after the club's players, across all its leagues."""

from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from tournament import access
from tournament.access import Actor
from tournament.actions.inputs import checked_email, checked_name
from tournament.actions.roster import check_address_has_room
from tournament.actions.sign_ups import follow_merge
from tournament.errors import Conflict, Invalid, NotFound
from tournament.log.league_events import PlayersMerged
from tournament.models import League, Player
from tournament.models.leagues import new_edition
from tournament.models.secrets import new_secret
from tournament.names import fold
from tournament.queries.agenda import both_playing
from tournament.queries.leagues import SLUG
from tournament.queries.round_words import table_name
from tournament.state.club import lock_club
from tournament.state.writing import open_league


@transaction.atomic
def rename_player(actor: Actor, player: Player, name: str) -> None:
    access.require_organiser(actor)
    name = checked_name(name)
    lock_player(player)
    if name == player.name:
        return
    player.former_names, player.name, player.folded = [*player.former_names, player.name], name, fold(name)
    try:
        player.save()
    except IntegrityError:
        words = _("Another player is called “%(name)s”. If they are one person, merge them.")
        raise Conflict(words % {"name": name}, "name") from None
    names_changed()


@transaction.atomic
def set_mail(actor: Actor, player: Player, email: str, *, wants_mail: bool = True) -> None:
    access.require_player_or_organiser(actor, None, player.pk)
    lock_player(player)
    if checked_email(email).lower() != player.email.lower() and not actor.organiser:
        check_address_has_room(checked_email(email), player.pk)
    player.email, player.wants_mail = checked_email(email), wants_mail
    player.save()


@transaction.atomic
def unsubscribe(link: str) -> None:
    """The link of an entry that has since been merged stops the mail of the player that it became."""
    lock_club()
    readers = Player.objects.filter(Q(unsubscribe_link=link) | Q(aliases__unsubscribe_link=link))
    if not (SLUG.fullmatch(link) and readers.update(wants_mail=False)):
        raise NotFound(_("This link no longer works."))


@transaction.atomic
def revoke_link(actor: Actor, player: Player) -> None:
    """Every private link that led to the player stops working, and `player.link` is the new one."""
    access.require_player_or_organiser(actor, None, player.pk)
    lock_club()
    for entry in (*player.aliases.all(), player):
        entry.link, entry.sign_up_key = new_secret(), ""
        entry.save(update_fields=["link", "sign_up_key"])


@transaction.atomic
def merge_players(actor: Actor, kept: Player, merged: Player, *, even_if_playing: bool = False) -> None:
    """Gives one player everything of the other's, in every league.

    Two who are sitting at different tables just now are probably two people, so that takes `even_if_playing`.
    """
    access.require_organiser(actor)
    if kept.pk == merged.pk:
        raise Invalid(_("Choose two different players."), "merged")
    lock_player(kept)
    lock_player(merged)
    for league in League.objects.filter(enrolments__player=merged).order_by("pk"):
        with open_league(league, actor.tag) as log:
            for table in log.season.tables.values():
                if kept.pk in table.players and merged.pk in table.players:
                    words = _("They both played %(table)s in %(league)s, so they are two people.")
                    raise Conflict(words % {"table": table_name(*table.key), "league": league.name})
            if not even_if_playing and (warning := both_playing(league, log.season, kept.pk, merged.pk)):
                raise Conflict(warning, "even_if_playing")
            log.add(PlayersMerged(kept.pk, merged.pk))
    if kept.members.filter(user__is_active=True).exists():
        merged.members.filter(user__is_active=True).update(player=None)
    merged.members.update(player=kept)
    merged.aliases.update(merged_into=kept)
    if merged.email and not kept.email:
        kept.email, kept.wants_mail, kept.muted_news = merged.email, merged.wants_mail, merged.muted_news
    kept.discord_id, kept.external_id = kept.discord_id or merged.discord_id, kept.external_id or merged.external_id
    merged.merged_into = kept
    merged.save()
    kept.save()
    follow_merge(actor, kept, merged)
    names_changed()


def lock_player(player: Player) -> None:
    lock_club()
    player.refresh_from_db()
    if player.erased or player.merged_into_id:
        raise Conflict(_("This player has been erased or merged into another."))


def names_changed() -> None:
    League.objects.update(edition=new_edition())
