"""Questions about a sheet that could be read as it is mapped, but might then lose or mistake its players."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from tournament.files.sheets import contents, labels
from tournament.files.sheets.grid import BLANKS, Row
from tournament.files.sheets.header import SAMPLE
from tournament.files.sheets.headings import Field, heading_words
from tournament.files.sheets.layout import SHARING, Layout
from tournament.files.sheets.offers import role_choice
from tournament.files.sheets.problems import Problem
from tournament.names import fold


def about_players(layout: Layout) -> list[Problem]:
    return [*_more_players(layout), *_rival_players(layout)]


def _more_players(layout: Layout) -> Iterator[Problem]:
    """A column that is left out, but names players other than its row's own, would lose them their games."""
    header = layout.header
    if layout.round and layout.table and not layout.row_is_a_game:
        return
    named, rows = [column for seat in layout.seats for column in seat.name], header.below[:SAMPLE]
    seated = [_names_in(row, named) for row in rows]
    known = set[str]().union(*seated)
    for column in layout.left_out if layout.row_is_a_game else header.unknown:
        mentioned = [_names_in(row, [column]) for row in rows]
        elsewhere, theirs = all(map(set.isdisjoint, mentioned, seated)), set[str]().union(*mentioned)
        said = set(heading_words(header.row.cell(column))) if layout.row_is_a_game else set()
        headed = said - {*SHARING, *"123456789"} in ({"guest"}, {"guests"}, {"winner"})
        # Where every table has its round and number, a stray name is more likely a judge's.
        likely = len(theirs & known) * 2 >= len(theirs) if layout.round and layout.table else headed or theirs & known
        if elsewhere and likely and contents.holds_names(header.sample(column)):
            role = Field.LOSER if layout.seats[0].finish else Field.PLAYER if layout.row_is_a_game else Field.OPPONENT
            role = Field.FINISHER if "winner" in said else role
            choices = (role_choice(header, column, role), role_choice(header, column, Field.IGNORE))
            yield Problem(_("This column names players too. Did they play?"), header.spot(column=column), choices)


def _rival_players(layout: Layout) -> Iterator[Problem]:
    """Beside a column such as "Pilot", a bare "Name" may be a deck's."""
    header, taken = layout.header, layout.seats[0].name
    if len(layout.seats) > 1 or len(taken) != 1 or header.row.cell(taken[0]).casefold() != "name":
        return
    if any(it.meaning.stated for it in header.all(Field.PLAYER)):
        return
    for column in (it.column for it in header.all(Field.PLAYER) if it.column not in taken and not it.meaning.seat):
        pairs = {(row.cell(taken[0]), row.cell(column)) for row in header.below[:SAMPLE] if row.cell(column)}
        if len(pairs) > len({other for _name, other in pairs}):
            choices = (role_choice(header, at, Field.PLAYER) for at in (*taken, column))
            yield Problem(_("Two columns could name the players."), header.spot(column=column), tuple(choices))


def _names_in(row: Row, columns: list[int]) -> set[str]:
    cells = [cell for column in columns if (cell := row.cell(column)) not in BLANKS]
    return {fold(name) for cell in cells for name in (cell, *labels.listed(cell))}
