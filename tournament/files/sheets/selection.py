"""Which of a file's sheets are read. One that has results in it is never passed over without a question."""

import re

from django.utils.translation import gettext as _

from tournament.files.sheets import contents, guessing, offers
from tournament.files.sheets.formats import chosen
from tournament.files.sheets.grid import Sheet
from tournament.files.sheets.headings import Field, Vocabulary
from tournament.files.sheets.layout import Layout
from tournament.files.sheets.numbers import could_be_a_number
from tournament.files.sheets.options import ReadOptions
from tournament.files.sheets.problems import Choice, FileRefused, Findings, Spot, quoted
from tournament.files.sheets.words import words

SUMMARY_NAMES = re.compile(
    r"\b(standings?|leaderboard|ladder|rankings?|league table|summary|totals?|overall|stats|statistics|elo|ratings?"
    r"|players|roster|members|settings|rules|tabelle|rangliste|gesamt|classement|clasificacion)\b"
)
SUMMARY_HEADINGS = re.compile(r"\b(rank|pos|position|played|games|wins|average|avg|elo|rating|email|phone)\b")


def lay_out(sheets: list[Sheet], options: ReadOptions, findings: Findings) -> list[Layout]:
    """The sheets to read, each with the roles of its columns. A mapping may still be incomplete."""
    vocabulary = Vocabulary(options.columns)
    skipped, wanted = ({name.casefold() for name in names} for names in (options.skip_sheets, options.read_sheets))
    layouts = [_layout(sheet, vocabulary, options) for sheet in chosen(sheets, options.sheet)]
    candidates = [layout for layout in layouts if layout.header.sheet.name.casefold() not in skipped]
    if not candidates:
        raise FileRefused.because(_("Every sheet is skipped."))
    main = max(candidates, key=_likelihood)
    read = []
    for layout in layouts:
        name = layout.header.sheet.name
        if layout is main or name.casefold() in wanted or (name.casefold() not in skipped and _alike(layout, main)):
            read.append(layout)
        elif name.casefold() in skipped:
            findings.note(_("Skipped the sheet %s, as asked.") % quoted(name))
        elif _may_hold_results(layout):
            findings.problem(
                _("This sheet seems to hold results too, but is hidden or laid out in another way."),
                Spot(name),
                Choice("read_sheet", name, _("Read %s") % quoted(name)),
                Choice("skip_sheet", name, _("Skip %s") % quoted(name)),
            )
        else:
            findings.note(_("Skipped the sheet %s, which holds no results.") % quoted(name))
    return read


def _layout(sheet: Sheet, vocabulary: Vocabulary, options: ReadOptions) -> Layout:
    layout = Layout(guessing.find_header(sheet, vocabulary, no_header=options.no_header), options.grid)
    if options.grid and not (layout.readable and layout.identifies_games) and offers.grid_choices(layout):
        return Layout(layout.header.with_roles(offers.grid_columns(layout.header), Field.GRID), options.grid)
    return layout


def _likelihood(layout: Layout) -> tuple[int, ...]:
    shown, usable = not layout.header.sheet.hidden, layout.readable and layout.identifies_games
    seated = bool(layout.table or layout.ids or layout.row_is_a_game)
    return shown, usable and seated, not _sums_up(layout), usable, layout.has_players, layout.has_outcome


def _alike(layout: Layout, main: Layout) -> bool:
    if layout.header.sheet.hidden or not layout.header.below:
        return False
    if layout.readable and (layout.round or layout.title) and (layout.table or layout.ids or layout.row_is_a_game):
        return True
    if _sums_up(layout) and not layout.identifies_games:
        return False
    if not main.readable:
        return layout.header.row.cells == main.header.row.cells
    return layout.readable and _fields(layout) == _fields(main) and not SUMMARY_NAMES.search(_name(layout))


def _fields(layout: Layout) -> set[Field]:
    used = {heading.meaning.field for heading in layout.header.headings if heading.column in layout.columns}
    return used - {Field.DATE, Field.PLACE, Field.SCORE}


def _name(layout: Layout) -> str:
    return " ".join(words(layout.header.sheet.name))


def _sums_up(layout: Layout) -> bool:
    headings = " ".join(words(" ".join(layout.header.row.cells)))
    return bool(
        SUMMARY_NAMES.search(_name(layout)) or (SUMMARY_HEADINGS.search(headings) and not layout.identifies_games)
    )


def _may_hold_results(layout: Layout) -> bool:
    header = layout.header
    if layout.readable and layout.identifies_games:
        return len(header.below) > (not layout.row_is_a_game)
    columns = [header.sample(column) for column in range(1, header.width + 1)]
    names, figures = (
        sum(map(contents.holds_names, columns)),
        sum(contents.mostly(it, could_be_a_number) for it in columns),
    )
    return len(header.below) > 1 and not _sums_up(layout) and (bool(names and figures) or figures > 2)
