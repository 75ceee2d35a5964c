"""Ruling, a page at a time: the table, the kind, the terms, the preview. The address holds what is settled so far."""

from dataclasses import dataclass, replace

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.questions import Question
from tournament import access
from tournament.access import Actor
from tournament.actions.rulings import Preview, StalePreview, make_ruling, preview_ruling, with_its_table
from tournament.errors import Refusal
from tournament.models import League
from tournament.pages.judging.previews import in_words
from tournament.pages.judging.ruling_forms import completed, ruling_form
from tournament.pages.parameters import number_in
from tournament.pages.refusals import refusals_on
from tournament.pages.visitors import actor_of
from tournament.queries import disputes, replays
from tournament.queries.games import find_move, game_of, seat_names
from tournament.queries.leagues import find_league, find_ruling, find_table, season_of
from tournament.queries.people import names_of
from tournament.queries.sittings import sitting_at
from tournament.state.game import GameState
from tournament.state.rounds import Table
from tournament.state.ruling_kinds import KINDS, REVERSE, Kind, Proposal, Uphold
from tournament.state.season import Season


@dataclass(frozen=True)
class Hearing:
    request: HttpRequest
    league: League
    season: Season
    table: Table | None
    game: GameState | None
    kind: Kind | None
    begun: Proposal

    @property
    def actor(self) -> Actor:
        return actor_of(self.request)

    def show(self, template: str, **context: object) -> HttpResponse:
        table = self.table
        sitting = table and sitting_at(self.season, table, names_of(table.players))
        earlier = disputes.decisions_of(self.season.rulings_at(table)) if table else []
        shared = {
            "sitting": sitting,
            "earlier": earlier,
            "me": self.actor.player,
            "zone": self.season.settings.calendar.zone,
        }
        return render(self.request, template, vars(self) | shared | {"tab": "league-disputes"} | context)


def new_ruling(request: HttpRequest, slug: str) -> HttpResponse:
    hearing = _hearing(request, find_league(actor_of(request), slug))
    if hearing.kind is None:
        kinds = [kind for kind in KINDS.values() if _fits(kind, hearing.table, hearing.game)]
        return hearing.show("judging/ruling/kind.html", kinds=kinds, remarks=disputes.remarks_on(hearing.game))
    if "line" in hearing.kind.fields and hearing.game:
        return _correct(hearing, hearing.game)
    if hearing.kind is REVERSE:
        undone = disputes.decisions_of([find_ruling(hearing.season, hearing.begun.ruling or 0)])
        return _decide(hearing, hearing.begun, decisions=undone)
    return _decide(hearing, hearing.begun)


def _hearing(request: HttpRequest, league: League) -> Hearing:
    access.require_judge(actor_of(request), league)
    season = season_of(league)
    dispute, round, number, move, player, ruling = (
        number_in(request, key) for key in ("dispute", "round", "table", "move", "player", "ruling")
    )
    asked = request.GET.get("kind") or (REVERSE.id if ruling else None)
    begun = Proposal(asked or Uphold.id, "", dispute, round, number, move, player=player)
    begun = replace(begun, ruling=ruling) if begun.of_kind is REVERSE else begun
    begun = with_its_table(season, begun)
    table = None if begun.round is None or begun.table is None else find_table(season, begun.round, begun.table)
    game = game_of(table) if table else None
    offered = asked and (begun.of_kind is REVERSE or _fits(begun.of_kind, table, game))
    return Hearing(request, league, season, table, game, begun.of_kind if offered else None, begun)


def _fits(kind: Kind, table: Table | None, game: GameState | None) -> bool:
    try:
        kind.check(table, game)
    except Refusal:
        return False
    return True


def _correct(hearing: Hearing, game: GameState) -> HttpResponse:
    """The right move is put together by taps, as a scorekeeper would have entered it."""
    query, move = hearing.request.GET, hearing.begun.move
    if move is None or game.step_at(move) is None or "choose" in query:
        return hearing.show("judging/ruling/move.html", moves=replays.standing_moves(hearing.actor, game))
    step, names = find_move(game, move), seat_names(game)
    recorded = replays.tell(hearing.actor, game, step, "all", names)
    found = None if "strike" in query else replays.correction_of(step, query.getlist("answer"), names)
    if isinstance(found, Question):
        return hearing.show("judging/ruling/question.html", recorded=recorded, question=found)
    instead = found and replays.tell_instead(step, found, names)
    return _decide(hearing, replace(hearing.begun, line=found), recorded=recorded, instead=instead)


def _decide(hearing: Hearing, begun: Proposal, **context: object) -> HttpResponse:
    request, table = hearing.request, hearing.table
    names = names_of(table.players if table else hearing.season.players)
    moves = replays.standing_moves(hearing.actor, hearing.game if begun.of_kind.fields == ("move",) else None)
    low_wins = table is not None and hearing.season.game_at(table).low_wins
    form = ruling_form(
        begun, table, names, moves, request.POST if request.method == "POST" else None, low_wins=low_wins
    )
    if form.is_valid():
        with refusals_on(form):
            proposal = completed(begun, form)
            try:
                if token := request.POST.get("token"):
                    return _ruled(hearing, make_ruling(hearing.actor, hearing.league, proposal, token))
                preview = preview_ruling(hearing.actor, hearing.league, proposal)
            except StalePreview as stale:
                preview, context["stale"] = stale.preview, str(stale)
            context["effect"] = in_words(hearing.actor, hearing.season, hearing.game, preview)
    return hearing.show("judging/ruling/terms.html", form=form, **context)


def _ruled(hearing: Hearing, done: Preview) -> HttpResponse:
    words = _("Ruling %(number)s is reversed.") if hearing.kind is REVERSE else _("Ruling %(number)s is made.")
    messages.success(hearing.request, words % {"number": done.ruling})
    slug, dispute = hearing.league.slug, done.terms.dispute
    return redirect("dispute", slug, dispute) if dispute else redirect("league-disputes", slug)
