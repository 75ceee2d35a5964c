"""Who a row is about."""

import re
import unicodedata
from dataclasses import dataclass

from django.utils.translation import gettext as _

from tournament.files.sheets.grid import Row
from tournament.files.sheets.header import Body, Header
from tournament.files.sheets.headings import Field
from tournament.files.sheets.labels import is_bye
from tournament.files.sheets.problems import BadCell, Spot, quoted
from tournament.limits import NAME_LENGTH
from tournament.names import fold, tidy

NUMBERED = re.compile(r" \(\d{1,6}\)$")  # How Cantina tells a second player of one name from the first.
SPREADSHEET_ERROR = re.compile(r"#(N/A|NV|[A-Z/0]+[!?])")


@dataclass(frozen=True, slots=True, eq=False)
class Person:
    """One object stands for every mention of a name in a file, however it is cased or spaced."""

    key: str
    name: str
    spot: Spot
    """The first mention."""
    is_bye: bool = False
    """The name only says that somebody had no opponent. In an export it would be a real player's."""


def name_columns(header: Header) -> tuple[int, ...]:
    """One column, or a first and a last name. Beside "Vorname" or "Prénom", a plain "Name" or "Nom" is the last."""
    first, player, last = (header.column(each) for each in (Field.FIRST_NAME, Field.PLAYER, Field.LAST_NAME))
    bare = header.row.cell(player).casefold() in ("name", "nom", "nombre")
    if player and not (bare and bool(first) != bool(last)):
        return (player,)
    return tuple(column for column in (first or player, last or (first and player)) if column)


class People:
    """Everyone that a file names, spelled as at their first mention."""

    def __init__(self) -> None:
        self.guests: set[Person] = set()
        self._by_text: dict[str, Person] = {}
        self._by_key: dict[str, Person] = {}

    def named(self, text: str, body: Body, row: Row, column: int) -> Person | None:
        if text not in self._by_text:
            try:
                name = _name(text)
            except BadCell as bad:
                body.problem(str(bad), row, column)
                return None
            bye = is_bye(name) and not body.header.column(Field.ROW_TYPE)
            person = Person(fold(name), name, body.header.spot(row, column), bye)
            self._by_text[text] = self._by_key.setdefault(person.key, person)
        return self._by_text[text]


def _name(cell: str) -> str:
    if len(cell) > 10 * NAME_LENGTH or len(NUMBERED.sub("", name := tidy(cell))) > NAME_LENGTH:
        raise BadCell(_("A name can have at most %d characters.") % NAME_LENGTH)
    if SPREADSHEET_ERROR.fullmatch(name):
        raise BadCell(_("%s is a spreadsheet's error, not a name.") % quoted(name))
    if not name or any(unicodedata.category(letter) == "Cc" and not letter.isspace() for letter in cell):
        raise BadCell(_("The name %s has characters that cannot be shown.") % quoted(cell))
    return name
