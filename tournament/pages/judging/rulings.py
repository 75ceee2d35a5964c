"""Ruling, a page at a time: the table, the kind, the terms, the preview. The address holds what is settled so far."""

import json
from dataclasses import dataclass, replace

import msgspec
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.lines import Line
from games.match import Match
from games.prompts import IRREGULAR
from games.questions import Question
from tournament import access, limits
from tournament.access import Actor
from tournament.actions.rulings import Preview, StalePreview, make_ruling, preview_ruling, with_its_table
from tournament.errors import Invalid, Refusal, Stale
from tournament.models import League
from tournament.pages.judging import repairs
from tournament.pages.judging.previews import in_words
from tournament.pages.judging.ruling_forms import completed, open_disputes, ruling_form
from tournament.pages.parameters import number_in, posted_number
from tournament.pages.playing.dialogue import MOST_ANSWERS
from tournament.pages.refusals import refusals_as_messages, refusals_on
from tournament.pages.visitors import actor_of
from tournament.queries import disputes, replays
from tournament.queries.games import game_of, position_after, seat_names
from tournament.queries.leagues import find_league, find_ruling, find_table, season_of
from tournament.queries.people import names_of
from tournament.queries.repairs import check_repair, ruling_for
from tournament.queries.sittings import sitting_at
from tournament.state.game import GameState
from tournament.state.rounds import Table, is_logged
from tournament.state.ruling_kinds import KINDS, REVERSE, Kind, Proposal, Uphold
from tournament.state.season import Season

DAYS_IN_A_LIST = 400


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
            "open_disputes": [] if self.begun.dispute else open_disputes(self.season, table),
            "me": self.actor.player,
            "zone": self.season.settings.calendar.zone,
        }
        return render(self.request, template, vars(self) | shared | {"tab": "league-disputes"} | context)


def new_ruling(request: HttpRequest, slug: str) -> HttpResponse:
    hearing = _hearing(request, find_league(actor_of(request), slug))
    kind, game = hearing.kind, hearing.game
    if game and "repair" in request.POST:
        return _repair(hearing, game)
    if kind is None:
        return _choose_kind(hearing)
    if game and "line" in kind.fields:
        return _insert(hearing, game) if kind.inserts else _correct(hearing, game)
    if kind is REVERSE:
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


def _choose_kind(hearing: Hearing) -> HttpResponse:
    rounds = [round.number for round in hearing.season.rounds_in_order()]
    return hearing.show(
        "judging/ruling/kind.html",
        kinds=[kind for kind in KINDS.values() if _fits(kind, hearing.table, hearing.game)],
        remarks=disputes.remarks_on(hearing.game),
        days=rounds[::-1][:DAYS_IN_A_LIST] if any(map(is_logged, rounds)) else [],
        **(repairs.offered(hearing.actor, hearing.game, hearing.league, hearing.begun.dispute) if hearing.game else {}),
    )


def _repair(hearing: Hearing, game: GameState) -> HttpResponse:
    """One of the referee's suggestions comes with its terms and a reason, and so goes straight to the preview."""
    request = hearing.request
    with refusals_as_messages(request):
        if posted_number(request, "seq") != game.seq:
            raise Stale(_("The record has changed since the referee suggested that. Look again."))
        slip = repairs.posted_slip(request)
        check_repair(game, slip)
        if proposal := ruling_for(game, slip):
            begun = replace(proposal, dispute=hearing.begun.dispute)
            carried = {key: request.POST[key] for key in ("repair", "seq")}
            return _decide(replace(hearing, kind=begun.of_kind, begun=begun), begun, carried=carried)
    return redirect("replay", game.id)


def _correct(hearing: Hearing, game: GameState) -> HttpResponse:
    query, step = hearing.request.GET, game.step_at(hearing.begun.move or 0)
    if step is None or "choose" in query:
        return hearing.show("judging/ruling/move.html", moves=replays.standing_moves(hearing.actor, game))
    recorded = replays.tell(hearing.actor, game, step, "all", seat_names(game))
    if "strike" in query:
        return _decide(hearing, hearing.begun, recorded=recorded)
    return _tap_in(hearing, game, step.before, recorded=recorded)


def _insert(hearing: Hearing, game: GameState) -> HttpResponse:
    after = number_in(hearing.request, "after")
    if after is None or not (after == game.first.seq or game.step_at(after)):
        moves = replays.standing_moves(hearing.actor, game)
        gaps = list(zip([game.first.seq, *(step.seq for step in game.steps)], [*moves, None], strict=True))
        return hearing.show("judging/ruling/gap.html", gaps=gaps[:-1] if game.match.finished else gaps)
    start = position_after(game, after)
    following = next(
        (replays.tell(hearing.actor, game, it, None, seat_names(game)) for it in game.steps[start.lines :]), None
    )
    return _tap_in(replace(hearing, begun=replace(hearing.begun, move=after)), game, start, following=following)


def _tap_in(hearing: Hearing, game: GameState, start: Match, **context: object) -> HttpResponse:
    """The new moves are put together by taps, as a scorekeeper would have entered them."""
    query, names = hearing.request.GET, seat_names(game)
    lines = _lines_in(query)
    so_far, match = replays.tell_new(start, lines, names)
    found = replays.line_after(match, query.getlist("answer")[:MOST_ANSWERS], names)
    if isinstance(found, Question):
        kept = [(key, value) for key, values in query.lists() if key != "answer" for value in values]
        context |= {"question": found, "instead": so_far, "kept": kept, "irregular": IRREGULAR}
        return hearing.show("judging/ruling/question.html", **context)
    lines += [found] if found else []
    instead, match = replays.tell_new(start, lines, names)
    has_room = found and len(lines) < limits.LINES_IN_A_CORRECTION
    goes_on = has_room and isinstance(replays.line_after(match, (), names), Question)
    context |= {"instead": instead, "one_more": [json.dumps(line) for line in lines] if goes_on else []}
    return _decide(hearing, replace(hearing.begun, lines=tuple(lines)), **context)


def _lines_in(query: QueryDict) -> list[Line]:
    """Those that are complete already, where a correction takes several."""
    try:
        return [msgspec.json.decode(text, type=Line) for text in query.getlist("line")[: limits.LINES_IN_A_CORRECTION]]
    except (ValueError, RecursionError):
        raise Invalid(_("That address does not hold a move. Enter it again."), "line") from None


def _decide(hearing: Hearing, begun: Proposal, **context: object) -> HttpResponse:
    request, season = hearing.request, hearing.season
    moves = replays.standing_moves(hearing.actor, hearing.game if begun.of_kind.rewinds else None)
    data = request.POST if request.method == "POST" else None
    form = ruling_form(begun, season, hearing.table, hearing.game, moves, data)
    if form.is_valid():
        with refusals_on(form):
            proposal = completed(begun, form)
            try:
                if token := request.POST.get("token"):
                    return _ruled(hearing, make_ruling(hearing.actor, hearing.league, proposal, token))
                preview = preview_ruling(hearing.actor, hearing.league, proposal)
            except StalePreview as stale:
                preview, context["stale"] = stale.preview, str(stale)
            context["effect"] = in_words(hearing.actor, season, hearing.game, preview)
    return hearing.show("judging/ruling/terms.html", form=form, **context)


def _ruled(hearing: Hearing, done: Preview) -> HttpResponse:
    words = _("Ruling %(number)s is reversed.") if hearing.kind is REVERSE else _("Ruling %(number)s is made.")
    messages.success(hearing.request, words % {"number": done.ruling})
    slug, dispute = hearing.league.slug, done.terms.dispute
    return redirect("dispute", slug, dispute) if dispute else redirect("league-disputes", slug)
