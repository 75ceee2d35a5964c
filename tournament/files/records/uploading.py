"""Taking in a record: as a friendly game to look at, or as what happened at a league's table."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q, Sum
from django.utils import timezone
from django.utils.translation import gettext as _

from games.lines import Line
from games.match import Match
from games.options import RANDOM
from games.record import Replay
from games.registry import GAMES
from tournament import access, limits
from tournament.access import Actor
from tournament.actions import dealing
from tournament.actions.games import seat_guests
from tournament.actions.inputs import checked_name
from tournament.actions.moves import hand_in
from tournament.actions.tables import TableLog, open_table
from tournament.competition.results import Result
from tournament.errors import Conflict, Invalid
from tournament.log.game_events import GameStarted, LinePlayed, Upload
from tournament.log.league_events import GameAttached
from tournament.log.record_audit import Checked, check_record
from tournament.models import Game, League
from tournament.names import fold
from tournament.queries.games import seat_names
from tournament.queries.leagues import find_table, season_of
from tournament.queries.people import names_in_order
from tournament.queries.remarks import Remark, doubts_about, findings_in, irregularities_in
from tournament.state.game import GameState
from tournament.state.loading import GAME_PREFIX, load_game
from tournament.state.rounds import Table
from tournament.state.season import Season
from tournament.state.writing import GameLog, open_new_game

_HASH = re.compile(r"[0-9a-f]{64}")


class BrokenRecord(Invalid):
    def __init__(self, line: int, reason: str, replay: Replay | None = None) -> None:
        super().__init__(_("Line %(line)s: %(reason)s") % {"line": line, "reason": reason}, "record")
        self.line, self.replay = line, replay


@dataclass(frozen=True)
class Attachment:
    """What attaching a record would do. Nothing of it is stored."""

    game: GameState
    before: Table
    after: Table
    result: Result | None
    """The record's own, by the table's seats."""
    remarks: tuple[Remark, ...]
    """All that the judges' queue would say of it."""

    @property
    def is_doubted(self) -> bool:
        """Whether it may be another table's game."""
        upload = self.game.setup.upload
        return bool(upload and (upload.twin or upload.differs))


def upload_record(actor: Actor, data: bytes) -> GameState:
    access.require_anyone(actor)
    checked = _read(data)
    opening, *played = checked.replay.positions
    names = _names(opening)
    upload = _upload(checked, names)
    with transaction.atomic():
        _check_quota(actor, len(played) + 1)
        with open_new_game(_setup(opening, seat_guests(names), upload), actor.tag) as log:
            _store(log, played)
            return log.game


def attach_record(actor: Actor, league: League, round: int, table: int, data: bytes) -> GameState:
    """A finished record reports its result like anyone else, and leaves alone one that already counts."""
    return _attach(actor, league, (round, table), _read_for(actor, league, (round, table), data)).game


def preview_attachment(actor: Actor, league: League, round: int, table: int, data: bytes) -> Attachment:
    checked = _read_for(actor, league, (round, table), data)
    with transaction.atomic():
        attachment = _attach(actor, league, (round, table), checked)
        transaction.set_rollback(True)
    return attachment


def _read_for(actor: Actor, league: League, key: tuple[int, int], data: bytes) -> Checked:
    season = season_of(league)
    table = find_table(season, *key)
    access.require_seat_or_judge(actor, league, table.players)
    checked, wanted = _read(data), GAMES.get(season.game_at(table).game)
    if wanted is None:
        raise Conflict(_("Cantina does not know this game's rules. Enter the result instead."))
    if (found := checked.replay.positions[0].rules).id != wanted.id:
        words = _("This is a record of %(found)s, but the table plays %(wanted)s.")
        raise BrokenRecord(1, words % {"found": found.title, "wanted": wanted.title})
    return checked


def _attach(actor: Actor, league: League, key: tuple[int, int], checked: Checked) -> Attachment:
    opening, *played = checked.replay.positions
    with open_table(league, *key, actor.tag) as log:
        before = log.table
        if before.game:
            raise Conflict(_("This table already has a record. A ruling can correct it, or detach it."))
        _check_options(opening, log.league.season.options_for(opening.rules.id))
        players, end = _seated(opening, before), checked.replay.positions[-1]
        seats = [players.index(player) for player in before.players]
        result = Result.of(end.places, end.scores).reordered(seats) if end.finished else None
        said = [before.result] if before.result else [report.result for report in before.reports if report.result]
        upload = replace(
            _upload(checked, _names(opening)),
            twin=_twin(log, checked, players),
            differs=result is not None and any(other.places != result.places for other in said),
        )
        setup = replace(_setup(opening, players, upload), league=league.pk, round=key[0], table=key[1])
        with open_new_game(setup, actor.tag) as game:
            _store(game, played)
            log.league.add(GameAttached(*key, game.game.id))
        log.game = game
        hand_in(actor, game)
    return _as_attached(season_of(league), game.game, before, result)


def _as_attached(season: Season, game: GameState, before: Table, result: Result | None) -> Attachment:
    after, names = season.tables[before.key], seat_names(game)
    remarks = (*findings_in(game, names), *irregularities_in(game, names), *doubts_about(season, after, game))
    return Attachment(game, before, after, result, remarks)


def _read(data: bytes) -> Checked:
    """A contradiction is let in: it is what a judge needs to see."""
    checked = check_record(data)
    replay = checked.replay
    if replay.broken:
        raise BrokenRecord(*replay.broken, replay)
    if len(replay.lines) >= (most := limits.EVENTS_IN_A_GAME):
        raise BrokenRecord(replay.line_numbers[most - 1], _("A game holds at most %(most)s events.") % {"most": most})
    if too_many := replay.positions[-1].irregularities[(most := limits.IRREGULARITIES_IN_A_GAME) :]:
        words = _("A game holds at most %(most)s irregularities.") % {"most": most}
        raise BrokenRecord(replay.file_line(too_many[0].line), words)
    return checked


def _check_quota(actor: Actor, events: int) -> None:
    """No event is ever deleted, so there is a bound on those that anyone at all can add."""
    if access.judges(actor):
        return
    today = Q(started_at__gt=timezone.now() - timedelta(days=1))
    used = Game.objects.filter(league=None).aggregate(
        own=Sum("seq", filter=Q(maker__in=actor.tags), default=0),
        today=Sum("seq", filter=today, default=0),
        ever=Sum("seq", default=0),
    )
    if used["own"] + events > limits.FRIENDLY_EVENTS_EACH:
        words = _("Your games outside leagues may hold %(most)s moves in all. “cantina replay” can tell you this one.")
        raise Conflict(words % {"most": limits.FRIENDLY_EVENTS_EACH}, "record")
    if used["ever"] + events > limits.FRIENDLY_EVENTS:
        raise Conflict(_("This club has no room for more visitors' records. Ask a judge to upload it."), "record")
    if used["today"] + events > limits.FRIENDLY_EVENTS_A_DAY:
        raise Conflict(_("This club has taken all the records that it can for today. Try again tomorrow."), "record")


def _upload(checked: Checked, names: Sequence[str]) -> Upload:
    """Names are outside the chain. But the chain has the players' ids, which say who is who if the game is ours."""
    source, in_order = _source(checked), False
    if source:
        known, named = ([fold(name) for name in each] for each in (names_in_order(checked.players), names))
        if any(name != right and name in known for name, right in zip(named, known, strict=True)):
            raise BrokenRecord(1, _("The names were altered: the record's hash chain has the players in other seats."))
        earlier = source.setup.upload
        in_order = named == known and (not source.setup.uploaded or bool(earlier and earlier.names_checked))
    head = checked.head if _HASH.fullmatch(checked.head or "") else None
    return Upload(head, checked.reaches_head, checked.stray_stamps, in_order)


def _source(checked: Checked) -> GameState | None:
    """The game that the record was downloaded from, if that is one of this server's."""
    game_id = (checked.stream or "").removeprefix(GAME_PREFIX)
    if not (game_id.isascii() and game_id.isprintable() and Game.objects.filter(pk=game_id).exists()):
        return None
    game = load_game(game_id)
    seatings = {game.setup.players, *(change.before.players for change in game.setup_changes)}
    return game if game.first.hash == checked.first_hash and checked.players in seatings else None


def _twin(log: TableLog, checked: Checked, players: Sequence[int]) -> str | None:
    """The game of another table that is this very record."""
    source, end = _source(checked), checked.replay.positions[-1]
    if source and source.setup.league and not source.detached:
        return source.id
    lines: list[Line] = [dealing.without_note(match.line) for match in checked.replay.positions if match.line]
    alike = log.league.league.games.exclude(table=None).filter(game=end.rules.id, scores=list(end.scores))
    for game_id, seated in alike.values_list("pk", "players") if lines else ():
        same_players = set(map(log.league.season.now_known_as, seated)) == set(players)
        if same_players and [step.line for step in load_game(game_id).steps] == lines:
            return game_id
    return None


def _names(opening: Match) -> list[str]:
    try:
        return [checked_name(name) for name in opening.header.players]
    except Invalid as refusal:
        raise BrokenRecord(1, str(refusal)) from None


def _check_options(opening: Match, options: Mapping[str, Any]) -> None:
    # The league may have an option that the record's older rules know nothing of.
    known = {key: value for key, value in options.items() if key in opening.header.options}
    if differences := list(_differences(opening.header.options, opening.rules.check_options(known))):
        raise BrokenRecord(1, _("The record's options are not the league's: %s.") % "; ".join(differences))


def _differences(found: Mapping[str, Any], wanted: Mapping[str, Any], within: str = "") -> Iterator[str]:
    for key, value in wanted.items():
        if isinstance(value, Mapping):
            yield from _differences(found[key], value, f"{key}.")
        elif value not in (RANDOM, found[key]):
            details = {"option": within + key, "found": str(found[key]).lower(), "wanted": str(value).lower()}
            yield _("%(option)s is %(found)s, not %(wanted)s") % details


def _seated(opening: Match, table: Table) -> tuple[int, ...]:
    """The table's players, in the order in which the record has them."""
    here, named = names_in_order(table.players), _names(opening)
    players = dict(zip(map(fold, here), table.players, strict=True))
    if sorted(map(fold, named)) != sorted(players):
        words = _("The record's players are %(named)s, but this table's are %(here)s.")
        raise BrokenRecord(1, words % {"named": ", ".join(named), "here": ", ".join(here)})
    return tuple(players[fold(name)] for name in named)


def _setup(opening: Match, players: tuple[int, ...], upload: Upload) -> GameStarted:
    header, version = opening.header, opening.rules.version
    return GameStarted(header.game, version, header.mode, header.options, players, uploaded=True, upload=upload)


def _store(log: GameLog, played: Sequence[Match]) -> None:
    parts = (dealing.as_stored(log.game, match.line) for match in played if match.line)
    log.add(*(LinePlayed(public, note=note, hidden=hidden) for public, hidden, note in parts))
