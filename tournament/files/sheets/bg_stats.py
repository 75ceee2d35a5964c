"""The JSON export of the BG Stats app, laid out as a sheet with a row for each player of each play."""

import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal

import msgspec
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from tournament.files.sheets import limits
from tournament.files.sheets.grid import PADDING, Row, Sheet, StoredNumber
from tournament.files.sheets.problems import FileRefused, Findings

HEADINGS = ("play", "date", "game_name", "player", "score", "place", "low_wins", "guest")
SUM = re.compile(r"[+-]?\d{1,12}(\.\d{1,6})?([+-]\d{1,12}(\.\d{1,6})?){0,50}", re.ASCII)  # The app keeps "3+20+5".
TERM = re.compile(r"[+-]?[\d.]+")

SOLO = gettext_noop("Plays with fewer than two players were left out: %d.")
COOPERATIVE = gettext_noop("Cooperative plays were left out: %d.")
TEAMS = gettext_noop("Team plays were left out: %d.")
IGNORED = gettext_noop("Plays that the app is told to ignore were left out: %d.")
UNDECIDED = gettext_noop("Plays with neither a winner nor scores were left out: %d.")


class _Record(msgspec.Struct, rename="camel", gc=False):
    pass


class Player(_Record):
    id: int
    name: str = ""
    is_anonymous: bool | None = False


class Game(_Record):
    id: int
    name: str = ""
    cooperative: bool | None = False
    highest_wins: bool | None = True
    no_points: bool | None = False


class Seat(_Record):
    player_ref_id: int
    score: str | float | None = None
    winner: bool | None = False
    rank: int | None = 0


class Play(_Record):
    game_ref_id: int
    uuid: str = ""
    play_date: str | None = ""
    player_scores: list[Seat] = []
    uses_teams: bool | None = False
    ignored: bool | None = False


class Export(_Record):
    players: list[Player]
    games: list[Game]
    plays: list[Play]


def read_bg_stats(text: str, findings: Findings) -> Sheet:
    try:
        export = msgspec.json.decode(text, type=Export, strict=False)
    except msgspec.ValidationError as error:
        cause = _("This is JSON, but not an export of the BG Stats app (%s). Save the results as xlsx or CSV.")
        raise FileRefused.because(cause % error) from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise FileRefused.because(_("This JSON is damaged or cut short (%s).") % error) from None
    rows, allowance = [Row(1, list(HEADINGS))], limits.Allowance()
    for cells in _rows(export, findings):
        allowance.spend(rows=1)
        rows.append(Row(len(rows) + 1, cells))
    return Sheet(rows)


def _rows(export: Export, findings: Findings) -> Iterator[list[str]]:
    players, games = {each.id: each for each in export.players}, {each.id: each for each in export.games}
    names = _distinct_names(export.players)
    left_out: Counter[str] = Counter()
    for number, play in enumerate(export.plays, start=1):
        game, seats = games.get(play.game_ref_id), play.player_scores
        if game is None or any(seat.player_ref_id not in players for seat in seats):
            raise FileRefused.because(_("Play %d names a game or a player that the export does not list.") % number)
        if len(seats) > limits.MOST_COLUMNS:
            raise FileRefused.because(_("Play %d has far too many players.") % number)
        scores = [] if game.no_points else [_score(seat.score) for seat in seats]
        scores = scores if None not in scores else []
        places = _places(seats, [score or Decimal() for score in scores], low_wins=game.highest_wins is False)
        if reason := _reason_to_leave_out(play, game, places):
            left_out[reason] += 1
            continue
        about = [play.uuid or str(number), play.play_date or "", game.name.strip(PADDING)]
        seen: Counter[int] = Counter()
        for at, seat in enumerate(seats):
            player = players[seat.player_ref_id]
            seen[player.id] += bool(player.is_anonymous)
            name = names[player.id] + (f" {seen[player.id]}" if seen[player.id] > 1 else "")
            flags = ["yes" if flag else "no" for flag in (game.highest_wins is False, player.is_anonymous)]
            yield [*about, name, StoredNumber(scores[at]) if scores else "", str(places[at]), *flags]
    for reason, count in left_out.items():
        findings.note(_(reason) % count)


def _distinct_names(players: list[Player]) -> dict[int, str]:
    """The app lets two players have one name."""
    seen: Counter[str] = Counter()
    names = {}
    for player in sorted(players, key=lambda player: player.id):
        name = player.name.strip(PADDING)
        seen[name.casefold()] += 1
        names[player.id] = name if seen[name.casefold()] == 1 else f"{name} ({seen[name.casefold()]})"
    return names


def _reason_to_leave_out(play: Play, game: Game, places: list[int]) -> str | None:
    reasons = {
        IGNORED: play.ignored,
        SOLO: len(play.player_scores) < 2,
        COOPERATIVE: game.cooperative,
        TEAMS: play.uses_teams,
        UNDECIDED: not places,
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def _score(value: str | float | None) -> Decimal | None:
    text = f"{value:f}".rstrip("0").rstrip(".") if isinstance(value, float) else (value or "")
    text = text.replace(" ", "").replace(",", ".")
    return sum(map(Decimal, TERM.findall(text)), Decimal()) if SUM.fullmatch(text) else None


def _places(seats: list[Seat], scores: list[Decimal], *, low_wins: bool) -> list[int]:
    """The winners as the app shows them, and then the others by rank or else by score. Empty if nothing decides."""
    if all(seat.rank for seat in seats):
        order = [Decimal(seat.rank or 0) for seat in seats]
    elif scores or any(seat.winner for seat in seats):
        order = [score if low_wins else -score for score in scores] or [Decimal()] * len(seats)
    else:
        return []
    merits = [(0, Decimal()) if seat.winner else (1, mine) for seat, mine in zip(seats, order, strict=True)]
    return [1 + sum(other < mine for other in merits) for mine in merits]
