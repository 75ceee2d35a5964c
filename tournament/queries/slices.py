"""Part of a season: a night, a month, a range of dates, one game.

A slice is a `Season` that holds only some of the tables, so whatever ranks, explains or exports a season does the
same for it.
"""

from calendar import monthrange
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import date
from typing import Self
from urllib.parse import urlencode

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.registry import GAMES
from tournament.competition.format import OTHER_GAME, TableGame
from tournament.errors import Invalid
from tournament.models import League
from tournament.names import fold, tidy
from tournament.queries.table_games import names_of_games
from tournament.state.caches import SizedCache
from tournament.state.loading import size_of_season
from tournament.state.rounds import Round
from tournament.state.rulings import Ruling
from tournament.state.season import Season


@dataclass(frozen=True)
class Slice:
    """Both days are included. The empty slice is the whole season, and is false."""

    start: date | None = None
    end: date | None = None
    game: str | None = None
    game_name: str = ""

    def __post_init__(self) -> None:
        if self.start and self.end and self.end < self.start:
            words = _("The range ends on %(to)s, before it starts on %(from)s.")
            raise Invalid(words % {"from": self.start.isoformat(), "to": self.end.isoformat()}, "to")
        if self.game and self.game not in (*GAMES, OTHER_GAME):
            words = _("“%(game)s” is not one of %(games)s. For a game played by results, give the game's name.")
            raise Invalid(words % {"game": tidy(self.game)[:40], "games": ", ".join((*GAMES, OTHER_GAME))}, "game")
        if self.game in GAMES and self.game_name:
            raise Invalid(_("Give either a game or a game's name, not both."), "game_name")

    @classmethod
    def read(cls, start: str | None, end: str | None, game: str | None = None, game_name: str | None = None) -> Self:
        """From an address or a command line."""
        return cls(_day(start, "from"), _day(end, "to"), game or None, tidy(game_name or ""))

    @classmethod
    def month_of(cls, day: date) -> Self:
        return cls(day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1]))

    @classmethod
    def year_of(cls, day: date) -> Self:
        return cls(date(day.year, 1, 1), date(day.year, 12, 31))

    def __bool__(self) -> bool:
        return self.by_date or self.by_game

    @property
    def by_date(self) -> bool:
        return bool(self.start or self.end)

    @property
    def by_game(self) -> bool:
        return bool(self.game or self.game_name)

    def holds(self, day: date | None) -> bool:
        return (self.start or day) <= day <= (self.end or day) if day else not self.by_date

    @property
    def parameters(self) -> dict[str, str]:
        given = {"from": self.start, "to": self.end, "game": self.game, "game_name": self.game_name}
        return {key: str(value) for key, value in given.items() if value}

    @property
    def query(self) -> str:
        return urlencode(self.parameters)

    @property
    def title(self) -> str:
        """Such as "Catan, March 2027"."""
        game = GAMES[self.game].title if self.game in GAMES else self.game_name or (self.game and _("Another game"))
        return ", ".join(filter(None, [game, self._days_in_words()]))

    def _days_in_words(self) -> str:
        start, end = (day and date_format(day, "j F Y") for day in (self.start, self.end))
        if self.start and self.end:
            days = Slice(self.start, self.end)
            if days == Slice.month_of(self.start):
                return date_format(self.start, "F Y")
            if days == Slice.year_of(self.start):
                return date_format(self.start, "Y")
            return str(start) if start == end else _("%(from)s to %(to)s") % {"from": start, "to": end}
        if start:
            return _("since %(day)s") % {"day": start}
        return _("up to %(day)s") % {"day": end} if end else ""


WHOLE = Slice()

kept: SizedCache[object, Season] = SizedCache(50_000, size_of_season)


def sliced(league: League, season: Season, part: Slice) -> Season:
    """Its players are those who had a table, a bye, a bonus or a penalty in it."""
    if not part:
        return season
    games = _games_in(league, season, part)

    def cut() -> Season:
        rounds = (round for round in season.rounds.values() if part.holds(round.played_on))
        rulings = (ruling for ruling in season.rulings.values() if part.holds(day_of_ruling(season, ruling)))
        return narrowed(season, rounds, rulings, None if games is None else games.__contains__)

    return kept.get_or_make((season.head, part.start, part.end, games), cut)


def narrowed(
    season: Season,
    rounds: Iterable[Round],
    rulings: Iterable[Ruling],
    wanted: Callable[[TableGame], bool] | None = None,
) -> Season:
    """Only these rounds and rulings, and of those only what belongs to a `wanted` game."""
    if wanted:
        rounds = filter(None, (_of_games(season, round, wanted) for round in rounds))
        rulings = (ruling for ruling in rulings if wanted(_game_of_ruling(season, ruling)))
    part = replace(season, rounds={it.number: it for it in rounds}, rulings={it.number: it for it in rulings})
    part.tables = {table.key: table for round in part.rounds.values() for table in season.tables_of(round)}
    part.disputes = {number: it for number, it in season.disputes.items() if it.table_key in part.tables}
    present = {player for table in part.tables.values() for player in table.players}
    present.update(player for round in part.rounds.values() for player in round.byes)
    present.update(it.terms.player for it in part.rulings.values() if it.stands and it.terms.player)
    part.players = {player: season.players[player] for player in sorted(present)}
    return part


def undated_games(league: League, season: Season, part: Slice) -> int:
    """How many results a range of dates leaves out, because nobody knows when they were played."""
    rounds = [round for round in season.rounds.values() if round.undated] if part.by_date else []
    games = _games_in(league, season, part) if rounds else None
    tables = (table for round in rounds for table in season.tables_of(round) if table.played)
    return sum(games is None or season.game_at(table) in games for table in tables)


def day_of_ruling(season: Season, ruling: Ruling) -> date | None:
    """That of the round which it concerns, however much later it was made."""
    round = season.rounds.get(ruling.terms.round or 0)
    return round.played_on if round else season.settings.calendar.local(ruling.reason.at).date()


def slices_by_game(league: League, season: Season) -> list[Slice]:
    """One for each game that the league has played. None if it has played only one."""
    names = names_of_games(league, _games_of(season))
    slices = {
        (game.game, fold(name)): Slice(game=None if name else game.game, game_name=name) for game, name in names.items()
    }
    return sorted(slices.values(), key=lambda part: fold(part.title)) if len(slices) > 1 else []


def _games_of(season: Season) -> set[TableGame]:
    return {game or season.own_game for game in {table.plays for table in season.tables.values()}}


def _games_in(league: League, season: Season, part: Slice) -> frozenset[TableGame] | None:
    if not part.by_game:
        return None
    wanted, names = (
        (part.game or OTHER_GAME, fold(part.game_name)),
        names_of_games(league, {season.own_game, *_games_of(season)}),
    )
    found = frozenset(game for game, name in names.items() if (game.game, fold(name)) == wanted)
    # People also call a game whose rules Cantina knows by its name.
    ruled = {id for id, rules in GAMES.items() if wanted[1] in (id, fold(rules.title))}
    return found or frozenset(game for game in names if game.game in ruled)


def _of_games(season: Season, round: Round, wanted: Callable[[TableGame], bool]) -> Round | None:
    tables = tuple(table.number for table in season.tables_of(round) if wanted(season.game_at(table)))
    byes = round.byes if round.byes and wanted(round.plays or season.own_game) else ()
    return replace(round, tables=tables, byes=byes) if tables or byes else None


def _game_of_ruling(season: Season, ruling: Ruling) -> TableGame:
    about = season.table_under(ruling.terms) or season.rounds.get(ruling.terms.round or 0)
    return (about and about.plays) or season.own_game


def _day(text: str | None, field: str) -> date | None:
    try:
        return date.fromisoformat(text.strip()) if text and text.strip() else None
    except ValueError:
        words = _("“%(text)s” is not a date. Write it like 2027-03-25.")
        raise Invalid(words % {"text": tidy(text or "")[:30]}, field) from None
