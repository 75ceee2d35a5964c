from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Annotated, Literal, Self, cast

from msgspec import Meta

from api.paging import Paging
from api.shapes.base import Body, Line, Number, Options, PlayerIds, Query, Shape, View, Whole, about
from games import finding, irregular
from games.lines import Mode
from games.registry import GAMES
from games.steps import Viewer
from tournament import models
from tournament.access import Actor
from tournament.queries.clocks import turn_ends_at
from tournament.queries.games import league_of, sight_of
from tournament.queries.people import Occupant, occupants_of
from tournament.queries.remarks import irregularities_in, upload_checks
from tournament.state.game import GameState, GameStatus

GameId = Annotated[str, Meta(extra_json_schema={"enum": [*GAMES]})]
Names = Annotated[tuple[str, ...], about("Names, by seat.")]
Ids = Annotated[tuple[int | None, ...], about("Ids, by seat. Null for a guest in a friendly game.")]
Seq = Annotated[Whole, about("The game's `seq` as you last saw it.")]
Seat = Annotated[
    str,
    Meta(pattern="^([0-9]{1,2}|all|public)$", description="Whose view: a seat, counted from 0, `all` or `public`."),
]


class GamesQuery(Paging, frozen=True):
    status: GameStatus | None = None


class LeagueGamesQuery(GamesQuery, frozen=True):
    round: Number | None = None
    player: Number | None = None


class MovesQuery(Paging, frozen=True):
    seat: Seat = "public"


class StateQuery(Query, frozen=True):
    at: Annotated[Whole | None, about("The `seq` of an event. Without it, the latest.")] = None
    seat: Seat = "public"


def viewer(seat: Seat) -> Viewer:
    return "all" if seat == "all" else None if seat == "public" else int(seat)


def by_seat(players: Sequence[int], occupants: Mapping[int, Occupant]) -> tuple[Names, Ids]:
    seated = [occupants[player] for player in players]
    return tuple(each.name for each in seated), tuple(each.player for each in seated)


class Finding(Shape, frozen=True):
    """What the referee makes of a record of real cards."""

    kind: Literal["contradiction", "too_complex"]
    line: Annotated[int, about("Counted as in the record, whose first line is its header.")]
    claims: Annotated[tuple[int, ...], about("The earlier lines that clash with it.")]
    words: str

    @classmethod
    def of(cls, found: finding.Finding, names: tuple[str, ...]) -> Self:
        return cls(found.kind, found.line, found.claims, found.words(names))


class Irregularity(Shape, frozen=True):
    """Something that went wrong at the table."""

    line: Annotated[int, about("Counted as in the record, whose first line is its header.")]
    kind: irregular.Kind
    words: Annotated[str, about("With what the referee has stopped checking because of it.")]


class Check(Shape, frozen=True):
    """Something that was checked of an uploaded file, or could not be."""

    passed: bool
    words: str

    @classmethod
    def of(cls, game: GameState) -> list[Self]:
        return [cls(*check) for check in upload_checks(game)]


class GameSummary(Shape, frozen=True):
    id: str
    game: GameId
    mode: Mode
    round: int | None
    table: int | None
    status: GameStatus
    seq: int
    players: Names
    player_ids: Ids
    scores: list[int]
    places: Annotated[list[int] | None, about("Null until the game is finished.")]
    flagged: Annotated[bool, about("Whether the referee has found a contradiction.")]
    started_at: datetime

    @classmethod
    def of(cls, row: models.Game, occupants: Mapping[int, Occupant]) -> Self:
        setting = row.id, row.game, cast(Mode, row.mode), row.round, row.table, cast(GameStatus, row.status), row.seq
        return cls(*setting, *by_seat(row.players, occupants), row.scores, row.places, row.flagged, row.started_at)


class Game(Shape, frozen=True):
    """A game as the caller may see it now."""

    id: str
    game: GameId
    mode: Annotated[Mode, about("In `full` mode every card is known to Cantina. `table` is a game with real cards.")]
    options: Options
    league: Annotated[str | None, about("Its slug. Null for a friendly game.")]
    round: int | None
    table: int | None
    players: Names
    player_ids: Ids
    seq: Annotated[int, about("The number of the game's latest event. Send it with the next move.")]
    status: Annotated[GameStatus, about("A game is `closed` when its table got its outcome in another way.")]
    to_move: int | None
    due_at: Annotated[datetime | None, about("When the time for this turn runs out.")]
    scores: tuple[int, ...]
    places: Annotated[tuple[int, ...], about("As the game stands.")]
    view: View
    legal: Annotated[list[Line], about("The moves that the caller may make now. Each can be sent as `move`.")]
    findings: list[Finding]
    deal_digest: Annotated[str | None, about("Commits Cantina to the latest shuffle before any card is seen.")]
    head: Annotated[str, about("The hash of the latest event, which covers all before it.")]
    irregularities: list[Irregularity]
    detached: Annotated[bool, about("Whether a ruling has taken it from its table.")]
    checks: Annotated[list[Check], about("Empty unless it was uploaded.")]
    file_head: Annotated[str | None, about("The head that the uploaded file names, if it has a hash chain.")]

    @classmethod
    def of(cls, actor: Actor, game: GameState) -> Self:
        setup, match, league, deal = game.setup, game.match, league_of(game), game.deal
        sight = sight_of(actor, game)
        names, ids = by_seat(setup.players, occupants_of(setup.players))
        return cls(
            id=game.id,
            game=setup.game,
            mode=cast(Mode, setup.mode),
            options=setup.options,
            league=league.slug if league else None,
            round=setup.round,
            table=setup.table,
            players=names,
            player_ids=ids,
            seq=game.seq,
            status=game.status,
            to_move=match.to_move,
            due_at=turn_ends_at(game),
            scores=match.scores,
            places=match.places,
            view=sight.view,
            legal=sight.legal,
            findings=[Finding.of(found, names) for found in match.findings],
            deal_digest=deal.entry.digest or None if deal else None,
            head=game.head,
            irregularities=[
                Irregularity(it.line, it.kind, remark.words)
                for it, remark in zip(match.irregularities, irregularities_in(game, names), strict=True)
            ],
            detached=game.detached,
            checks=Check.of(game),
            file_head=setup.upload.head if setup.upload else None,
        )


class State(Shape, frozen=True):
    """A game at one event, from one point of view."""

    seq: int
    seat: int | None
    status: GameStatus
    players: Names
    player_ids: Ids
    scores: tuple[int, ...]
    view: View


class Move(Shape, frozen=True):
    """One line of the record."""

    seq: int
    at: datetime
    author: Annotated[str, about("Who entered it.")]
    automatic: Annotated[bool, about("Whether Cantina moved for a player who did not.")]
    move: Annotated[Line | None, about("Null while it would show a hidden card.")]
    words: str
    rule: str
    hash: str


class NewGame(Body, frozen=True):
    game: GameId
    players: Annotated[list[str], Meta(max_length=100, description="Names, by seat.")]
    mode: Mode = "full"
    options: Options | None = None
    bots: Annotated[Whole, about("How many bots take seats after the named players.")] = 0

    example = {"game": "sabacc", "mode": "full", "players": ["Ana", "Bo"], "options": {"hands": 3}}


class NewMove(Body, frozen=True):
    seq: Seq
    move: Line

    example = {"seq": 2, "move": {"do": "stand", "seat": 1}}


class Undo(Body, frozen=True):
    seq: Seq


class Scorekeeping(Body, frozen=True):
    order: Annotated[PlayerIds | None, about("How the players really sit, clockwise.")] = None
    options: Annotated[Options | None, about("Only those that the league leaves to a draw.")] = None
