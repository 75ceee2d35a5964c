"""Making and changing a series, and starting the next season of its divisions."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, count

from django.db import transaction
from django.db.models import Q
from django.utils.text import slugify
from django.utils.translation import gettext as _

from tournament import access, limits
from tournament.access import Actor
from tournament.actions.inputs import check_between, check_points, checked_name
from tournament.actions.leagues import end_season, start_new_season
from tournament.errors import Conflict, Invalid
from tournament.models import League, Series, SeriesLeague
from tournament.models.leagues import new_edition
from tournament.queries.leagues import SLUG, free_slug
from tournament.queries.series import series_table
from tournament.state.club import lock_club

MOST_LEAGUES = 200
MOST_PLACES = 500


@dataclass(frozen=True)
class SeriesPlan:
    name: str
    leagues: Sequence[tuple[League, Fraction]]
    """Each with its weight. Divisions go from the highest to the lowest."""
    points: Sequence[Fraction] = ()
    best: int | None = None
    promote: int | None = None


@transaction.atomic
def create_series(actor: Actor, slug: str | None, plan: SeriesPlan) -> Series:
    """Without a slug, one is made from the name."""
    access.require_organiser(actor)
    lock_club()
    slug = _free_slug(plan.name) if slug is None else slug
    if not SLUG.fullmatch(slug):
        raise Invalid(_("A series' address takes 1 to 50 letters, digits, hyphens and underscores."), "slug")
    if Series.objects.filter(slug=slug).exists():
        raise Conflict(_("There is already a series called “%(slug)s”.") % {"slug": slug}, "slug")
    return _save(Series(slug=slug), plan)


@transaction.atomic
def change_series(actor: Actor, series: Series, plan: SeriesPlan) -> None:
    access.require_organiser(actor)
    lock_club()
    _save(series, plan)


@transaction.atomic
def delete_series(actor: Actor, series: Series) -> None:
    """Its leagues and their results stay."""
    access.require_organiser(actor)
    lock_club()
    _touch(League.objects.filter(series_entries__series=series))
    series.delete()


@transaction.atomic
def start_next_divisions(
    actor: Actor,
    series: Series,
    name: str,
    changes: Mapping[int, int | None] | None = None,
    *,
    slug: str | None = None,
    end_old: bool = False,
) -> Series:
    """A new league for each division, under a new series.

    Players go where `SeriesTable.moves` proposes, unless `changes` gives another division, or None to leave them out.
    """
    access.require_organiser(actor)
    lock_club()
    if following := Series.objects.filter(follows=series).first():
        raise Conflict(_("The next season has been started already, as “%(name)s”.") % {"name": following.name})
    table, name = series_table(actor, series), checked_name(name)
    divisions: dict[int, int | None] = {move.player: move.goes_to for move in table.moves()}
    for player, division in (changes or {}).items():
        if player not in divisions:
            raise Invalid(_("Player %(id)s is not playing in these divisions.") % {"id": player}, "players")
        if division is not None and not 0 <= division < len(table.leagues):
            raise Invalid(_("There are only %(number)s divisions.") % {"number": len(table.leagues)}, "players")
        divisions[player] = division
    leagues = []
    for division, old in enumerate(table.leagues):
        ending = _("division %(number)s") % {"number": division + 1}
        title = f"{name[: limits.NAME_LENGTH - len(ending) - 2]}, {ending}"
        players = [player for player, goal in divisions.items() if goal == division]
        leagues.append(start_new_season(actor, old, free_slug(title), title, players=players))
        if end_old:
            end_season(actor, old)
    plan = SeriesPlan(name, [(league, Fraction(1)) for league in leagues], promote=series.promote)
    new = create_series(actor, slug, plan)
    new.follows = series
    new.save()
    return new


def _save(series: Series, plan: SeriesPlan) -> Series:
    _check(plan)
    series.name, series.points = checked_name(plan.name or series.slug), list(map(str, plan.points))
    series.best, series.promote = plan.best, plan.promote
    series.save()
    named = Q(pk__in=[league.pk for league, _weight in plan.leagues])
    _touch(League.objects.filter(named | Q(series_entries__series=series)))
    SeriesLeague.objects.filter(series=series).delete()
    SeriesLeague.objects.bulk_create(
        SeriesLeague(series=series, league=league, position=position, weight=str(weight))
        for position, (league, weight) in enumerate(plan.leagues)
    )
    return series


def _check(plan: SeriesPlan) -> None:
    if not 1 <= len(plan.leagues) <= MOST_LEAGUES:
        raise Invalid(_("A series takes from 1 to %(most)s leagues.") % {"most": MOST_LEAGUES}, "leagues")
    [(slug, times)] = Counter(league.slug for league, _weight in plan.leagues).most_common(1)
    if times > 1:
        words = _("The league “%(slug)s” is named twice. To count it double, give it a weight of 2.")
        raise Invalid(words % {"slug": slug}, "leagues")
    for league, weight in plan.leagues:
        check_points(weight, "leagues")
        if weight <= 0:
            raise Invalid(_("The weight of “%(slug)s” must be more than 0.") % {"slug": league.slug}, "leagues")
    if len(plan.points) > MOST_PLACES:
        raise Invalid(_("Give points for at most %(most)s places.") % {"most": MOST_PLACES}, "points")
    for points in plan.points:
        check_points(points, "points")
    check_between(plan.best, 1, MOST_LEAGUES, "best")
    check_between(plan.promote, 0, MOST_PLACES, "promote")
    if plan.promote is not None and len(plan.leagues) < 2:
        raise Invalid(_("Divisions need two leagues or more."), "leagues")
    if plan.promote is not None and (plan.points or plan.best or any(weight != 1 for _league, weight in plan.leagues)):
        raise Invalid(_("Divisions are not added up, so they take no points, weights or best leagues."), "promote")


def _touch(leagues: Iterable[League]) -> None:
    """A league's page names its series, so readers must be given a new one."""
    League.objects.filter(pk__in=[league.pk for league in leagues]).update(edition=new_edition())


def _free_slug(name: str) -> str:
    stem = slugify(name)[:44].strip("-_") or "series"
    taken = set(Series.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    return next(slug for slug in chain([stem], (f"{stem}-{number}" for number in count(2))) if slug not in taken)
