"""What every organiser's page starts from."""

from dataclasses import dataclass
from functools import cached_property

from django.http import HttpRequest
from django.utils import timezone

from tournament import access
from tournament.access import Actor
from tournament.models import League
from tournament.names import fold
from tournament.pages.visitors import actor_of
from tournament.queries.leagues import find_league, season_of
from tournament.queries.people import names_of
from tournament.state.season import Season


@dataclass(frozen=True)
class Desk:
    """An organiser or a host and their league, as it stood when the request began."""

    actor: Actor
    league: League
    season: Season

    @cached_property
    def names(self) -> dict[int, str]:
        """The league's players, in alphabetical order."""
        return dict(sorted(names_of(self.season.players).items(), key=lambda entry: fold(entry[1])))

    def staffs_at(self, round: int, table: int) -> bool:
        return access.staffs(self.actor, self.league, self.season.tables[round, table].players)

    @property
    def context(self) -> dict[str, object]:
        return {"league": self.league, "season": self.season, "organises": access.organises(self.actor, self.league)}


def desk_of(request: HttpRequest, slug: str) -> Desk:
    actor = actor_of(request)
    league = find_league(actor, slug)
    access.require_organiser(actor, league)
    return Desk(actor, league, season_of(league).as_at(timezone.now()))


def host_desk_of(request: HttpRequest, slug: str) -> Desk:
    """For the pages from which a night is run, which a host may use too."""
    actor = actor_of(request)
    league = find_league(actor, slug)
    access.require_host(actor, league)
    return Desk(actor, league, season_of(league).as_at(timezone.now()))
