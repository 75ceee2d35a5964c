"""Who is in a league."""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from itertools import count

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from tournament import access, limits
from tournament.access import Actor
from tournament.actions.inputs import check_between, check_enrolled, checked_email, checked_name
from tournament.actions.mail import post_to_players
from tournament.errors import Conflict, Invalid
from tournament.log.league_events import GuestsAdmitted, PlayerDropped, PlayerReturned, PlayersEnrolled
from tournament.models import League, Player, Registration
from tournament.models.leagues import new_edition
from tournament.models.secrets import digest_of
from tournament.names import fold, numbered
from tournament.queries.leagues import league_for_sign_up
from tournament.queries.people import club_players, players_known_to
from tournament.queries.sign_ups import UNDECIDED, Status, list_moves, places_left, waiting_list
from tournament.state.club import open_roster
from tournament.state.floor import is_disqualified
from tournament.state.writing import LeagueLog, open_league

BOT_NAMES = ("Bolt", "Cog", "Dial", "Flux", "Gauge", "Hinge", "Jolt", "Lever", "Piston", "Rivet", "Sprocket", "Valve")


class NameKnown(Conflict):
    """Someone who signs up may be a player whom the club has already."""


def add_player(actor: Actor, league: League, name: str, email: str = "", *, namesake: bool = False) -> Player:
    """Enters the club's player of that name, or a new one. `namesake` says that this is someone else."""
    access.require_organiser(actor, league)
    name, email = checked_name(name), checked_email(email)
    known = club_players().none() if namesake else club_players().filter(folded=fold(name))
    with open_roster(league, actor.tag) as log:
        if email and known.exclude(email=email).exists():
            # Mail carries the private link, which opens every league of the club.
            access.require_organiser(actor)
            known.update(email=email)
        player = known.first() or new_player(name, email=email)
        enrol_in(log, [player.pk])
    return player


@transaction.atomic
def add_players(actor: Actor, league: League, names: Sequence[str], *, namesakes: bool = False) -> list[Player]:
    """All or none. A name that is listed twice is two people."""
    check_between(len(names), 0, limits.PLAYERS_IN_A_ROUND, "names")
    first = {fold(name): index for index, name in reversed(list(enumerate(names)))}
    return [
        add_player(actor, league, checked_name(name, "names"), namesake=namesakes or first[fold(name)] != index)
        for index, name in enumerate(names)
    ]


def enrol(actor: Actor, league: League, players: Iterable[int]) -> None:
    """Enters players whom the club already knows."""
    access.require_organiser(actor, league)
    players = list(players)
    with open_roster(league, actor.tag) as log:
        if unknown := set(players).difference(players_known_to(actor).values_list("pk", flat=True)):
            raise Invalid(_("The club has no player %(id)s.") % {"id": min(unknown)}, "players")
        enrol_in(log, players)


def admit_guest(actor: Actor, league: League, player: int) -> None:
    """Makes a guest a member, whom the games that they have played now rank."""
    access.require_organiser(actor, league)
    with open_league(league, actor.tag) as log:
        check_enrolled(log.season, player)
        enrol_in(log, [player])


def add_bots(actor: Actor, league: League, number: int) -> list[Player]:
    """Players for whom Cantina moves in online games."""
    access.require_organiser(actor, league)
    check_between(number, 1, 100, "bots")
    with open_roster(league, actor.tag) as log:
        if not log.season.online:
            raise Conflict(_("Bots can only play in an online league."), "bots")
        bots = [bot for bot in club_players().filter(bot=True) if bot.pk not in log.season.players][:number]
        known = Player.objects.filter(bot=True, guest=False).count()
        bots += [new_player(bot_name(known + more), bot=True) for more in range(number - len(bots))]
        enrol_in(log, [bot.pk for bot in bots])
    return bots


def sign_up(actor: Actor, link: str, name: str, email: str = "", *, key: str, namesake: bool = True) -> Player:
    """A newcomer joins by the league's link. `key` is random and belongs to the form, so a second tap adds nobody.

    A name that the club knows makes a namesake: typing someone's name must not hand over their private link.
    Without `namesake` it raises `NameKnown`, so that they can be asked first.
    """
    league = league_for_sign_up(link)
    name, email = checked_name(name), checked_email(email)
    marker = digest_of(f"{key}\n{fold(name)}")
    with open_roster(league, actor.tag) as log:
        _check_open(log)
        if (player := club_players().filter(sign_up_key=marker).first()) is None:
            if not namesake and club_players().filter(folded=fold(name)).exists():
                raise NameKnown(_("The club already has a player called “%(name)s”.") % {"name": name}, "name")
            check_address_has_room(email)
            player = new_player(name, email=email, sign_up_key=marker)
        log.author = f"player:{player.pk}"
        _ask_for_place(log, player.pk)
    return player


def join(actor: Actor, link: str) -> League:
    """A player who has opened their private link joins another league by its sign-up link."""
    league = league_for_sign_up(link)
    player = access.require_player(actor, league)
    with open_roster(league, actor.tag) as log:
        _check_open(log)
        if player in log.season.dropped:
            raise Conflict(_("You have dropped out of this league. An organiser can bring you back."))
        if club_players().filter(pk=player).exists():
            _ask_for_place(log, player)
    return league


def drop(actor: Actor, league: League, player: int) -> None:
    """The player keeps their points, and is seated no more."""
    access.require_player_or_organiser(actor, league, player)
    with open_roster(league, actor.tag) as log:
        check_enrolled(log.season, player)
        if player not in log.season.dropped:
            log.add(PlayerDropped(player))
            move_up(log)


def bring_back(actor: Actor, league: League, player: int) -> None:
    access.require_organiser(actor, league)
    with open_roster(league, actor.tag) as log:
        check_enrolled(log.season, player)
        return_to(log, player)


def return_to(log: LeagueLog, player: int) -> None:
    if not club_players().filter(pk=player).exists():
        raise Conflict(_("This player was erased, and cannot return."), "player")
    if player in log.season.dropped:
        if is_disqualified(log.season, player):
            raise Conflict(_("A judge has taken this player out of the league, and must undo that first."), "player")
        log.add(PlayerReturned(player))


def enrol_in(log: LeagueLog, players: Iterable[int], *, guests: bool = False) -> None:
    """Entering a guest as a member makes them one. A member never becomes a guest."""
    players = list(dict.fromkeys(players))
    new = tuple(player for player in players if player not in log.season.players)
    if len(log.season.players) + len(new) > limits.PLAYERS_IN_A_LEAGUE:
        raise Conflict(_("A league takes at most %(most)s players.") % {"most": limits.PLAYERS_IN_A_LEAGUE})
    if new:
        log.add(PlayersEnrolled(new, guests))
    if not guests and (admitted := tuple(player for player in players if player in log.season.guests)):
        log.add(GuestsAdmitted(admitted))
    if not guests:
        _end_waits(log, set(players))


def move_up(log: LeagueLog) -> None:
    """Gives the places that are free to those who have waited longest. Hold the club's lock."""
    if list_moves(log.season) and (left := places_left(log.season)) != 0:
        enrol_in(log, waiting_list(log.league).values_list("player", flat=True)[:left])


def sign_ups_changed(league: League) -> None:
    """They are outside the log, so open pages learn of a change by the league's edition."""
    League.objects.filter(pk=league.pk).update(edition=new_edition())


def tell_of_place(league: League, players: Iterable[int], subject: str, text: str) -> None:
    now, facts = timezone.now(), {"league": league.name}
    bodies = dict.fromkeys(players, text % facts)
    post_to_players(f"{league.stream_id}:place:{now.timestamp()}", bodies, subject % facts, now + timedelta(days=7))


def check_address_has_room(email: str, player: int = 0) -> None:
    """For an address that a player gives themselves, so that no mailbox can be flooded. A +tag makes no new one."""
    if not email:
        return
    box, _at, domain = email.rpartition("@")
    box = box.partition("+")[0]
    same = Q(email__iexact=f"{box}@{domain}") | Q(email__istartswith=f"{box}+", email__iendswith=f"@{domain}")
    if club_players().filter(same).exclude(pk=player).count() >= limits.PLAYERS_AT_AN_ADDRESS:
        words = _("%(most)s players have this address already. Give another, or leave it empty.")
        raise Conflict(words % {"most": limits.PLAYERS_AT_AN_ADDRESS}, "email")


def new_player(name: str, **details: object) -> Player:
    """A second Sam becomes "Sam (2)", so that the two can be told apart everywhere. Hold the club's lock."""
    stem = fold(name)[: limits.NAME_LENGTH // 2]  # Short enough to begin a name that was cut, too.
    taken = set(club_players().filter(folded__startswith=stem).values_list("folded", flat=True))
    names = (name if number == 1 else numbered(name, number) for number in count(1))
    free = next(candidate for candidate in names if fold(candidate) not in taken)
    return Player.objects.create(name=free, folded=fold(free), former_names=[] if free == name else [name], **details)


def bot_name(number: int) -> str:
    return _("%(name)s (bot)") % {"name": BOT_NAMES[number % len(BOT_NAMES)]}


def _ask_for_place(log: LeagueLog, player: int) -> None:
    league, season = log.league, log.season
    earlier = league.registrations.filter(player=player).first()
    if player in season.members or (earlier and earlier.status in UNDECIDED):
        return
    if earlier and earlier.status == Status.DECLINED:
        raise Conflict(_("The organiser has declined your sign-up. Ask them about it."))
    if not earlier and league.registrations.filter(link=league.sign_up_link).count() >= limits.SIGN_UPS_BY_A_LINK:
        raise Conflict(_("This link has taken as many sign-ups as it can. Ask the organiser for a new one."))
    full = places_left(season) == 0 or waiting_list(league).exists()
    status = Status.PENDING if season.settings.approval else Status.WAITING if full else Status.ENTERED
    asked = {"status": status, "link": league.sign_up_link, "asked_at": timezone.now()}
    Registration.objects.update_or_create(league=league, player_id=player, defaults=asked)
    if status == Status.ENTERED:
        enrol_in(log, [player])
    else:
        sign_ups_changed(league)
        move_up(log)


def _end_waits(log: LeagueLog, entered: set[int]) -> None:
    """However someone got their place, they leave the lists and are told."""
    outside = log.league.registrations.exclude(status=Status.ENTERED)
    if let_in := entered.intersection(outside.values_list("player", flat=True)):
        outside.filter(player__in=let_in).update(status=Status.ENTERED, let_in_at=timezone.now())
        sign_ups_changed(log.league)
        text = _("You have a place in %(league)s. If you cannot come after all, drop out on your own page.")
        tell_of_place(log.league, let_in, _("%(league)s: you have a place"), text)


def _check_open(log: LeagueLog) -> None:
    if log.season.ended:
        raise Conflict(_("This season is over. Ask the organiser about the next one."))
