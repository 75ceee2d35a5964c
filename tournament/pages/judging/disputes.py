"""Raising a dispute, answering it, and the lists of what waits for a judge."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from tournament import access
from tournament.access import Actor
from tournament.actions.disputes import answer_dispute, open_dispute
from tournament.competition.format import OTHER_GAME
from tournament.pages.judging import repairs
from tournament.pages.judging.forms import AnswerForm, DisputeForm
from tournament.pages.parameters import number_in
from tournament.pages.polling import render_live
from tournament.pages.refusals import refusals_on
from tournament.pages.visitors import actor_of
from tournament.queries import disputes, replays
from tournament.queries.floor import calls_for_judge
from tournament.queries.games import game_of, seat_names
from tournament.queries.leagues import find_dispute, find_league, find_table, season_of
from tournament.queries.people import names_of
from tournament.queries.remarks import doubts_about, irregularities_in
from tournament.queries.repairs import other_counts_in
from tournament.queries.sittings import sitting_at
from tournament.state.game import GameState, Step
from tournament.state.loading import load_game

RULINGS_ON_A_PAGE = 20


@require_safe
def queue(request: HttpRequest) -> HttpResponse:
    actor = actor_of(request)
    calls = calls_for_judge(actor)

    def page() -> dict[str, object]:
        matters = disputes.judges_queue(actor)
        flagged = {matter.league for matter in matters if matter.remarks}
        counts = [(league, other_counts_in(league, season_of(league))) for league in flagged]
        return {"calls": calls, "matters": matters, "counts": counts}

    disputed = access.judged_leagues(actor).filter(summary__open_disputes__gt=0).order_by("pk")
    return render_live(request, "judging/queue.html", (calls, list(disputed.values_list("summary__revision"))), page)


@require_safe
def league_disputes(request: HttpRequest, slug: str) -> HttpResponse:
    actor = actor_of(request)
    league = find_league(actor, slug)
    season = season_of(league)
    page = Paginator(list(reversed(season.rulings.values())), RULINGS_ON_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "league": league,
        "zone": season.settings.calendar.zone,
        "matters": disputes.matters_in(actor, [league]),
        "decisions": disputes.decisions_of(list(page)),
        "page": page,
        "other_counts": other_counts_in(league, season) if access.judges(actor, league) else [],
    }
    return render(request, "judging/disputes.html", context)


def new_dispute(request: HttpRequest, slug: str, round: int, table: int) -> HttpResponse:
    actor = actor_of(request)
    league = find_league(actor, slug)
    season = season_of(league)
    found = find_table(season, round, table)
    access.require_seat_or_judge(actor, league, found.players)
    moves = replays.standing_moves(actor, game_of(found))
    form = DisputeForm(moves, request.POST if request.method == "POST" else None, number_in(request, "move"))
    if form.is_valid():
        with refusals_on(form):
            said = form.cleaned_data
            number = open_dispute(actor, league, round, table, said["reason"], said.get("move") or None)
            messages.success(request, _("Your dispute is with the judges."))
            return redirect("dispute", slug, number)
    sitting = sitting_at(season, found, names_of(found.players))
    context = {"league": league, "table": found, "sitting": sitting, "me": actor.player, "form": form}
    return render(request, "judging/new_dispute.html", context | {"tab": "league-disputes"})


def dispute(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    actor = actor_of(request)
    league = find_league(actor, slug)
    form = AnswerForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_on(form):
            answer_dispute(actor, league, number, form.cleaned_data["text"])
            messages.success(request, _("Your answer is added."))
            return redirect("dispute", slug, number)
    season = season_of(league)
    case = disputes.case_of(actor, league, season, find_dispute(season, number))
    game = load_game(case.dispute.game) if case.step and case.dispute.game else game_of(case.table)
    context = {
        "league": league,
        "season": season,
        "zone": season.settings.calendar.zone,
        "case": case,
        "dispute": case.dispute,
        "table": case.table,
        "sitting": sitting_at(season, case.table, names_of(case.table.players)),
        "me": actor.player,
        "decisions": disputes.decisions_of(season.rulings_at(case.table)),
        "form": form,
        "keeps_records": season.game_at(case.table).game != OTHER_GAME,
    }
    if game:
        context |= _evidence(actor, game, case.step)
    if game and not game.detached:
        context |= repairs.offered(actor, game, league, number) | {"doubts": doubts_about(season, case.table, game)}
    return render(request, "judging/dispute.html", context)


def _evidence(actor: Actor, game: GameState, step: Step | None) -> dict[str, object]:
    """The disputed move with the rest of its deal or, when the result is disputed, how the game ended."""
    viewer, shown = replays.usual_viewer(actor, game), step or next(reversed(game.steps), None)
    remarks = disputes.remarks_on(game)
    return {
        "game": game,
        "rules": game.opening.rules,
        "names": seat_names(game),
        "remarks": remarks,
        "irregularities": irregularities_in(game, seat_names(game)),
        "clashing": disputes.clashing(remarks),
        "moment": replays.moment_of(actor, game, shown, viewer),
        "passages": list(replays.passages_of(actor, game, viewer, shown.match.deals if shown else 0)),
        "seq": step and step.seq,
    }
