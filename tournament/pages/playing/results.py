"""A table's own page: entering its result, and agreeing on it."""

from dataclasses import dataclass

from django.contrib import messages
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.registry import GAMES
from tournament import access, limits
from tournament.access import Actor
from tournament.actions.results import confirm_result, enter_result, object_to_result
from tournament.competition.results import Result
from tournament.errors import Invalid
from tournament.log.codec import from_plain, to_plain
from tournament.models import League
from tournament.pages.polling import render_live
from tournament.pages.refusals import refusals_as_messages, refusals_on
from tournament.pages.result_form import ResultForm
from tournament.pages.visitors import actor_of
from tournament.queries.games import find_game
from tournament.queries.leagues import find_league, find_table, season_of
from tournament.queries.people import names_in_order
from tournament.queries.plays import withdrawal_refusal
from tournament.queries.reports import against_scores, counts_at, entry_refusal, objections_to, versions_of
from tournament.queries.round_words import short_table_name
from tournament.queries.sittings import sitting_at
from tournament.state.rounds import Table
from tournament.state.season import Season

# A button that agrees with a result carries that very result, so that nobody confirms one they have not seen.
SEEN = "table-result"


@dataclass(frozen=True)
class Visit:
    """Someone at one table of a league."""

    actor: Actor
    league: League
    season: Season
    table: Table

    @property
    def seated(self) -> bool:
        return self.actor.player in self.table.players

    @property
    def judges(self) -> bool:
        return access.judges(self.actor, self.league)


def visit_to(request: HttpRequest, slug: str, round: int, table: int) -> Visit:
    actor = actor_of(request)
    league = find_league(actor, slug)
    season = season_of(league)
    return Visit(actor, league, season, find_table(season, round, table))


def table_page(request: HttpRequest, slug: str, round: int, table: int) -> HttpResponse:
    visit = visit_to(request, slug, round, table)
    names, low_wins = names_in_order(visit.table.players), visit.season.game_at(visit.table).low_wins
    form = ResultForm(names, request.POST if request.method == "POST" else None, low_wins=low_wins)
    form.seats = "-".join(map(str, visit.table.players))
    if request.POST.get("seats", form.seats) != form.seats:
        messages.error(request, _("The players at this table have changed, so nothing was saved. Enter it again."))
        return redirect(request.get_full_path())
    if form.is_valid():
        with refusals_on(form):
            result = form.cleaned_data["result"]
            entered = enter_result(visit.actor, visit.league, round, table, result)
            if result.against_its_scores(low_wins=low_wins):
                messages.warning(request, _("The places that you gave do not follow the scores. Is that right?"))
            return _onward(request, slug, entered)
    edition = (visit.league.edition, visit.season.head)
    return render_live(request, "playing/table.html", edition, lambda: _page(visit, form))


@require_POST
def confirm(request: HttpRequest, slug: str, round: int, table: int) -> HttpResponse:
    """Agrees with the result that is waiting, or takes sides in a disagreement."""
    visit = visit_to(request, slug, round, table)
    agree = enter_result if "among_several" in request.POST else confirm_result
    with refusals_as_messages(request):
        return _onward(request, slug, agree(visit.actor, visit.league, round, table, _seen(request)))
    return redirect(reverse("table-result", args=[slug, round, table], query=request.GET))


@require_POST
def object_to(request: HttpRequest, slug: str, round: int, table: int) -> HttpResponse:
    visit = visit_to(request, slug, round, table)
    with refusals_as_messages(request):
        object_to_result(visit.actor, visit.league, round, table, request.POST.get("reason", ""))
        messages.success(request, _("Your objection is noted. The result does not count until it is settled."))
    return redirect("table-result", slug, round, table)


def _seen(request: HttpRequest) -> Result:
    try:
        return from_plain(signing.loads(request.POST.get("seen", ""), salt=SEEN), Result)
    except signing.BadSignature:
        raise Invalid(_("That page was too old. Check the result, then confirm it again.")) from None


def _onward(request: HttpRequest, slug: str, table: Table) -> HttpResponse:
    counts = _("The result of %(table)s counts.") % {"table": short_table_name(*table.key)}
    messages.success(request, counts if table.settled else _("Your entry is saved."))
    onward = request.GET.get("next", "")
    if onward.startswith("/") and url_has_allowed_host_and_scheme(onward, allowed_hosts=None):
        return redirect(onward)
    return redirect("table-result", slug, *table.key)


def _page(visit: Visit, form: ResultForm) -> dict[str, object]:
    season, table = visit.season, visit.table
    names = dict(zip(table.players, form.names, strict=True))
    game = find_game(visit.actor, table.game) if table.game else None
    rules = GAMES.get(season.game_at(table).game)
    return {
        "league": visit.league,
        "season": season,
        "table": table,
        "sitting": sitting_at(season, table, names),
        "game": game,
        "me": visit.actor.player,
        "seated": visit.seated,
        "judges": visit.judges,
        "staffs": access.staffs(visit.actor, visit.league, table.players),
        "has_spoken": any(report.player == visit.actor.player for report in table.reports),
        "against_scores": not table.forfeited and against_scores(season, table, table.result),
        "may_enter": not entry_refusal(visit.actor, visit.league, table),
        "may_withdraw": not withdrawal_refusal(visit.actor, visit.league, season, table),
        "only_guests": season.guests.issuperset(set(table.players) - {visit.actor.player}),
        "rules": rules if rules and rules.min_seats <= len(names) <= rules.max_seats else None,
        "form": form,
        "versions": [
            (version, signing.dumps(to_plain(version.result), salt=SEEN))
            for version in versions_of(season, table, names)
        ],
        "objections": objections_to(table, names),
        "counts_at": counts_at(season, table),
        "longest_note": limits.NOTE_LENGTH,
    }
