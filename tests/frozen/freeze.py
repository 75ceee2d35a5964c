"""Keeps what this version stores, for every later one to open: python -m tests.frozen.freeze VERSION

Run it for a release that adds an event type or changes how anything is stored. A folder, once made, never changes.
"""

import gzip
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.processes.installation import Installation

LEAGUES = ("pub", "online", "open", "cafe")
KEPT = ("status", "line", "scores", "places")


def freeze(folder):
    (folder / "records").mkdir(parents=True)
    with TemporaryDirectory() as scratch, Installation(scratch) as cantina:
        cantina.output("migrate")
        code = "import json; from tests.frozen.club import play_everything; print(json.dumps(play_everything()))"
        token, records = json.loads(cantina.output("shell", "--no-imports", "--command", code))
        for number, record in enumerate(records, 1):
            (folder / "records" / f"{number}.jsonl").write_text(record, encoding="utf-8")
        verdicts = cantina.run("replay", *sorted((folder / "records").iterdir()), "--json").stdout.splitlines()
        expected = {
            "token": token,
            "standings": {slug: json.loads(cantina.output("standings", slug, "--json")) for slug in LEAGUES},
            "series": {"year": json.loads(cantina.output("series", "year", "--json"))},
            "records": [{key: value for key, value in json.loads(line).items() if key in KEPT} for line in verdicts],
        }
        (folder / "expected.json").write_text(json.dumps(expected, indent=1) + "\n")
        cantina.output("backup", folder / "club.backup")
        with closing(sqlite3.connect(cantina.data / "cantina.sqlite3")) as database:
            database.execute("VACUUM INTO ?", [str(copy := Path(scratch) / "copy")])
        (folder / "cantina.sqlite3.gz").write_bytes(gzip.compress(copy.read_bytes(), mtime=0))


if __name__ == "__main__":
    freeze(Path(__file__).parent / sys.argv[1])
