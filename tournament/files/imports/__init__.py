"""Importing rosters and results: read the file, plan against the league, then save all of it or none."""

from tournament.files.imports.options import ImportOptions
from tournament.files.imports.report import Kind, Report
from tournament.files.imports.running import import_file, prepare_import, preview_file
from tournament.files.imports.undoing import Undoing, imports_of, preview_undo, undo_import

__all__ = [
    "ImportOptions",
    "Kind",
    "Report",
    "Undoing",
    "import_file",
    "imports_of",
    "prepare_import",
    "preview_file",
    "preview_undo",
    "undo_import",
]
