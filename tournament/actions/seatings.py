"""Working out a draft from a season. Nothing here saves, so it can be done before the league is locked."""

from collections.abc import Callable

from django.utils import timezone
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from tournament import limits
from tournament.actions.inputs import check_not_ended
from tournament.competition import seating as seater
from tournament.competition.finals import Cut, knockout_tables
from tournament.competition.seating import CannotSeat, Seating
from tournament.errors import Conflict
from tournament.log.league_events import RoundDrafted
from tournament.queries.drafts import brief_for
from tournament.queries.round_words import table_name
from tournament.state.finals import awaited, contenders, cut_as_it_stands, survivors
from tournament.state.rounds import Draft
from tournament.state.season import Season


def propose(season: Season, *, finals: bool = False) -> RoundDrafted:
    check_not_ended(season)
    season = season.as_at(timezone.now())
    if finals or season.last_finals:
        return _propose_finals(season)
    if season.settings.free:
        raise Conflict(_("A free league has no seating: its players log the games that they play."))
    return _seated(season, lambda: seater.seat_round(brief_for(season)))


def mended(season: Season, draft: Draft, expected: frozenset[int] = frozenset()) -> RoundDrafted:
    """The draft, changed as little as it must be to seat those who are here now, and any who are still `expected`."""
    season = season.as_at(timezone.now())
    to_seat = season.to_seat | (expected - season.granted_byes)
    # A draft that was made as the first few arrived holds nothing worth keeping, and mending it would seat worse.
    outgrown = 3 * len(to_seat - draft.players) > len(to_seat)
    if draft.stage != "league" or outgrown:
        return propose(season, finals=draft.stage != "league")
    return _seated(season, lambda: seater.mend(draft.seating, brief_for(season, to_seat)))


def parted(season: Season, draft: Draft, one: int, other: int) -> Seating:
    brief = brief_for(season, draft.players.difference(draft.seating.byes))
    try:
        return seater.part(draft.seating, brief, one, other)
    except CannotSeat as error:
        raise Conflict(str(error)) from None


def _seated(season: Season, seat: Callable[[], Seating]) -> RoundDrafted:
    if len(season.to_seat) > limits.PLAYERS_IN_A_ROUND:
        raise Conflict(_("A round seats at most %(most)s players.") % {"most": limits.PLAYERS_IN_A_ROUND})
    try:
        seating = seat()
    except CannotSeat as error:
        raise Conflict(str(error)) from None
    return RoundDrafted(seating.tables, (*seating.byes, *sorted(season.granted_byes)))


def _propose_finals(season: Season) -> RoundDrafted:
    settings, last = season.settings, season.last_finals
    if playing := awaited(season):
        words = _("%(table)s has no confirmed result yet, and it may decide who goes through.")
        raise Conflict(words % {"table": capfirst(table_name(*playing[0].key))})
    if last:
        left = survivors(season, last)
        if left is None:
            raise Conflict(_("A table of round %(round)s ended level. Say who goes through.") % {"round": last.number})
        cut = Cut(tuple(player for player in left if player in season.active))
    elif settings.finals.cut:
        cut = cut_as_it_stands(season, contenders(season))
    else:
        raise Conflict(_("This league has no finals. Set how many players go through in its settings."), "cut")
    return finals_tables(season, cut)


def finals_tables(season: Season, cut: Cut) -> RoundDrafted:
    settings = season.settings
    if len(cut.seeds) < season.sizes.smallest:
        raise Conflict(_("There are not enough players left for a finals table."))
    if len(cut.seeds) <= (settings.table_size if settings.finals.knockout else season.sizes.largest):
        return RoundDrafted((cut.seeds,), (), "final", cut)
    tables = knockout_tables(cut.seeds, settings.table_size)
    byes = tuple(table[0] for table in tables if len(table) == 1)
    return RoundDrafted(tuple(table for table in tables if len(table) > 1), byes, "knockout", cut)
