"""A game's page: for a player online, for the scorekeeper of a real table, and for anyone who watches."""

from collections import Counter
from functools import partial

from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.views.decorators.http import require_safe

from games.match import Match
from games.narration import score_words, why_placed
from games.phrases import Names
from tournament import access
from tournament.access import Actor
from tournament.models import League
from tournament.models.secrets import new_secret
from tournament.pages.playing.dialogue import Taps, asking
from tournament.pages.polling import polled_etag, polled_stamp, render_live
from tournament.pages.visitors import actor_of
from tournament.queries.clocks import turn_ends_at
from tournament.queries.floor import floor_mark
from tournament.queries.games import (
    find_game_and_league,
    seat_names,
    sight_of,
    stamp_of,
    stands_at,
    why_no_new_setup,
    why_no_undo,
)
from tournament.queries.leagues import season_of
from tournament.queries.remarks import irregularities_in, why_it_differs
from tournament.queries.repairs import is_contradicted
from tournament.queries.reports import versions_of
from tournament.queries.sittings import sitting_at
from tournament.queries.story import insight_of, since_last_move, story_of
from tournament.state.game import GameState
from tournament.state.rounds import Table
from tournament.state.season import Season


@require_safe
def game_page(request: HttpRequest, id: str) -> HttpResponse:
    # Every phone asks this each second, and finding out who is asking would be most of the work.
    if stands_at(id, polled_stamp(request)):
        return HttpResponseNotModified(headers={"ETag": polled_etag(request), "Cache-Control": "no-store"})
    actor = actor_of(request)
    game, league = find_game_and_league(actor, id)
    stamp = stamp_of(game) if game.live else ""
    # With real cards, or once play is over, the page follows what becomes of the table's result too.
    season = season_of(league) if league and not (game.live and game.online) and not game.detached else None
    table = season.tables.get(game.table_key) if season else None
    edition = game.head, table and (table.outcome, table.reports), floor_mark(league, game)
    page = partial(_page, actor, game, league, season, table, Taps.read(request.GET))
    return render_live(request, "playing/game.html", edition, page, stamp)


def _page(
    actor: Actor, game: GameState, league: League | None, season: Season | None, table: Table | None, taps: Taps | None
) -> dict[str, object]:
    match, names = game.match, seat_names(game)
    # With real cards there is only what the whole table saw.
    sight = sight_of(actor, game) if game.online else None
    seat = sight.seat if sight else None
    keeps_score = game.setup.mode == "table" and access.may_play(actor, game)
    return {
        "game": game,
        "league": league,
        "table": table,
        "rules": match.rules,
        "names": names,
        "seat": seat,
        "view": sight.view if sight else match.view(None),
        "turn_ends_at": turn_ends_at(game) if game.waits_for_a_person else None,
        "keeps_score": keeps_score,
        "may_undo": keeps_score and not why_no_undo(game, table),
        "may_change_setup": keeps_score and game.live and not why_no_new_setup(game, table),
        **_so_far(actor, game, seat, names),
        **(_result(actor, season, table, game, names) if season and table else {}),
        **_choosing(actor, game, seat, names, taps),
    }


def _so_far(actor: Actor, game: GameState, seat: int | None, names: Names) -> dict[str, object]:
    match, story = game.match, story_of(actor, game, seat, names)
    recent = since_last_move(story, seat)
    return {
        "story": story,
        "recent": recent,
        "last_deal": next((chapter for chapter in reversed(story) if chapter.outcome), None),
        "last_deal_is_news": not match.deal_open or any(not move.step.before.deal_open for move in recent),
        "findings": [finding.words(names) for finding in match.findings],
        "just_flagged": game.steps and match.findings != game.steps[-1].before.findings,
        "contradicted": is_contradicted(match),
        "irregularities": irregularities_in(game, names),
        **(_ending(match, names) if match.finished else {}),
    }


def _ending(match: Match, names: Names) -> dict[str, object]:
    tallies = (score_words(match, seat) for seat in match.table.seats)
    rows = zip(match.places, names, match.scores, tallies, strict=True)
    return {"podium": sorted(rows, key=lambda row: row[0]), "why_placed": why_placed(match, names)}


def _result(actor: Actor, season: Season, table: Table, game: GameState, names: Names) -> dict[str, object]:
    """What has been said of the table's result, or counts for it, apart from the record."""
    players = dict(zip(map(season.now_known_as, game.setup.players), names, strict=True))
    differs = why_it_differs(season, table, game)
    return {
        "me": actor.player,
        "versions": versions_of(season, table, players) if game.live else [],
        "objectors": [players[report.player] for report in table.reports if report.result is None],
        "has_reported": any(report.player == actor.player for report in table.reports),
        "differs": differs,
        "sitting": sitting_at(season, table, players)
        if table.result and (differs or not game.match.finished)
        else None,
    }


def _choosing(actor: Actor, game: GameState, seat: int | None, names: Names, taps: Taps | None) -> dict[str, object]:
    opening, insight = Taps.opening(game), insight_of(actor, game, seat, names)
    asked = asking(actor, game, taps if taps and taps.seq == game.seq else opening, names)
    hand = insight.hand if insight else ()
    return {
        "insight": insight,
        "hand": [game.match.rules.rulebook.card(face) for face in hand],
        "asked": asked,
        "choosing_from_hand": asked and Counter(asked.cards) == Counter(hand),
        "overtaken": taps and taps.seq != game.seq and len(taps.answers) > len(opening.answers),
        "key": new_secret(),
    }
