"""What a player is told."""

from collections.abc import Iterator

from tournament.access import Actor
from tournament.queries.careers import leagues_of
from tournament.queries.leagues import season_of
from tournament.state.loading import game_stream


def streams_with_news(actor: Actor) -> Iterator[str]:
    """Those in which something could happen that the actor would be told of."""
    for league in leagues_of(actor, actor.player) if actor.player else ():
        if league.summary.ended and not league.summary.open_disputes:
            continue
        yield league.stream_id
        for table in season_of(league).tables.values():
            if table.game and actor.player in table.players and not table.settled:
                yield game_stream(table.game)
