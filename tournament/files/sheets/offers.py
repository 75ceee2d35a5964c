"""What a sheet lacks, and the columns that could make up for it. Only answers that could be true are offered."""

import re
from collections import Counter
from collections.abc import Iterator

from django.utils.translation import gettext as _

from tournament.files.sheets import contents, guessing, labels
from tournament.files.sheets.dates import is_written_as_a_date
from tournament.files.sheets.header import MOST_OFFERED, SAMPLE, Header
from tournament.files.sheets.headings import Field, heading_words, meaning_of
from tournament.files.sheets.layout import Layout
from tournament.files.sheets.numbers import CURRENCY, could_be_a_number
from tournament.files.sheets.options import GridCells
from tournament.files.sheets.people import name_columns
from tournament.files.sheets.problems import Choice, Problem, quoted
from tournament.names import fold

SUMMARY = re.compile(
    r"\b(totals?|sum|summe|gesamt|avg|average|mean|schnitt|rank|rang|played|games|wins|losses|elo|rating|best|max|min"
    r"|duration|minutes|length|turns|rounds|players|year|season|no|nr|id|index|unnamed)\b"
)


def lacks(layout: Layout) -> list[Problem]:
    """Why the sheet cannot be read as it is mapped."""
    header, grids, unread = layout.header, grid_choices(layout), layout.unread
    if _is_cross_table(header):
        return [Problem(_("This is a table of who met whom. List the games instead, one to a row."), header.spot())]
    if grids and layout.has_players and not layout.identifies_games:
        cause = _("The sheet does not say who sat together. Is each column one game?")
        if any(map(labels.table_of_round, header.row.cells)):
            cause = _("The sheet has columns for each round. What do they hold?")
        return [Problem(cause, header.spot(), grids)]
    problems = []
    if not layout.has_players:
        cause = _("No column names the players.")
        if grids:
            cause += " " + _("Does each have a column of their own?")
        elif header.all(Field.FINISHER):
            cause = _("No column names the players who did not win.")
        problems.append(_absence(header, cause, [*_players(header, unread), *grids]))
    if not layout.has_outcome and not (grids and problems):
        choices = [*_outcomes(layout, unread), *grids]
        problems.append(_absence(header, _("No column gives each player a score, a place or a win."), choices))
    return problems


def role_choice(header: Header, column: int, field: Field) -> Choice:
    wording = {
        Field.IGNORE: _("Leave %s out"),
        Field.PLAYER: _("%s is the player"),
        Field.PLAYERS: _("%s lists the players"),
        Field.ORDER: _("%s lists the players from first to last"),
        Field.OPPONENT_SCORE: _("%s is the opponent's score"),
        Field.OPPONENT: _("%s is the opponent"),
        Field.FINISHER: _("%s is the winner"),
        Field.LOSER: _("%s is the loser"),
        Field.SCORE: _("%s is the score"),
        Field.PLACE: _("%s is the place"),
        Field.RESULT: _("%s says whether the player won"),
        Field.GAME: _("%s tells one game from another"),
        Field.GAME_NAME: _("%s names the game that was played"),
    }[field]
    return Choice("column", f"{header.name_of(column)}={field}", wording % quoted(header.name_of(column)))


def grid_columns(header: Header) -> list[int]:
    """Columns of figures that could each be one game, or one player."""
    spare = [
        *header.unknown,
        *(it.column for it in header.all(Field.SCORE) if it.meaning.seat and not it.meaning.stated),
    ]
    headed = ((at, header.row.cell(at)) for at in sorted(spare))
    cells = {
        at: header.sample(at) for at, text in headed if text and not (_sums_up(text) or labels.table_of_round(text))
    }
    kinds = {at: _kind_of(cells[at]) for at in cells if cells[at]}
    usual = Counter(sorted(filter(None, kinds.values()))).most_common(1)
    return [at for at in cells if at not in kinds or (usual and kinds[at] == usual[0][0])]


def _kind_of(cells: list[str]) -> str:
    """A grid's columns are all of one kind, so a win rate or a fee beside them is none of them."""
    if all(map(_is_a_verdict, cells)):
        return "verdicts"
    if not contents.mostly(cells, could_be_a_number):
        return ""
    return "shares" if "%" in cells[0] else "sums" if any(map(CURRENCY.search, cells)) else "figures"


def _is_a_verdict(cell: str) -> bool:
    """In a grid, x marks an absence."""
    return cell.lower() != "x" and not could_be_a_number(cell) and labels.reads(labels.verdict, cell)


def grid_choices(layout: Layout) -> tuple[Choice, ...]:
    header = layout.header
    columns, rows = [at for at in grid_columns(header) if header.sample(at)], header.below[:SAMPLE]
    if layout.row_is_a_game or layout.grid or not columns:
        return ()
    if layout.has_players:
        seats = [tuple(map(row.cell, (*name_columns(header), *layout.keys))) for row in rows]
        weekly = labels.named_round(header.row.cell(columns[0]))
        if len(set(seats)) < 0.9 * len(seats) or not (weekly or columns[1:]):
            return ()
        games = [[row.cell(at) for row in rows] for at in columns]
        scores, places, wins = (
            _("Each of %s is one game, and holds its scores"),
            _("Each of %s is one game, and holds its places"),
            _("Each of %s is one game, and says who won it"),
        )
    elif len(columns) < 2 or not all(contents.is_name(header.row.cell(at)) for at in columns):
        return ()
    else:
        games = [[row.cell(at) for at in columns] for row in rows]
        scores, places = _("%s are players, with their scores below"), _("%s are players, with their places below")
        wins = _("%s are players, with their wins and losses below")
    listed = ", ".join(quoted(header.row.cell(at)) for at in columns[:MOST_OFFERED]) + "…" * (
        len(columns) > MOST_OFFERED
    )
    if _kind_of(header.sample(columns[0])) == "verdicts":
        said = {labels.verdict(cell) for at in columns for cell in header.sample(at)}
        return (Choice("grid", GridCells.WINS, wins % listed),) if {labels.WON, labels.LOST} <= said else ()
    could_be_places = all(_are_places([cell for cell in game if could_be_a_number(cell)]) for game in games)
    choices = [Choice("grid", GridCells.PLACES, places % listed)] if could_be_places else []
    return (*choices, Choice("grid", GridCells.SCORES, scores % listed))


def opponent_scores(layout: Layout) -> list[Choice]:
    """For a row that gives one side's score, when the other side has no row."""
    header, unread = layout.header, layout.unread if layout.one_sided else []
    figures = [at for at in unread if contents.mostly(header.sample(at), could_be_a_number)]
    return [role_choice(header, at, Field.OPPONENT_SCORE) for at in figures[:MOST_OFFERED]]


def _sums_up(heading: str) -> bool:
    return bool(SUMMARY.search(" ".join(heading_words(heading)))) or not any(map(str.isalnum, heading))


def _are_places(cells: list[str]) -> bool:
    places = [labels.place_number(cell) for cell in cells if labels.reads(labels.place_number, cell)]
    return len(places) == len(cells) and min(places, default=1) < 2 and max(places, default=0) <= len(places)


def _could_all_be_places(cells: list[str]) -> bool:
    return all(labels.place_number(it) <= len(cells) for it in cells if labels.reads(labels.place_number, it))


def _is_cross_table(header: Header) -> bool:
    across = {fold(cell) for cell in header.row.cells if contents.is_name(cell)} - {""}
    return any(len(across.intersection(map(fold, header.sample(at)))) > max(2, len(across) / 2) for at in (1, 2)) and (
        not header.all(Field.FINISHER) and len(header.unknown) > 2
    )


def _absence(header: Header, cause: str, choices: list[Choice]) -> Problem:
    cells = [cell for cell in header.row.cells if cell][:MOST_OFFERED]
    if any(could_be_a_number(cell) or is_written_as_a_date(cell) for cell in cells) and len(header.headings) < 2:
        choices = [Choice("no_header", "yes", _("There is no header: the first row is a result")), *choices]
    found = " " + _("This row has: %s.") % ", ".join(map(quoted, cells)) if cells else ""
    return Problem(cause + found, header.spot(), tuple(choices[: 2 * MOST_OFFERED]))


def _players(header: Header, unread: list[int]) -> Iterator[Choice]:
    beside_a_winner = header.all(Field.FINISHER) and not header.all(Field.SCORE)
    for column in unread:
        cells, usual = header.sample(column), meaning_of(header.row.cell(column))
        if usual and usual.field in guessing.NAMING and not header.row.cell(column).lower().endswith("players"):
            yield role_choice(header, column, usual.field)
        elif contents.holds_names(cells) and contents.mostly(cells, lambda cell: labels.in_order(cell)[1:]):
            yield from (role_choice(header, column, field) for field in (Field.PLAYERS, Field.ORDER, Field.PLAYER))
        elif contents.holds_names(cells) and len(set(cells)) > (not beside_a_winner):
            roles = [Field.LOSER, Field.PLAYER] if beside_a_winner else [Field.PLAYER]
            roles += [Field.FINISHER] if header.row.cell(column) == "1" and not beside_a_winner else []
            yield from (role_choice(header, column, field) for field in roles)


def _outcomes(layout: Layout, unread: list[int]) -> Iterator[Choice]:
    header = layout.header
    if layout.seats[0].listed:
        yield role_choice(header, layout.seats[0].name[0], Field.ORDER)
    placing = [at for at in unread if contents.holds_places(header.sample(at))]
    for column in unread:
        cells = header.sample(column)
        if contents.holds_lists(header, column) and not layout.row_is_a_game:
            yield role_choice(header, column, Field.PLAYERS)
        if contents.holds_verdicts(cells):
            yield role_choice(header, column, Field.RESULT)
        if contents.names_a_seat(header, cells):
            yield role_choice(header, column, Field.FINISHER)
        for_all = len(placing) > 1 if layout.row_is_a_game else _could_all_be_places(cells)
        if column in placing and for_all and len(set(cells)) < len(cells) + (len(cells) < 8):
            yield role_choice(header, column, Field.PLACE)
        if contents.mostly(cells, could_be_a_number) and len(set(cells)) > (not layout.row_is_a_game):
            yield role_choice(header, column, Field.SCORE)
