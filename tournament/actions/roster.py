"""Who is in a league."""

from collections.abc import Iterable, Sequence
from itertools import count

from django.db import transaction
from django.utils.translation import gettext as _

from tournament import access, limits
from tournament.access import Actor
from tournament.actions.inputs import check_between, check_enrolled, checked_email, checked_name
from tournament.errors import Conflict, Invalid
from tournament.log.league_events import GuestsAdmitted, PlayerDropped, PlayerReturned, PlayersEnrolled
from tournament.models import League, Player
from tournament.models.secrets import digest_of
from tournament.names import fold, numbered
from tournament.queries.leagues import league_for_sign_up
from tournament.queries.people import club_players, players_known_to
from tournament.state.club import open_roster
from tournament.state.writing import LeagueLog, open_league

BOT_NAMES = ("Bolt", "Cog", "Dial", "Flux", "Gauge", "Hinge", "Jolt", "Lever", "Piston", "Rivet", "Sprocket", "Valve")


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


def sign_up(actor: Actor, link: str, name: str, email: str = "", *, key: str) -> Player:
    """A newcomer joins by the league's link. `key` is random and belongs to the form, so a second tap adds nobody.

    A name that the club knows makes a namesake: typing someone's name must not hand over their private link.
    """
    league = league_for_sign_up(link)
    name, email = checked_name(name), checked_email(email)
    marker = digest_of(f"{key}\n{fold(name)}")
    with open_roster(league, actor.tag) as log:
        _check_open(log)
        player = club_players().filter(sign_up_key=marker).first() or new_player(name, email=email, sign_up_key=marker)
        log.author = f"player:{player.pk}"
        enrol_in(log, [player.pk])
    return player


def join(actor: Actor, link: str) -> League:
    """A player who has opened their private link joins another league by its sign-up link."""
    league = league_for_sign_up(link)
    player = access.require_player(actor, league)
    with open_roster(league, actor.tag) as log:
        _check_open(log)
        if player in log.season.dropped:
            raise Conflict(_("You have dropped out of this league. An organiser can bring you back."))
        enrol_in(log, club_players().filter(pk=player).values_list("pk", flat=True))
    return league


def drop(actor: Actor, league: League, player: int) -> None:
    """The player keeps their points, and is seated no more."""
    access.require_player_or_organiser(actor, league, player)
    with open_league(league, actor.tag) as log:
        check_enrolled(log.season, player)
        if player not in log.season.dropped:
            log.add(PlayerDropped(player))


def bring_back(actor: Actor, league: League, player: int) -> None:
    access.require_organiser(actor, league)
    with open_roster(league, actor.tag) as log:
        check_enrolled(log.season, player)
        if not club_players().filter(pk=player).exists():
            raise Conflict(_("This player was erased, and cannot return."), "player")
        if player in log.season.dropped:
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


def new_player(name: str, **details: object) -> Player:
    """A second Sam becomes "Sam (2)", so that the two can be told apart everywhere. Hold the club's lock."""
    stem = fold(name)[: limits.NAME_LENGTH // 2]  # Short enough to begin a name that was cut, too.
    taken = set(club_players().filter(folded__startswith=stem).values_list("folded", flat=True))
    names = (name if number == 1 else numbered(name, number) for number in count(1))
    free = next(candidate for candidate in names if fold(candidate) not in taken)
    return Player.objects.create(name=free, folded=fold(free), former_names=[] if free == name else [name], **details)


def bot_name(number: int) -> str:
    return _("%(name)s (bot)") % {"name": BOT_NAMES[number % len(BOT_NAMES)]}


def _check_open(log: LeagueLog) -> None:
    if log.season.ended:
        raise Conflict(_("This season is over. Ask the organiser about the next one."))
