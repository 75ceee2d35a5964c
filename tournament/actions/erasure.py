"""Forgetting a person. Events hold only their id, so no event, score or rank changes."""

from collections.abc import Callable

from axes.utils import reset as forget_sign_ins
from django.contrib.auth.models import User
from django.db import connection, transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from tournament import access
from tournament.access import Actor
from tournament.actions.accounts import check_another_organiser
from tournament.actions.people import lock_player, names_changed
from tournament.actions.sign_ups import follow_erasure
from tournament.log.league_events import PlayerDropped
from tournament.models import Import, Invitation, League, Letter, Member, Note, Player, Receipt
from tournament.models.secrets import new_secret
from tournament.names import eraser, fold
from tournament.queries.people import club_players
from tournament.state.writing import open_league


@transaction.atomic
def erase_player(actor: Actor, player: Player) -> None:
    access.require_organiser(actor)
    lock_player(player)
    entries = [player, *player.aliases.all()]
    others = dict(club_players().exclude(pk=player.pk).values_list("folded", "name"))
    # "Sam (2)" once asked to be "Sam", but that name is somebody else's.
    names = {name for entry in entries for name in (entry.name, *entry.former_names) if fold(name) not in others}
    addresses = {address for entry in entries for address in (entry.email, entry.discord_id) if address}
    # A friendly game's players are only names, so a guest of the same name may well be this person.
    entries += Player.objects.filter(guest=True, folded__in=[fold(name) for name in names])

    for league in League.objects.filter(enrolments__player=player, enrolments__dropped=False).order_by("pk"):
        with open_league(league, actor.tag) as log:
            log.add(PlayerDropped(player.pk))
    follow_erasure(actor, player)
    for account in User.objects.filter(member__player=player):
        names.add(account.username)
        _close(account)
    Letter.objects.filter(player__in=entries).delete()
    for entry in entries:
        name = _("Former player %(id)s") % {"id": entry.pk}
        blank = Player(pk=entry.pk, name=name, folded=fold(name), erased=True, wants_mail=False)
        blank.guest, blank.bot, blank.merged_into_id = entry.guest, entry.bot, entry.merged_into_id
        blank.save()
    gone = {entry.pk for entry in entries}
    for made in Import.objects.only("names").iterator():
        if not gone.isdisjoint(made.names.values()):
            kept = {name: who for name, who in made.names.items() if who not in gone}
            Import.objects.filter(pk=made.pk).update(names=kept)
    _scrub(eraser(names | addresses, sparing=others.values(), gap=_("[erased]")))
    names_changed()
    player.refresh_from_db()
    if connection.vendor == "sqlite":
        transaction.on_commit(_rewrite_the_files, robust=True)


def _close(account: User) -> None:
    check_another_organiser(account)
    Member.objects.filter(user=account).delete()
    Invitation.objects.filter(invited_by=account).delete()
    account.tokens.all().delete()
    forget_sign_ins(username=account.username)
    User(pk=account.pk, username=f"former-{account.pk}-{new_secret()[:4]}", password="!", is_active=False).save()


def _scrub(erased: Callable[[str], str]) -> None:
    for note in Note.objects.iterator():
        if (text := erased(note.text)) != note.text:
            Note.objects.filter(pk=note.pk).update(text=text)
    for letter in Letter.objects.filter(~Q(body="")).iterator():
        letter.subject, letter.body = erased(letter.subject), erased(letter.body)
        letter.save(update_fields=["subject", "body"])
    for receipt in Receipt.objects.iterator():
        receipt.body = _throughout(erased, receipt.body)
        receipt.save(update_fields=["body"])
    for made in Import.objects.only("headings", "answers").iterator():  # A sheet may have a column for each player.
        made.headings, made.answers = _throughout(erased, made.headings), _throughout(erased, made.answers)
        made.save(update_fields=["headings", "answers"])


def _rewrite_the_files() -> None:
    """SQLite leaves old values in its write-ahead log, and in the unused parts of its pages."""
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        (usual,) = cursor.execute("PRAGMA busy_timeout").fetchone()
        # Writers wait while this waits for readers, and a backup may read for minutes.
        cursor.execute("PRAGMA busy_timeout = 5000")
        try:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {usual}")


def _throughout(erased: Callable[[str], str], value: object) -> object:
    if isinstance(value, dict):
        return {key: _throughout(erased, item) for key, item in value.items()}
    if isinstance(value, list):
        return [_throughout(erased, item) for item in value]
    return erased(value) if isinstance(value, str) else value
