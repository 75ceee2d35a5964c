"""One player across the seasons, as far as the reader may see them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from tournament import access
from tournament.access import Actor
from tournament.competition.placings import Place
from tournament.competition.ratings import Rating
from tournament.competition.standings import Standing
from tournament.models import League, Placing
from tournament.queries.leagues import list_leagues
from tournament.queries.outcomes import Outcome, outcomes_of
from tournament.queries.people import names_of
from tournament.queries.placings import is_finished, places_in
from tournament.queries.ratings import Mark, rated_games, ratings_from
from tournament.state.finals import champion
from tournament.state.season import Season


@dataclass(frozen=True)
class Campaign:
    league: League
    standing: Standing
    players: int
    dropped: bool
    champion: bool
    place: int | None = None
    """In the final placings, once the season is finished."""


@dataclass(frozen=True)
class GameRating:
    game: str
    game_name: str
    rating: Rating
    marks: Sequence[Mark] = ()


@dataclass(frozen=True)
class Rivalry:
    """How often the player placed above, level with and below one opponent."""

    opponent: int
    name: str
    above: int
    level: int
    below: int

    @property
    def meetings(self) -> int:
        return self.above + self.level + self.below


def leagues_of(actor: Actor, player: int) -> QuerySet[League]:
    return list_leagues(actor).filter(enrolments__player=player)


def campaign_in(league: League, season: Season, player: int) -> Campaign | None:
    """None for a guest, who has no standing."""
    place = next((place for place in places_in(season) if place.player == player), None)
    if place is None:
        return None
    final = place.place if is_finished(season) else None
    return Campaign(
        league, place.standing, len(season.standings), player in season.dropped, champion(season) == player, final
    )


def campaigns_of(actor: Actor, player: int) -> list[Campaign]:
    outcomes = outcomes_of(leagues_of(actor, player)).items()
    return [_campaign(league, each, each.places[player]) for league, each in outcomes if player in each.places]


def _campaign(league: League, outcome: Outcome, place: Place) -> Campaign:
    dropped, won = place.player in outcome.dropped, place.player == outcome.champion
    final = place.place if outcome.finished else None
    return Campaign(league, place.standing, len(outcome.places), dropped, won, final)


def placings_of(actor: Actor, player: int) -> QuerySet[Placing]:
    """Newest first."""
    placings = Placing.objects.filter(player=player, league__in=access.visible_leagues(actor))
    return placings.select_related("league", "named_game").order_by("-date", "-league_id", "-round", "-table")


def ratings_of(actor: Actor, player: int) -> list[GameRating]:
    """One for each game. A name is spelled as in the latest league of that game."""
    played = {
        game: ratings_from(sources)
        for game, sources in rated_games(actor).items()
        if any(player in outcome.places for outcome, _kinds in sources.values())
    }
    return [
        GameRating(game.game, game.name, ratings.now[player], ratings.marks[player])
        for game, ratings in played.items()
        if player in ratings.now
    ]


def rivalries_of(actor: Actor, player: int) -> list[Rivalry]:
    """The most often met first."""
    outcomes: dict[int, Counter[int]] = defaultdict(Counter)
    for league in outcomes_of(leagues_of(actor, player)).values():
        for table in (game.played for game in league.games if player in game.played.players):
            mine = table.places[table.players.index(player)]
            for other, theirs in zip(table.players, table.places, strict=True):
                outcomes[other][(mine < theirs) - (mine > theirs)] += 1
    outcomes.pop(player, None)
    names = names_of(outcomes)
    rivalries = (Rivalry(other, names[other], met[1], met[0], met[-1]) for other, met in outcomes.items())
    return sorted(rivalries, key=lambda rivalry: (-rivalry.meetings, rivalry.name))
