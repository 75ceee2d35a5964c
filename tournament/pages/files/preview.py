"""An import's report, cut down to what a person can take in on one page."""

from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from itertools import chain, islice, zip_longest

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournament.files.imports import Report
from tournament.files.imports.report import Outlook
from tournament.files.sheets.headings import Field
from tournament.files.sheets.layout import Layout
from tournament.files.sheets.problems import Choice, Problem

GAMES_SHOWN = 4
ROWS_SHOWN = 5
COLUMNS_SHOWN = 100
SHEETS_SHOWN = 3
PLAYERS_SHOWN = 12
CELL_LENGTH = 40

ROLES = (
    (
        gettext_lazy("Who"),
        {
            Field.PLAYER: gettext_lazy("Player"),
            Field.PLAYERS: gettext_lazy("List of players"),
            Field.ORDER: gettext_lazy("List, first to last"),
            Field.OPPONENT: gettext_lazy("Opponent"),
            Field.FINISHER: gettext_lazy("Winner"),
            "2nd": gettext_lazy("Came 2nd"),
            "3rd": gettext_lazy("Came 3rd"),
            "4th": gettext_lazy("Came 4th"),
            "5th": gettext_lazy("Came 5th"),
            "6th": gettext_lazy("Came 6th"),
            Field.LOSER: gettext_lazy("Loser"),
            Field.FIRST_NAME: gettext_lazy("First name"),
            Field.LAST_NAME: gettext_lazy("Last name"),
            Field.GUEST: gettext_lazy("Is a guest"),
        },
    ),
    (
        gettext_lazy("How it ended"),
        {
            Field.SCORE: gettext_lazy("Score"),
            Field.PLACE: gettext_lazy("Place"),
            Field.RESULT: gettext_lazy("Won or lost"),
            Field.DRAW: gettext_lazy("Was a draw"),
            Field.FINISHER_SCORE: gettext_lazy("Winner's score"),
            Field.LOSER_SCORE: gettext_lazy("Loser's score"),
            Field.OPPONENT_SCORE: gettext_lazy("Opponent's score"),
            Field.GRID: gettext_lazy("Part of a grid"),
            Field.LOW_WINS: gettext_lazy("Lowest wins"),
        },
    ),
    (
        gettext_lazy("Which game"),
        {
            Field.DATE: gettext_lazy("Date"),
            Field.GAME: gettext_lazy("Game's number or id"),
            Field.GAME_NAME: gettext_lazy("Game's name"),
            Field.ROUND: gettext_lazy("Round"),
            Field.TABLE: gettext_lazy("Table"),
        },
    ),
)
USUAL_ROLES = {Field.IGNORE, *(role for _group, roles in ROLES for role in roles)}


@dataclass(frozen=True)
class Question:
    """One answer settles every problem that offers the same choices, such as a column full of ambiguous dates."""

    first: Problem
    settles_others: bool


@dataclass(frozen=True)
class Column:
    name: str
    role: str

    @property
    def unusual(self) -> bool:
        return self.role not in USUAL_ROLES


@dataclass(frozen=True)
class MappedSheet:
    name: str
    columns: list[Column]
    rows: list[list[str]]
    roles = ROLES


@dataclass(frozen=True)
class SampleGame:
    title: str
    game_name: str
    played_on: date | None
    seats: list[tuple[int, str, Fraction | None]]


def questions(report: Report) -> list[Question]:
    alike: dict[tuple[Choice, ...], list[Problem]] = {}
    for problem in report.problems:
        if problem.choices:
            alike.setdefault(problem.choices, []).append(problem)
    return [Question(first, bool(others)) for first, *others in alike.values()]


def mapped_sheets(report: Report) -> list[MappedSheet]:
    """Sheets with the same headings share their roles, so the first stands for all."""
    distinct: dict[tuple[str, ...], Layout] = {}
    for layout in report.layouts:
        distinct.setdefault(tuple(layout.header.row.cells), layout)
    return [_mapped(layout) for layout in islice(distinct.values(), SHEETS_SHOWN)]


def _mapped(layout: Layout) -> MappedSheet:
    header, roles = layout.header, dict(islice(layout.roles.items(), COLUMNS_SHOWN))
    columns = [Column(header.name_of(at), role) for at, role in roles.items()]
    rows = [[row.cell(at)[:CELL_LENGTH] for at in roles] for row in header.below[:ROWS_SHOWN]]
    return MappedSheet(header.sheet.name, columns, rows)


def sample_games(report: Report) -> list[SampleGame]:
    words = _("Round %(round)d, table %(table)d")
    seated = (
        (words % {"round": it.number, "table": table.number}, table) for it in report.rounds for table in it.tables
    )
    logged = ((_("Game %d") % number, table) for number, table in enumerate(report.logged, start=1))
    shown = []
    for title, table in islice(chain(seated, logged), GAMES_SHOWN):
        names = [person.name for person in table.people]
        seats = zip_longest(table.result.places, names, table.result.scores or ())
        shown.append(SampleGame(title, table.game_name, table.played_on, sorted(seats, key=lambda seat: seat[0])))
    return shown


def standings(outlook: list[Outlook]) -> dict[str, object]:
    return {"outlook": outlook[:PLAYERS_SHOWN], "more_players": max(0, len(outlook) - PLAYERS_SHOWN)}
