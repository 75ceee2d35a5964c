"""Games, as each reader may see them. Every hidden card that leaves Cantina leaves through `viewer_for`."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.irregular import LONGEST_NOTE
from games.lines import Line
from games.match import Match
from games.steps import Viewer
from tournament import access
from tournament.access import Actor
from tournament.errors import Invalid, NotFound
from tournament.log.chain import sha256
from tournament.log.store import Tip
from tournament.models import Game, League, Stream
from tournament.queries import live
from tournament.queries.floor import floor_mark
from tournament.queries.people import names_in_order, notes_of
from tournament.state import loading
from tournament.state.game import GameState, Step
from tournament.state.loading import game_stream, load_game, replay_game
from tournament.state.rounds import Table

_ID = re.compile(r"[0-9a-f-]{36}")


@dataclass(frozen=True)
class Sight:
    """A game as one reader has it now."""

    seat: int | None
    view: dict[str, Any]
    legal: list[Line]


def find_game(actor: Actor, game_id: str) -> GameState:
    return find_game_and_league(actor, game_id)[0]


def find_game_and_league(actor: Actor, game_id: str) -> tuple[GameState, League | None]:
    """A league's game is as visible as the league. A friendly game is open to whoever has its unguessable id."""
    game = load_game(game_id) if _ID.fullmatch(game_id) else None
    league = league_of(game) if game else None
    if game is None or (league and not access.sees(actor, league)):
        raise NotFound(_("There is no game %(id)s.") % {"id": game_id[:36]})
    return game, league


def stamp_of(game: GameState) -> str:
    """Changes whenever the page of a game in play would. With real cards, that shows reports and the clock too."""
    league = None if game.online else league_of(game)
    table = loading.load_season(league.stream_id).tables.get(game.table_key) if league else None
    return f"{game.head}-{sha256(repr((table.reports, floor_mark(league, game))))[:16]}" if table else game.head


def stands_at(game_id: str, head: str) -> bool:
    """Whether nothing has happened since. It needs no gate: only someone who was shown the game can know its head.

    `head` is a stamp. If a dot and the club's mark follow it, no name or clock has changed either.
    """
    stamp, _dot, club = head.partition(".")
    if not (stamp and _ID.fullmatch(game_id)):
        return False
    head_now, _dot, club_now = live.stamp_of(game_stream(game_id)).partition(".")
    return bool(head_now) and club in ("", club_now) and (stamp == head_now or stamp == stamp_of(load_game(game_id)))


def find_move(game: GameState | None, seq: int) -> Step:
    """A line that stands, by the event that put it there."""
    step = game.step_at(seq) if game else None
    if step is None:
        raise Invalid(_("Event %(seq)s is not a move that stands in this table's record.") % {"seq": seq}, "move")
    return step


def position_after(game: GameState, seq: int | None) -> Match:
    """After a line that stands. The game's first event is its start, and None is the end of the record."""
    if seq is None:
        return game.match
    return game.opening if seq == game.first.seq else find_move(game, seq).match


def game_of(table: Table) -> GameState | None:
    return load_game(table.game) if table.game else None


def games_by_id(ids: Collection[str]) -> dict[str, GameState]:
    """In one query, for games that this process has kept."""
    tips = Stream.objects.filter(pk__in=map(game_stream, ids)).values_list("pk", "length", "head")
    games = (loading.games.at(stream, Tip(length, head)) for stream, length, head in tips)
    return {game.id: game for game in games}


def league_of(game: GameState) -> League | None:
    """Every move and every redraw asks, and building the query would take the ORM longer than running it."""
    league = game.setup.league
    return League.objects.raw("SELECT * FROM tournament_league WHERE id = %s", [league])[0] if league else None


def league_games(league: League) -> QuerySet[Game]:
    return league.games.exclude(table=None).order_by("round", "table")


def friendly_games(actor: Actor) -> QuerySet[Game]:
    """Those that the actor made, newest first."""
    return Game.objects.filter(league=None, maker__in=actor.within(None).tags).order_by("-started_at", "id")


def seat_names(game: GameState) -> tuple[str, ...]:
    return names_in_order(game.setup.players)


def lines_with_notes(steps: Sequence[Step]) -> list[Line]:
    """As a record has them."""
    notes = notes_of([step.note for step in steps if step.note])
    return [step.line | {"note": notes[step.note][:LONGEST_NOTE]} if step.note else step.line for step in steps]


def sight_of(actor: Actor, game: GameState) -> Sight:
    """Someone who holds several seats sees through the one that must move."""
    match, seats = game.match, access.seats_of(actor, game)
    seat = match.to_move if match.to_move in seats else min(seats, default=None)
    movers = sorted(seats) if game.online else range(len(game.setup.players))
    acts = game.live and game.takes_moves and access.may_play(actor, game)
    legal = [line for mover in movers for line in match.legal(mover)] if acts else []
    return Sight(seat, match.view(viewer_for(actor, game, game.seq, seat)), legal)


def why_no_undo(game: GameState, table: Table | None) -> str | None:
    """None if the scorekeeper may take back the last line."""
    if game.setup.mode == "table" and not game.steps:
        return _("There is nothing to undo.")
    return why_no_correction(game, table, len(game.steps) - 1)


def why_no_correction(game: GameState, table: Table | None, kept: int) -> str | None:
    """None if the scorekeeper may change the record, leaving alone that many of its first lines."""
    if game.setup.mode != "table":
        return _("An online move cannot be taken back, because cards have been seen. Ask a judge.")
    if any(step.ruling for step in game.steps[kept:]):
        return _("A judge has corrected this move. Only a ruling can change it now.")
    if game.detached:
        return _("A ruling has detached this record from its table.")
    if table and table.settled:
        return _("This table's result already counts. Only a ruling can change its record now.")
    return None


def why_no_new_setup(game: GameState, table: Table | None) -> str | None:
    """None if the scorekeeper may change the seat order, and what the table drew."""
    if game.steps or any(change.ruling for change in game.setup_changes):
        return _("Play has begun. Undo every move, or ask a judge to change the seat order or the options.")
    return why_no_correction(game, table, 0)


def check_seq(game: GameState, seq: int) -> None:
    if not 1 <= seq <= game.seq:
        words = _("There is no event %(asked)s. This game's events run from 1 to %(last)s.")
        raise Invalid(words % {"asked": seq, "last": game.seq}, "at")


def game_at(game: GameState, seq: int) -> GameState:
    """The game as it stood after that event."""
    check_seq(game, seq)
    return game if seq == game.seq else replay_game(game_stream(game.id), seq)


def is_sealed(game: GameState, seq: int) -> bool:
    """Whether that event belongs to a deal that is still being played. `game` is the game as it is now."""
    deal = game.sealed_deal
    return deal is not None and seq >= deal.seq


def viewer_for(actor: Actor, game: GameState, seq: int, asked: Viewer) -> Viewer:
    """`asked`, if the actor may look at that event in that way. `game` is the game as it is now."""
    seats = len(game.setup.players)
    if isinstance(asked, int) and not 0 <= asked < seats:
        words = _("There is no seat %(asked)s. This game's seats run from 0 to %(last)s.")
        raise Invalid(words % {"asked": asked, "last": seats - 1}, "seat")
    if asked is not None and is_sealed(game, seq):
        access.require_to_see(actor, game, None if asked == "all" else asked)
    return asked
