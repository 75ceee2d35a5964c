"""Who may do what. Pages, the API and commands all come here, by way of actions and queries."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple, NoReturn

from django.contrib.auth.models import User
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from tournament.errors import Forbidden, SignInRequired
from tournament.models import Enrolment, League, LeagueRole, Member, Player, Role, Token, lookups
from tournament.models.secrets import digest_of
from tournament.state.game import GameState


class Post(NamedTuple):
    """A role in one league."""

    league: int
    slug: str
    role: str


@dataclass(frozen=True)
class Actor:
    """Whoever is asking: an account, a player who came by their private link, both, or nobody."""

    user: int | None = None
    role: str | None = None
    player: int | None = None
    aliases: frozenset[int] = frozenset()
    """Entries that were merged into the player. Games still name them."""
    visitor: str | None = None
    """Tells one browser from another, so that anyone can own a practice game."""
    read_only: bool = False
    only_league: int | None = None
    system: bool = False
    posts: tuple[Post, ...] = ()

    @property
    def tag(self) -> str:
        """How events name their author."""
        return next(iter(self.tags), "anonymous")

    @property
    def tags(self) -> list[str]:
        known = (("user", self.user), ("player", self.player), ("visitor", self.visitor))
        return ["system"] if self.system else [f"{kind}:{who}" for kind, who in known if who]

    @property
    def organiser(self) -> bool:
        return self.role == Role.ORGANISER

    @property
    def judge(self) -> bool:
        """Organisers may judge too."""
        return self.role is not None

    def leagues_as(self, role: str | None = None) -> list[int]:
        """Those in which the actor is appointed to that role, or to any."""
        held = (post.league for post in self.posts if role in (None, post.role))
        return [league for league in held if self.only_league in (None, league)]

    def slugs_as(self, role: str) -> list[str]:
        return sorted(
            {post.slug for post in self.posts if post.role == role and self.only_league in (None, post.league)}
        )

    def appointed(self, role: str, slug: str | None = None) -> bool:
        """For a page that knows its league only by its address. Without one: in any league."""
        return any(post.role == role and slug in (None, post.slug) for post in self.posts)

    def seat_among(self, players: Iterable[int]) -> int | None:
        return next((seat for seat, player in enumerate(players) if player in {self.player, *self.aliases}), None)

    def within(self, league: int | None) -> "Actor":
        """A token for one league is nobody anywhere else."""
        return self if self.only_league in (None, league) else OUTSIDER


ANONYMOUS = Actor()
OUTSIDER = Actor(only_league=0)
SYSTEM = Actor(role=Role.ORGANISER, system=True)
"""The scheduler, and commands run on the server."""


def identify(user: User | None = None, link: str | None = None, visitor: str | None = None) -> Actor:
    """A link that has been revoked counts as none."""
    actor = Actor(visitor=visitor)
    if user and user.is_active:
        role, own_player = Member.objects.filter(user=user).values_list("role", "player").first() or (None, None)
        role = Role.ORGANISER if user.is_superuser else role or None
        actor = replace(actor, user=user.pk, role=role, player=own_player)
    if link and (linked := lookups.linked_player(link)):
        actor = replace(actor, player=linked[0], aliases=linked[1])
    elif actor.player:
        aliases = Player.objects.filter(merged_into=actor.player).values_list("pk", flat=True)
        actor = replace(actor, aliases=frozenset(aliases))
    if (actor.user or actor.player) and not actor.organiser:
        actor = replace(actor, posts=tuple(map(Post._make, lookups.appointments(actor.user, actor.player))))
    return actor


def identify_bearer(secret: str) -> Actor | None:
    """The holder of an API token, or of a player's private link."""
    if (actor := identify(link=secret)).player:
        return actor
    token = Token.objects.filter(digest=digest_of(secret), user__is_active=True).select_related("user").first()
    return replace(identify(token.user), read_only=token.read_only, only_league=token.league_id) if token else None


def visible_leagues(actor: Actor) -> QuerySet[League]:
    """A private league is for the club's organisers and judges, and for its own players, judges and hosts."""
    own = Q(pk__in=Enrolment.objects.filter(player=actor.player or 0).values("league"))
    private = Q(public=False) if actor.judge else own | Q(pk__in=actor.leagues_as())
    if actor.only_league is not None:
        private &= Q(pk=actor.only_league)
    return League.objects.filter(Q(public=True) | private)


def sees(actor: Actor, league: League) -> bool:
    return league.public or visible_leagues(actor).filter(pk=league.pk).exists()


def organises(actor: Actor, league: League | None = None) -> bool:
    """Without a league: the club as a whole."""
    return actor.within(league.pk if league else None).organiser


def judges(actor: Actor, league: League | None = None) -> bool:
    return _judges(actor, league.pk if league else None)


def hosts(actor: Actor, league: League) -> bool:
    """Organisers may host too."""
    return organises(actor, league) or league.pk in actor.leagues_as(LeagueRole.HOST)


def staffs(actor: Actor, league: League, players: Iterable[int] = ()) -> bool:
    """A judge or a host. At a table whose `players` they are among, a host is only a player."""
    return judges(actor, league) or (hosts(actor, league) and actor.seat_among(players) is None)


def judged_leagues(actor: Actor) -> QuerySet[League]:
    """Refuses whoever judges none."""
    own = actor.leagues_as(LeagueRole.JUDGE) if actor.only_league is None else []
    _require(actor, judges(actor) or bool(own), _("Only a judge or an organiser may do this."), to_read=True)
    return visible_leagues(actor) if judges(actor) else League.objects.filter(pk__in=own)


def require_organiser(actor: Actor, league: League | None = None, *, to_read: bool = False) -> None:
    _require(actor, organises(actor, league), _("Only an organiser may do this."), to_read)


def require_judge(actor: Actor, league: League | None = None, *, to_read: bool = False) -> None:
    _require(actor, judges(actor, league), _("Only a judge or an organiser may do this."), to_read)


def require_host(actor: Actor, league: League, players: Iterable[int] = (), *, to_read: bool = False) -> None:
    """With a table's `players`, a host who is one of them is refused."""
    _require(actor, hosts(actor, league), _("Only a host or an organiser may do this."), to_read)
    _require(actor, organises(actor, league) or actor.seat_among(players) is None, _at_own_table(), to_read)


def require_staff(actor: Actor, league: League, players: Iterable[int] = (), *, to_read: bool = False) -> None:
    _require(actor, staffs(actor, league), _("Only a judge, a host or an organiser may do this."), to_read)
    _require(actor, staffs(actor, league, players), _at_own_table(), to_read)


def require_account(actor: Actor) -> int:
    """The actor's user."""
    user = actor.within(None).user
    if user is None or actor.read_only:
        _refuse(actor, _("Only someone with an account may do this."))
    return user


def require_anyone(actor: Actor) -> None:
    """For what anyone may do outside leagues, as long as they can be known again."""
    _require(actor, bool(actor.within(None).tags), _("This needs a token that is not tied to one league."))


def require_player(actor: Actor, league: League) -> int:
    """The actor's player."""
    player = actor.within(league.pk).player
    if player is None or actor.read_only:
        _refuse(actor, _("Only a player may do this."))
    return player


def require_any_player(actor: Actor) -> int:
    """The actor's player, for what they do outside their leagues."""
    player = actor.within(None).player
    if player is None or actor.read_only:
        _refuse(actor, _("Only a player may do this."))
    return player


def require_player_or_organiser(actor: Actor, league: League | None, player: int) -> None:
    own = actor.within(league.pk if league else None).player == player
    _require(actor, own or organises(actor, league), _("Only that player or an organiser may do this."))


def require_player_or_host(actor: Actor, league: League, player: int) -> None:
    own = actor.within(league.pk).player == player
    _require(actor, own or hosts(actor, league), _("Only that player, a host or an organiser may do this."))


def require_seat(actor: Actor, league: League, players: tuple[int, ...]) -> int:
    """The actor's player, who must be one of these."""
    player = actor.within(league.pk).player
    if player is None or player not in players or actor.read_only:
        _refuse(actor, _("Only a player at this table may do this."))
    return player


def sits_or_judges(actor: Actor, league: League, players: tuple[int, ...]) -> bool:
    return judges(actor, league) or actor.within(league.pk).player in players


def require_seat_or_judge(actor: Actor, league: League, players: tuple[int, ...]) -> None:
    allowed = sits_or_judges(actor, league, players)
    _require(actor, allowed, _("Only a player at this table, a judge or an organiser may do this."))


def sits_or_staffs(actor: Actor, league: League, players: tuple[int, ...]) -> bool:
    """Who may enter a table's result, or keep its score."""
    return sits_or_judges(actor, league, players) or hosts(actor, league)


def require_seat_or_staff(actor: Actor, league: League, players: tuple[int, ...]) -> None:
    allowed = sits_or_staffs(actor, league, players)
    _require(actor, allowed, _("Only a player at this table, a judge, a host or an organiser may do this."))


def seats_of(actor: Actor, game: GameState) -> frozenset[int]:
    """The seats whose cards the actor may see. No role adds any: a judge gets a seat only by sitting in it."""
    setup = game.setup
    actor = actor.within(setup.league)
    if setup.league is None and game.maker in actor.tags:
        return frozenset(range(len(setup.players))).difference(setup.bots)
    seat = actor.seat_among(setup.players)
    return frozenset(() if seat is None else (seat,))


def may_play(actor: Actor, game: GameState) -> bool:
    """Online, whoever has a seat. With real cards, a judge or a host may keep score too."""
    league = game.setup.league
    keeps_score = game.setup.mode == "table" and (_judges(actor, league) or league in actor.leagues_as())
    return not actor.read_only and (keeps_score or bool(seats_of(actor, game)))


def require_to_play(actor: Actor, game: GameState, seat: int | None = None) -> None:
    _require(actor, may_play(actor, game), _("You have no seat in this game."))
    if game.online and seat is not None:
        _require(actor, seat in seats_of(actor, game), _("You may move only for your own seat."))


def require_to_see(actor: Actor, game: GameState, seat: int | None) -> None:
    """For a deal that is still being played. `seat` None asks for every card, which nobody may see."""
    _require(actor, seat in seats_of(actor, game), _("Hidden cards open only when their deal is over."), to_read=True)


def _judges(actor: Actor, league: int | None) -> bool:
    return actor.within(league).judge or league in actor.leagues_as(LeagueRole.JUDGE)


def _at_own_table() -> str:
    return _("At your own table you are only a player. Ask a judge, an organiser or another host.")


def _require(actor: Actor, allowed: bool, reason: str, to_read: bool = False) -> None:
    if not allowed or (actor.read_only and not to_read):
        _refuse(actor, reason if not allowed else _("This token can only read."))


def refusal(actor: Actor, reason: str) -> Forbidden:
    known = actor.user or actor.player or actor.system
    return Forbidden(reason) if known else SignInRequired(reason)


def _refuse(actor: Actor, reason: str) -> NoReturn:
    raise refusal(actor, reason)
