"""Finding a league and its parts. `find_league` is the gate: whoever has a league may read its season."""

import re
from itertools import chain, count

from django.db.models import QuerySet
from django.utils.text import slugify
from django.utils.translation import gettext as _

from tournament import access
from tournament.access import Actor
from tournament.errors import Invalid, NotFound
from tournament.models import League
from tournament.state.loading import load_past_season, load_season
from tournament.state.rounds import Round, Table
from tournament.state.rulings import Dispute, Ruling
from tournament.state.season import Season

SLUG = re.compile(r"[-a-zA-Z0-9_]{1,50}")


def list_leagues(actor: Actor) -> QuerySet[League]:
    """Newest first, each with its `summary`."""
    return access.visible_leagues(actor).select_related("summary").order_by("-pk")


def find_league(actor: Actor, slug: str) -> League:
    """To an outsider, a private league looks like none at all."""
    league = access.visible_leagues(actor).filter(slug=slug).first() if SLUG.fullmatch(slug) else None
    if league is None:
        raise NotFound(_("There is no league called “%(slug)s”.") % {"slug": slug[:50]})
    return league


def free_slug(name: str) -> str:
    """An address for a new league of this name."""
    stem = slugify(name)[:44].strip("-_") or "league"
    taken = set(League.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    return next(slug for slug in chain([stem], (f"{stem}-{number}" for number in count(2))) if slug not in taken)


def league_for_sign_up(link: str) -> League:
    league = League.objects.filter(sign_up_link=link, sign_up_open=True).first() if SLUG.fullmatch(link) else None
    if league is None:
        raise NotFound(_("This sign-up link is closed. Ask the organiser for a new one."))
    return league


def season_of(league: League, as_of: int | None = None) -> Season:
    season = load_season(league.stream_id)
    if as_of is None or as_of == season.revision:
        return season
    if not 1 <= as_of <= season.revision:
        words = _("There is no revision %(asked)s. This league's revisions run from 1 to %(last)s.")
        raise Invalid(words % {"asked": as_of, "last": season.revision}, "as_of")
    return load_past_season(league.stream_id, as_of)


def find_round(season: Season, number: int) -> Round:
    if number not in season.rounds:
        raise NotFound(_("There is no round %(round)s.") % {"round": number})
    return season.rounds[number]


def find_table(season: Season, round: int, number: int) -> Table:
    if number not in find_round(season, round).tables:
        raise NotFound(_("Round %(round)s has no table %(table)s.") % {"round": round, "table": number})
    return season.tables[round, number]


def find_dispute(season: Season, number: int) -> Dispute:
    if number not in season.disputes:
        raise NotFound(_("There is no dispute %(number)s.") % {"number": number})
    return season.disputes[number]


def find_ruling(season: Season, number: int) -> Ruling:
    if number not in season.rulings:
        raise NotFound(_("There is no ruling %(number)s.") % {"number": number})
    return season.rulings[number]
