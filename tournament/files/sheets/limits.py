"""How large a file may be. Each limit is checked before the memory that it protects is spent."""

from django.utils.translation import gettext as _

from tournament.files.sheets.problems import FileRefused, Spot

MOST_MEGABYTES = 20
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
MOST_ROWS = 200_000
MOST_COLUMNS = 1000
MOST_CELLS = 5_000_000
LAST_ROW = 1_048_576  # Where spreadsheet programs end a sheet.
LAST_COLUMN = 16_384
HEADER_WITHIN = 100  # Rows with text in them.


def too_large(*, unpacked: bool = False) -> FileRefused:
    cause = (
        _("The workbook is larger than %d MB once unpacked. Save it as CSV, or split it.")
        if unpacked
        else _("The file is larger than %d MB. Split it.")
    )
    return FileRefused.because(cause % MOST_MEGABYTES)


def too_many_rows() -> FileRefused:
    return FileRefused.because(_("The file has more than %s rows. Split it.") % f"{MOST_ROWS:,}")


def too_many_cells() -> FileRefused:
    return FileRefused.because(
        _("The file has more than %s cells. Delete the columns that are not needed.") % f"{MOST_CELLS:,}"
    )


def too_wide(spot: Spot) -> FileRefused:
    return FileRefused.because(
        _("The sheet has more than %s columns. Delete the ones that are not needed.") % f"{MOST_COLUMNS:,}", spot
    )


class Allowance:
    """Counts rows and cells over all of a file's sheets, and refuses the file as soon as there are too many."""

    def __init__(self) -> None:
        self._rows = MOST_ROWS + HEADER_WITHIN
        self._cells = MOST_CELLS
        self._letters = 2 * MOST_BYTES  # One stored text can stand in every cell of a workbook.

    def spend(self, *, rows: int = 0, cells: int = 0, letters: int = 0) -> None:
        self._rows -= rows
        self._cells -= cells
        self._letters -= letters
        if self._letters < 0:
            raise too_large(unpacked=True)
        if self._rows < 0:
            raise too_many_rows()
        if self._cells < 0:
            raise too_many_cells()
