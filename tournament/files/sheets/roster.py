"""A list of players, with or without their email addresses."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils.translation import gettext as _

from tournament.files.sheets import limits
from tournament.files.sheets.asides import could_be_a_name, is_prose
from tournament.files.sheets.contents import holds_names
from tournament.files.sheets.formats import chosen, open_sheets, sheet_choices
from tournament.files.sheets.grid import BLANKS, Row, Sheet
from tournament.files.sheets.header import MOST_OFFERED, Body, Header
from tournament.files.sheets.headings import LOOSE, Field, Vocabulary
from tournament.files.sheets.offers import role_choice
from tournament.files.sheets.options import ReadOptions
from tournament.files.sheets.people import People, Person, name_columns
from tournament.files.sheets.problems import BadCell, Choice, FileRefused, Findings, Spot, quoted

NAME_AND_ADDRESS = re.compile(r"(.{1,300}?)[,;]? ?[<(,; ]([^\s<>(),;@]+@[^\s<>(),;@]+\.\w+)[>)]?;?")
LONGEST_ADDRESS = 254


@dataclass(frozen=True)
class Member:
    person: Person
    email: str
    spot: Spot


def read_roster(content: bytes | str, options: ReadOptions, findings: Findings) -> list[Member]:
    """Each player once. One name with two addresses is two players."""
    return members_in(open_sheets(content, options, findings, columns=False), options, findings)


def members_in(sheets: list[Sheet], options: ReadOptions, findings: Findings) -> list[Member]:
    vocabulary, people = Vocabulary(options.columns), People()
    shown = [sheet for sheet in sheets if not sheet.hidden and sheet.name not in options.skip_sheets]
    header = _find_header(chosen(shown or sheets, options.sheet), vocabulary, options)
    names, email = name_columns(header), header.column(Field.EMAIL)
    body = Body(header, names, [*names, email], findings)
    mentions: dict[Person, dict[str, Member]] = {}
    for row in body.rows:
        addressed = row.cell(email).lower() not in BLANKS
        if not addressed and BLANKS.issuperset(map(row.cell, names)):
            body.skip(row)
        elif (addressed or not body.sets_aside(row)) and (member := _member(row, names, email, body, people)):
            mentions.setdefault(member.person, {}).setdefault(member.email.casefold(), member)
    if not mentions and not findings.problems:
        findings.problem(_("There are no players under the header."), header.spot())
    return [member for each in mentions.values() for member in each.values() if member.email or len(each) == 1]


def _member(row: Row, names: tuple[int, ...], email: int | None, body: Body, people: People) -> Member | None:
    name = " ".join(filter(None, map(row.cell, names))).rstrip(",")
    if not row.cell(email) and (both := NAME_AND_ADDRESS.fullmatch(name)):  # As a mail program lists people.
        name, address = both[1], body.read(row, names[0], lambda _cell: _address(both[2]))
    else:
        address = body.read(row, email, _address)
    if name in BLANKS:
        body.problem(_("The player's name is missing."), row, names[0])
        return None
    person = people.named(name, body, row, names[0])
    return Member(person, address or "", body.header.spot(row, email or names[0])) if person else None


def _find_header(sheets: list[Sheet], vocabulary: Vocabulary, options: ReadOptions) -> Header:
    if options.no_header:
        assumed = Row(0, [Field.PLAYER, Field.EMAIL])
        headers = [Header(sheet, assumed, vocabulary.headings(assumed)) for sheet in sheets]
    else:
        headers = [header for sheet in sheets if (header := _best_header(sheet, vocabulary))]
    if len(headers) > 1:
        choices = sheet_choices([header.sheet for header in headers])
        raise FileRefused.because(_("Several sheets list players. Choose one."), None, *choices)
    if not headers:
        raise _no_names(next(_possible_headers(sheets[0], vocabulary)))
    return headers[0]


def _possible_headers(sheet: Sheet, vocabulary: Vocabulary) -> Iterator[Header]:
    """In a bare list, a loose wording such as "Nick" is a name and no heading."""
    for row in sheet.rows[: limits.HEADER_WITHIN]:
        yield Header(sheet, row, [it for it in vocabulary.headings(row) if it.meaning.preference < LOOSE])


def _no_names(header: Header) -> FileRefused:
    found = ", ".join(quoted(cell) for cell in header.row.cells[:MOST_OFFERED] if cell)
    naming = [at for at in header.unknown if header.headings and holds_names(header.sample(at))][:MOST_OFFERED]
    return FileRefused.because(
        _('There is no column headed "player". This row has: %s.') % found,
        header.spot(),
        Choice("no_header", "yes", _("There is no header: each line is a name")),
        *(role_choice(header, column, Field.PLAYER) for column in naming),
    )


def _best_header(sheet: Sheet, vocabulary: Vocabulary) -> Header | None:
    """A title such as "Players" reads like a header too, but the true one says more, or is singular and comes next."""
    headers = list(filter(name_columns, _possible_headers(sheet, vocabulary)))
    best = max(headers, key=lambda header: len(header.headings), default=None)
    if best is None or not _is_plural(best):
        return best
    later = (it for it in headers if it.row.number > best.row.number and len(it.headings) == len(best.headings))
    singular = next((header for header in later if not _is_plural(header)), best)
    between = (row for row in sheet.rows if best.row.number < row.number < singular.row.number)
    return best if any(_could_be_a_player(row, best) for row in between) else singular


def _could_be_a_player(row: Row, header: Header) -> bool:
    """A subtitle such as "Spring 2027" has a number in it."""
    cell = row.cell(name_columns(header)[0])
    return could_be_a_name(cell) and not any(map(str.isdigit, cell)) and not is_prose(cell)


def _is_plural(header: Header) -> bool:
    return header.row.cell(name_columns(header)[0]).lower().endswith(("s", ":"))


def _address(cell: str) -> str:
    if cell.casefold() in BLANKS:
        return ""
    address = cell.removeprefix("mailto:").strip("<>")
    try:
        validate_email(address if len(address) <= LONGEST_ADDRESS else None)
    except ValidationError:
        raise BadCell(_("%s is not an e-mail address.") % quoted(cell)) from None
    return address
