"""Looking a draft over, changing it and publishing it."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from tournament.actions import drafts, finals, night, rounds
from tournament.errors import Invalid
from tournament.pages.organising.desk import Desk, host_desk_of
from tournament.pages.parameters import posted_number, posted_numbers
from tournament.pages.refusals import refusals_as_messages
from tournament.queries.drafts import review_draft
from tournament.queries.table_games import titles_of


@require_safe
def review(request: HttpRequest, slug: str) -> HttpResponse:
    desk = host_desk_of(request, slug)
    if (seen := review_draft(desk.actor, desk.league, desk.season)) is None:
        return redirect("night", slug)
    names, draft, game = desk.names, seen.draft, desk.season.next_game
    page = {
        "draft": draft,
        "played": game and titles_of(desk.league, [game])[game],
        "tables": [
            {
                "seats": [(player, names[player], desk.season.held.get(player)) for player in players],
                "repeats": [(names[one], names[other]) for one, other, _times in seen.repeats if one in players],
            }
            for players in draft.seating.tables
        ],
        "byes": [(player, names[player], None) for player in draft.seating.byes],
        "repeats": len(seen.repeats),
        "together": [[names[player] for player in pair] for pair in seen.wishes.together],
        "misplaced": [(names[player], table) for player, table in seen.wishes.misplaced],
        "arrived": sorted(names[player] for player in seen.arrived),
        "left": sorted(names[player] for player in seen.left),
        "away": sorted(names[player] for player in seen.away),
        "left_out": [names[player] for player in (draft.cut.left_out if draft.cut else ())],
        "unfinished": seen.unfinished,
        "draws": [[names[player] for player in drawn] for drawn in (draft.cut.drawn if draft.cut else ())],
    }
    return render(request, "organising/draft.html", desk.context | page)


@require_POST
def make(request: HttpRequest, slug: str) -> HttpResponse:
    desk = host_desk_of(request, slug)
    with refusals_as_messages(request):
        if "discard" in request.POST:
            drafts.discard_draft(desk.actor, desk.league)
        elif round := posted_number(request, "reseat"):
            seated = finals.reseat_finals(desk.actor, desk.league, round)
            messages.success(request, _("The new seats are published.") if seated else _("That round is called off."))
        else:
            drafts.draft_round(desk.actor, desk.league, finals="finals" in request.POST)
            return redirect("draft", slug)
    return redirect("night", slug)


@require_POST
def publish(request: HttpRequest, slug: str) -> HttpResponse:
    desk = host_desk_of(request, slug)
    with refusals_as_messages(request):
        number = rounds.publish_round(desk.actor, desk.league, posted_number(request, "draft"))
        messages.success(request, _("Round %(round)s is published.") % {"round": number})
        return redirect("night", slug)
    return redirect("draft", slug)


@require_POST
def edit(request: HttpRequest, slug: str) -> HttpResponse:
    desk = host_desk_of(request, slug)
    with refusals_as_messages(request), transaction.atomic():
        _edit(desk, request)
    return redirect("draft", slug)


def _edit(desk: Desk, request: HttpRequest) -> None:
    actor, league = desk.actor, desk.league
    seating = drafts.current_draft(desk.season, seen := posted_number(request, "draft")).seating
    match request.POST.get("do"), posted_numbers(request, "picked"):
        case "swap", [one, other]:
            drafts.swap_players(actor, league, one, other, draft=seen)
        case "apart", [one, other]:
            drafts.part_players(actor, league, one, other, draft=seen)
        case "hold", [player]:
            table = next((number for number, players in enumerate(seating.tables, 1) if player in players), None)
            night.hold_at_table(actor, league, player, None if desk.season.held.get(player) == table else table)
        case "bye", [player]:
            drafts.grant_bye(actor, league, player)
        case None, [player]:
            drafts.move_player(actor, league, player, posted_number(request, "table") or 0, draft=seen)
        case _:
            raise Invalid(_("Choose two players to swap or keep apart, or one to move, hold or give a bye."))
