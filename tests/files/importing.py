import pytest

from tournament.files.imports import ImportOptions, Kind, import_file
from tournament.files.sheets.problems import Choice, FileRefused
from tournament.queries.people import names_of


def importer(kind):
    def run_import(run, content, *answers):
        pairs = [(answer.option, answer.value) if isinstance(answer, Choice) else answer for answer in answers]
        return import_file(run.organiser, run.league, kind, content, ImportOptions.of(pairs))

    return run_import


results, roster = importer(Kind.RESULTS), importer(Kind.ROSTER)


def refusal(run_import, *arguments):
    with pytest.raises(FileRefused) as refused:
        run_import(*arguments)
    return refused.value.problems


def record(run):
    """Games played and won, by name."""
    rows = [row for row in run.season.standings if row.played]
    names = names_of([row.player for row in rows])
    return ", ".join(sorted(f"{names[row.player]} {row.played}/{row.tiebreaks['wins']}" for row in rows))
