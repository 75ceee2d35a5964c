"""What would explain a record that the referee has flagged, and taking one of those repairs up."""

from dataclasses import dataclass

import msgspec
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.finding import move_number
from games.phrases import Names
from games.repair_words import Where, describe, groups, verdict
from games.repairs import Repairs
from tournament import access, limits
from tournament.access import Actor
from tournament.actions.corrections import make_repair
from tournament.errors import Invalid
from tournament.models import League
from tournament.names import tidy
from tournament.pages.parameters import posted_number
from tournament.pages.refusals import refusals_as_messages
from tournament.pages.visitors import actor_of
from tournament.queries.disputes import remarks_on
from tournament.queries.games import find_game_and_league, seat_names, why_no_correction
from tournament.queries.leagues import season_of
from tournament.queries.repairs import RefereeBusy, Slip, is_contradicted, repairs_of, repairs_of_upload
from tournament.state.game import GameState

GROUPS_AT_A_GLANCE, GROUPS_FOR_A_FILE, GROUPS_ON_A_PAGE = 3, 10, 40
CHOICES_IN_A_GROUP = 60


@dataclass(frozen=True)
class Suggestion:
    """Repairs that differ only in detail."""

    words: str
    outcome: str
    """Empty where all repairs give the same scores."""
    choices: list[tuple[str, str]]
    """What a form sends for each, and its words."""


@dataclass(frozen=True)
class Explanation:
    verdict: str
    agree: bool = False
    suggestions: tuple[Suggestion, ...] = ()
    more: int = 0


def in_words(found: Repairs, names: Names, most: int, where: Where = move_number) -> Explanation:
    alike, differ = groups(found, names, where), len({repair.scores for repair in found.repairs}) > 1
    suggestions = (
        Suggestion(
            group.words,
            group.outcome if differ else "",
            [
                (msgspec.json.encode(Slip.of(repair)).decode(), describe(found, repair, names))
                for repair in group.repairs[:CHOICES_IN_A_GROUP]
            ],
        )
        for group in alike[:most]
    )
    return Explanation(verdict(found, names), bool(alike) and found.agree, tuple(suggestions), len(alike[most:]))


def offered(
    actor: Actor, game: GameState, league: League | None, dispute: int | None = None, most: int = GROUPS_AT_A_GLANCE
) -> dict[str, object]:
    """The context of judging/parts/repairs.html. A ruling closes that `dispute`, or else the table's oldest."""
    if not is_contradicted(game.match):
        return {}
    try:
        explanation = in_words(repairs_of(game), seat_names(game), most)
    except RefereeBusy as busy:
        explanation = Explanation(str(busy))
    season = season_of(league) if league and not game.detached else None
    table = season.tables.get(game.table_key) if season else None
    waiting = [it.number for it in season.disputes_at(table) if it.open] if season and table else []
    rules_on_it = league is not None and table is not None and access.judges(actor, league)
    corrects = access.may_play(actor, game) and not why_no_correction(game, table, len(game.steps))
    return {
        "explanation": explanation,
        "rules_on_it": rules_on_it,
        "corrects": corrects and not rules_on_it,
        "closes": dispute if dispute in waiting else min(waiting, default=None),
    }


def for_a_file(data: bytes) -> Explanation | None:
    """What would explain a record of real cards that was refused. Nothing is stored, so lines are the file's own."""
    try:
        found = repairs_of_upload(data)
    except RefereeBusy as busy:
        return Explanation(str(busy))
    if not (found and found.header and found.fault):
        return None
    names = [tidy(name)[: limits.NAME_LENGTH] for name in found.header.players]
    return in_words(found, names, GROUPS_FOR_A_FILE, lambda line: _("line %(number)s") % {"number": line})


def posted_slip(request: HttpRequest) -> Slip:
    try:
        return msgspec.json.decode(request.POST.get("repair", ""), type=Slip)
    except (ValueError, RecursionError):
        raise Invalid(_("Choose one of the referee's repairs."), "repair") from None


def repairs(request: HttpRequest, id: str) -> HttpResponse:
    actor = actor_of(request)
    game, league = find_game_and_league(actor, id)
    if request.method == "POST":
        with refusals_as_messages(request):
            make_repair(actor, id, posted_number(request, "seq") or 0, posted_slip(request))
            messages.success(request, _("The record is corrected. Its replay shows what was changed."))
        return redirect("game", id)
    context = {"game": game, "league": league, "remarks": remarks_on(game)}
    return render(request, "judging/repairs.html", context | offered(actor, game, league, most=GROUPS_ON_A_PAGE))
