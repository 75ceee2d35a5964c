"""The replay of a game. Each move has an address of its own; judging.js only fetches the parts that change."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.steps import Viewer
from tournament import access
from tournament.access import Actor
from tournament.models import League
from tournament.pages.addresses import full_address
from tournament.pages.judging import repairs
from tournament.pages.parameters import number_in
from tournament.pages.visitors import actor_of
from tournament.queries import disputes, replays
from tournament.queries.games import find_game, league_of, seat_names
from tournament.queries.leagues import find_table, season_of
from tournament.queries.people import names_of
from tournament.queries.remarks import doubts_about, irregularities_in, upload_checks, why_it_differs
from tournament.queries.sittings import sitting_at
from tournament.state.game import GameState, Step

PUBLIC = "public"


@require_safe
@never_cache
def replay(request: HttpRequest, id: str) -> HttpResponse:
    actor = actor_of(request)
    game = find_game(actor, id)
    viewer, remarks = _viewer(request, actor, game), disputes.remarks_on(game)
    step = _step(request, game, remarks[0].steps[-1] if remarks else next(iter(game.steps), None))
    moment = replays.moment_of(actor, game, step, viewer)
    seq, seat = step.seq if step else game.first.seq, PUBLIC if viewer is None else viewer
    league = league_of(game)
    context = _at_the_table(actor, game, league, seq) | {
        "game": game,
        "rules": game.opening.rules,
        "names": seat_names(game),
        "moment": moment,
        "seq": seq,
        "seat": seat,
        "held_back": moment.viewer != viewer,
        "remarks": remarks,
        "link": full_address(request, f"{request.path}?at={seq}&seat={seat}"),
    }
    if "part" in request.GET:
        return render(request, "judging/replay/parts.html", context)
    passages = list(replays.passages_of(actor, game, viewer))
    context |= {"passages": passages, "clashing": disputes.clashing(remarks), "stops": _stops(game, passages, seq)}
    context |= {"irregularities": irregularities_in(game, seat_names(game)), "checks": upload_checks(game)}
    return render(
        request, "judging/replay.html", context | repairs.offered(actor, game, league) | _doubts(game, league)
    )


def _viewer(request: HttpRequest, actor: Actor, game: GameState) -> Viewer:
    asked = request.GET.get("seat")
    if not asked:
        return replays.usual_viewer(actor, game)
    return "all" if asked == "all" else None if asked == PUBLIC else number_in(request, "seat")


def _step(request: HttpRequest, game: GameState, otherwise: Step | None) -> Step | None:
    """Links name an event, which no ruling can renumber. The slider names a move's number."""
    seq, number = number_in(request, "at"), number_in(request, "number")
    if number is not None:
        return next(reversed(game.steps[:number]), None)
    return otherwise if seq is None else replays.step_for(game, seq)


def _stops(game: GameState, passages: list[replays.Passage], seq: int) -> dict[str, int]:
    """The event that each button leads to. They pass over struck lines, unless the reader is among them."""
    walked = (passage for passage in passages if seq in game.struck or not passage.struck)
    seqs = [game.first.seq, *(told.step.seq for passage in walked for told in passage.moves)]
    at = seqs.index(seq)
    return {
        "first": game.first.seq,
        "previous": seqs[max(at - 1, 0)],
        "next": seqs[min(at + 1, len(seqs) - 1)],
        "last": game.steps[-1].seq if game.steps else game.first.seq,
    }


def _doubts(game: GameState, league: League | None) -> dict[str, object]:
    if league is None or game.detached:
        return {}
    season = season_of(league)
    table = find_table(season, *game.table_key)
    differs = why_it_differs(season, table, game)
    sitting = sitting_at(season, table, names_of(table.players)) if differs else None
    return {"doubts": doubts_about(season, table, game), "differs": differs, "sitting": sitting}


def _at_the_table(actor: Actor, game: GameState, league: League | None, seq: int) -> dict[str, object]:
    if league is None:
        return {}
    season = season_of(league)
    table = find_table(season, *game.table_key)
    raised = [dispute for dispute in season.disputes_at(table) if dispute.move is None or dispute.game == game.id]
    return {
        "league": league,
        "table": table,
        "zone": season.settings.calendar.zone,
        "disputes": raised,
        "disputed": {dispute.move for dispute in raised if dispute.open},
        "open_dispute": next((dispute for dispute in raised if dispute.open and dispute.move == seq), None),
        "decisions": disputes.decisions_of(season.rulings_at(table)),
        "has_a_say": not game.detached and access.sits_or_judges(actor, league, table.players),
        "may_rule": access.judges(actor, league),
    }
