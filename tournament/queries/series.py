"""Series, as far as the reader may see their leagues. One that they may not see adds nothing to any figure."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from django.db.models import Exists, F, OuterRef, Prefetch, QuerySet
from django.utils.translation import gettext as _

from tournament import access
from tournament.access import Actor
from tournament.competition.series import Leg, Move, SeriesStanding, propose_moves, rank_divisions, rank_series
from tournament.errors import Conflict, NotFound
from tournament.models import League, Series, SeriesLeague
from tournament.queries.leagues import SLUG, find_league, list_leagues
from tournament.queries.outcomes import Outcome, outcomes_of
from tournament.queries.people import names_of


@dataclass(frozen=True)
class SeriesTable:
    series: Series
    outcomes: Mapping[League, Outcome]
    """In the order of the series."""
    weights: tuple[Fraction, ...]

    @cached_property
    def leagues(self) -> list[League]:
        return list(self.outcomes)

    @cached_property
    def points(self) -> list[Fraction]:
        return list(map(Fraction, self.series.points))

    @cached_property
    def rows(self) -> list[SeriesStanding]:
        places = [list(outcome.places.values()) for outcome in self.outcomes.values()]
        if self.series.promote is not None:
            return rank_divisions(places)
        return rank_series(list(map(Leg, places, self.weights)), self.points, self.series.best)

    @cached_property
    def names(self) -> dict[int, str]:
        return names_of({player for outcome in self.outcomes.values() for player in outcome.places})

    def moves(self) -> list[Move]:
        """Who would go up and down if the divisions ended now. Those who have dropped are left out."""
        if self.series.promote is None:
            raise Conflict(_("The leagues of this series are not divisions."))
        staying = [
            [it for it in each.places.values() if it.player not in each.dropped] for each in self.outcomes.values()
        ]
        return propose_moves(staying, self.series.promote)

    def row_as_json(self, row: SeriesStanding) -> dict[str, Any]:
        leagues = [
            {
                "league": self.leagues[share.leg].slug,
                "place": share.place,
                "points": float(share.points),
                "counts": share.counts,
            }
            for share in row.shares
        ]
        about = {"rank": row.rank, "player": row.player, "name": self.names[row.player]}
        return about | {"points": float(row.points), "leagues": leagues}

    def as_json(self) -> dict[str, Any]:
        return {"results": [self.row_as_json(row) for row in self.rows], "next": None}


def list_series(actor: Actor) -> QuerySet[Series]:
    """Newest first. A series is known to whoever can see one of its leagues, and its `entries` are only those."""
    entries = SeriesLeague.objects.filter(league__in=access.visible_leagues(actor))
    in_order = Prefetch("entries", entries.select_related("league").order_by("position"))
    return Series.objects.filter(pk__in=entries.values("series")).prefetch_related(in_order).order_by("-pk")


def find_series(actor: Actor, slug: str) -> Series:
    series = list_series(actor).filter(slug=slug).first() if SLUG.fullmatch(slug) else None
    if series is None:
        raise NotFound(_("There is no series called “%(slug)s”.") % {"slug": slug[:50]})
    return series


def league_with_series(actor: Actor, slug: str) -> tuple[League, QuerySet[Series]]:
    """`find_league`, and the series that it counts towards. Most are in none, and those cost no second query."""
    leagues = list_leagues(actor).annotate(listed=Exists(SeriesLeague.objects.filter(league=OuterRef("pk"))))
    if SLUG.fullmatch(slug) and (league := leagues.filter(slug=slug).first()):
        series = Series.objects.filter(entries__league=league).order_by("-pk")
        return league, series if league.listed else series.none()
    return find_league(actor, slug), Series.objects.none()


def series_table(actor: Actor, series: Series) -> SeriesTable:
    leagues = access.visible_leagues(actor).filter(series_entries__series=series)
    outcomes = outcomes_of(leagues.annotate(weight=F("series_entries__weight")).order_by("series_entries__position"))
    return SeriesTable(series, outcomes, tuple(Fraction(vars(league)["weight"]) for league in outcomes))
