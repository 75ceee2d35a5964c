"""Games, online and with real cards."""

from typing import Annotated

from django.http import HttpResponse
from rest_framework.request import Request

from api.endpoint import Created, Download
from api.paging import Page, page_of_rows
from api.shapes import games as shapes
from api.shapes.base import Upload
from api.shapes.previews import AttachmentPreview
from tournament.access import Actor
from tournament.actions import games
from tournament.files import records
from tournament.http.downloads import as_download
from tournament.models import Game, League
from tournament.queries.games import find_game, friendly_games, game_at, league_games, viewer_for
from tournament.queries.leagues import season_of
from tournament.queries.people import occupants_of
from tournament.state.game import GameState

JSON_LINES = "application/x-ndjson"


def list_league_games(request: Request, league: League, query: shapes.LeagueGamesQuery) -> Page[shapes.GameSummary]:
    """A league's games, by round and table."""
    filters = {name: value for name, value in (("status", query.status), ("round", query.round)) if value}
    rows = league_games(league).filter(**filters)
    if query.player:
        season = season_of(league)
        kept = season.now_known_as(query.player)
        seated = rows.values_list("pk", "players")
        rows = rows.filter(pk__in=[pk for pk, players in seated if kept in map(season.now_known_as, players)])
    return page_of_rows(request, query, rows, ["round", "table"], _summaries)


def list_friendly_games(request: Request, actor: Actor, query: shapes.GamesQuery) -> Page[shapes.GameSummary]:
    """The friendly games that you started, newest first."""
    rows = friendly_games(actor).filter(status=query.status) if query.status else friendly_games(actor)
    return page_of_rows(request, query, rows, ["-started_at"], _summaries)


def start_game(actor: Actor, body: shapes.NewGame) -> Created[shapes.Game]:
    """Start a friendly game.

    It is outside any league. Its maker may act for every seat, and anyone who has its id may watch.
    """
    game = games.start_friendly(actor, body.game, body.mode, body.players, body.options, bots=body.bots)
    return shapes.Game.of(actor, game)


def start_scorekeeping(
    actor: Actor, league: League, round: int, table: int, body: shapes.Scorekeeping
) -> Created[shapes.Game]:
    """Start recording a table that plays with real cards.

    For the table's players, judges and organisers. If someone has already started, this gives their game.
    """
    game = games.start_scorekeeping(actor, league, round, table, body.order, body.options)
    return get_game(actor, find_game(actor, game))


def get_game(actor: Actor, game: GameState) -> shapes.Game:
    """A game, with what you may see and the moves that you may make.

    If you hold several seats, `view` is that of the seat to move.
    """
    return shapes.Game.of(actor, game)


def get_state(actor: Actor, game: GameState, query: shapes.StateQuery) -> shapes.State:
    """A game at one event, as one seat knew it.

    While a deal is being played, you may look at it only from your own seat or the public's.
    """
    then = game_at(game, game.seq if query.at is None else query.at)
    view = then.match.view(viewer_for(actor, game, then.seq, shapes.viewer(query.seat)))
    names, ids = shapes.by_seat(game.setup.players, occupants_of(game.setup.players))
    return shapes.State(then.seq, view["seat"], then.status, names, ids, then.match.scores, view)


def get_record(game: GameState) -> Annotated[HttpResponse, Download((JSON_LINES,))]:
    """A game's record, as JSON Lines.

    It stops before any deal that is still being played online.
    """
    return as_download(records.record_filename(game), JSON_LINES, records.export_record(game))


def upload_record(actor: Actor, body: Upload) -> Created[shapes.Game]:
    """Upload a record, as a friendly game."""
    return get_game(actor, records.upload_record(actor, body.file))


def attach_record(actor: Actor, league: League, round: int, table: int, body: Upload) -> Created[shapes.Game]:
    """Upload a record, as a table's game."""
    return get_game(actor, records.attach_record(actor, league, round, table, body.file))


def preview_attachment(actor: Actor, league: League, round: int, table: int, body: Upload) -> AttachmentPreview:
    """See what uploading a record as a table's game would do.

    Nothing is saved.
    """
    return AttachmentPreview.of(records.preview_attachment(actor, league, round, table, body.file))


def _summaries(rows: list[Game]) -> list[shapes.GameSummary]:
    occupants = occupants_of({player for row in rows for player in row.players})
    return [shapes.GameSummary.of(row, occupants) for row in rows]
