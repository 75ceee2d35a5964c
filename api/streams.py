"""A league's or a game's changes as server-sent events. An event says only where the stream now stands.

They are not in the OpenAPI schema, since a generated client would wait for ever for the end of the answer.
"""

from functools import partial

from rest_framework.request import Request

from api.bearer import actor_of
from api.routing import Resource
from tournament.access import ANONYMOUS, identify_bearer
from tournament.http.listening import EventStream, Glance, Listener, event
from tournament.models import League
from tournament.queries import live, turns
from tournament.queries.games import find_game_and_league
from tournament.queries.leagues import find_league
from tournament.state.loading import game_stream


class Follower(Listener):
    """Follows one stream, whose length it calls `counter`."""

    def __init__(self, request: Request, league: League | None, stream: str, counter: str, /, **about: str) -> None:
        identify = partial(identify_bearer, request.headers["Authorization"].split()[-1]) if request.auth else None
        super().__init__(actor_of(request), league, identify or (lambda: ANONYMOUS))
        self.stream, self.counter, self.about, self.topics = stream, counter, about, frozenset({stream})
        self.told = request.headers.get("Last-Event-ID", "").strip()

    def news(self, glance: Glance) -> bytes:
        length = glance(live.mark_of, self.stream)
        if not isinstance(length, int) or str(length) == self.told:
            return b""
        self.told = str(length)
        return event(self.about | {self.counter: length}, id=length)


class LeagueFollower(Follower):
    """Turns have no id, so each connection begins with those that are still to be played."""

    def __init__(self, request: Request, league: League) -> None:
        super().__init__(request, league, league.stream_id, "revision", league=league.slug)
        self.league_id, self.topics = league.pk, self.topics | {live.GAMES}
        self.turns_told: dict[str, int] = {}

    def news(self, glance: Glance) -> bytes:
        news, games = super().news(glance), glance(turns.games_under_way, self.league_id)
        told = {game: seq for game, seq in self.turns_told.items() if game in games}
        for game in turns.moved_on(games, told):
            turn = glance(turns.turn_in, game)
            told[game] = turn.seq if turn else games[game]
            news += event(turn, name="turn") if turn else b""
        self.turns_told = told
        return news


class LeagueStream(Resource):
    schema = None

    def get(self, request: Request, slug: str) -> EventStream:
        return EventStream(request._request, LeagueFollower(request, find_league(actor_of(request), slug)))


class GameStream(Resource):
    schema = None

    def get(self, request: Request, id: str) -> EventStream:
        game, league = find_game_and_league(actor_of(request), id)
        return EventStream(request._request, Follower(request, league, game_stream(game.id), "seq", game_id=game.id))
