"""Who is in a league, and who is here tonight."""

from collections.abc import Collection
from typing import cast

from msgspec import structs
from rest_framework.request import Request

from api.endpoint import Created
from api.paging import Page, page_of
from api.shapes import roster as shapes
from api.shapes.players import Contact
from api.shapes.sign_ups import SignedUp, Status
from tournament.access import Actor
from tournament.actions import night, roster
from tournament.models import League
from tournament.models.secrets import new_secret
from tournament.queries.leagues import league_for_sign_up, season_of
from tournament.queries.people import names_of
from tournament.queries.sign_ups import sign_up_of
from tournament.state.season import Season


def list_entrants(request: Request, league: League, query: shapes.RosterQuery) -> Page[shapes.Entrant]:
    """A league's players, by id."""
    season = season_of(league)
    players = (
        player
        for player in sorted(season.players)
        if query.dropped in (None, player in season.dropped) and query.guest in (None, player in season.guests)
    )
    return page_of(request, query, players, lambda player: (player,), lambda page: _entrants(season, page))


def add_player(actor: Actor, league: League, body: shapes.NewPlayer) -> Created[shapes.Entrant]:
    """Enter a player by name.

    For organisers. A name that the club knows means that player.
    """
    player = roster.add_player(actor, league, body.name, body.email, namesake=body.namesake)
    return _entrants(season_of(league), [player.pk])[0]


def enrol_players(actor: Actor, league: League, body: shapes.Players) -> shapes.Entrants:
    """Enter the club's players by id.

    For organisers.
    """
    roster.enrol(actor, league, body.players)
    return shapes.Entrants(_entrants(season_of(league), set(body.players)))


def add_bots(actor: Actor, league: League, body: shapes.Bots) -> Created[shapes.Entrants]:
    """Enter bots in an online league.

    For organisers.
    """
    bots = roster.add_bots(actor, league, body.number)
    return shapes.Entrants(_entrants(season_of(league), [bot.pk for bot in bots]))


def change_entrant(actor: Actor, league: League, player: int, body: shapes.EntrantChange) -> shapes.Entrant:
    """Drop a player, or bring them back.

    A player may drop out. Only an organiser brings them back. Their points stay either way.
    """
    (roster.drop if body.dropped else roster.bring_back)(actor, league, player)
    return _entrants(season_of(league), [player])[0]


def admit_guest(actor: Actor, league: League, player: int) -> shapes.Entrant:
    """Make a guest a member.

    For organisers. The games that they played as a guest now rank them.
    """
    roster.admit_guest(actor, league, player)
    return _entrants(season_of(league), [player])[0]


def sign_up(actor: Actor, body: shapes.SignUp) -> Created[SignedUp]:
    """Sign up as a new player.

    It needs no token. The answer's `secret` is the player's token from then on. In a league with a cap or with
    approval, its `status` says whether they have a place.
    """
    league = league_for_sign_up(body.secret)
    player = roster.sign_up(actor, body.secret, body.name, body.email, key=new_secret(), namesake=body.namesake)
    asked = sign_up_of(league, player.pk)
    status = cast(Status, asked.status if asked else "entered")
    return SignedUp(**structs.asdict(Contact.of(player)), status=status, position=asked.position if asked else None)


def join_league(actor: Actor, body: shapes.Joining) -> None:
    """Join another league, as the player whose token you hold.

    In a league with a cap or with approval you may have to wait, which `me/sign-ups/` shows.
    """
    roster.join(actor, body.secret)


def get_check_in(league: League) -> shapes.CheckIn:
    """Who is checked in."""
    season = season_of(league)
    return shapes.CheckIn.of(season, names_of(season.available))


def set_check_in(actor: Actor, league: League, body: shapes.CheckInChange) -> shapes.CheckIn:
    """Open or close check-in.

    For hosts and organisers. While it is open, a draft seats only those who are checked in.
    """
    (night.open_check_in if body.open else night.close_check_in)(actor, league)
    return get_check_in(league)


def check_in(actor: Actor, league: League, body: shapes.Players) -> shapes.CheckIn:
    """Check players in.

    A host or an organiser checks anyone in, which opens check-in. A player checks themselves in while it is open.
    """
    night.check_in(actor, league, body.players)
    return get_check_in(league)


def add_walk_in(actor: Actor, league: League, body: shapes.WalkIn) -> Created[shapes.Entrant]:
    """Enter someone at the door, and check them in.

    For hosts and organisers. A name that the club knows means that player. Only an organiser can go past the cap.
    """
    player = night.walk_in(actor, league, body.name)
    return _entrants(season_of(league), [player.pk])[0]


def check_out(actor: Actor, league: League, player: int) -> None:
    """Check a player out for tonight.

    For that player, hosts and organisers.
    """
    night.check_out(actor, league, player)


def _entrants(season: Season, players: Collection[int]) -> list[shapes.Entrant]:
    names = names_of(players)
    return [shapes.Entrant.of(season, player, names) for player in sorted(players)]
