"""Tell recorded games in words, and check them against the rules and their hash chains."""

import json
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils.translation import gettext as _

from games.jsonl import MOST_BYTES
from games.narration import narrate, score_words
from games.phrases import sentences
from games.record import Replay
from games.repair_words import groups, verdict
from games.repairs import Repairs, repairs_of_file
from tournament.log.record_audit import Checked, check_record
from tournament.names import tidy


class Command(BaseCommand):
    help = _("Tell recorded games in words, checking the rules and any hash chain. Needs no database.")
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE", help=_("A game record."))
        parser.add_argument("--json", action="store_true", help=_("Print one line of JSON for each file."))
        parser.add_argument("--until", type=int, metavar="LINE", help=_("Stop after this line. The header is line 1."))
        parser.add_argument(
            "--seat", type=int, metavar="S", help=_("Tell only what this seat knew. Seats count from 0.")
        )
        parser.add_argument(
            "--repairs", action="store_true", help=_("For a table's record with a fault, list what would explain it.")
        )

    def handle(self, *args: str, **options: Any) -> None:
        files, until, seat = options["files"], options["until"], options["seat"]
        if until is not None and until < 1:
            raise CommandError(_("--until must be 1 or more, not %(given)s.") % {"given": until})
        faults = []
        for index, file in enumerate(files):
            data, checked = _check(file, until)
            replay = checked.replay
            if seat is not None and replay.header and not 0 <= seat < len(replay.scores):
                words = _("%(file)s has no seat %(seat)s. Its seats run from 0 to %(last)s.")
                raise CommandError(words % {"file": file, "seat": seat, "last": len(replay.scores) - 1})
            found = repairs_of_file(data, until) if options["repairs"] and replay.reason else None
            if options["json"]:
                self.stdout.write(json.dumps(_as_json(file, checked, seat) | _repairs_as_json(found)))
            elif replay.header:
                told = [*_in_words(file, checked, seat), *_repairs_in_words(found, _names(replay))]
                self.stdout.write(("\n" if index else "") + "\n".join(told))
            if replay.reason:
                faults.append(f"{file}: {_fault(replay)}")
        if faults:
            raise CommandError("\n".join(faults))


def _check(file: str, until: int | None) -> tuple[bytes, Checked]:
    try:
        with Path(file).open("rb") as opened:
            data = opened.read(MOST_BYTES + 1)
    except OSError as error:
        return b"", Checked(Replay("illegal", None, _("The file cannot be read: %(why)s.") % {"why": error.strerror}))
    return data, check_record(data, until)


def _names(replay: Replay) -> list[str]:
    """A name from a file could otherwise steer the terminal."""
    return [tidy(name) for name in replay.header.players] if replay.header else []


def _as_json(file: str, checked: Checked, seat: int | None) -> dict[str, object]:
    replay = checked.replay
    answer: dict[str, object] = {"file": file, "status": replay.status}
    if replay.reason:
        answer |= {"line": replay.line or 1, "reason": replay.reason}
    answer |= {"scores": replay.scores, "places": replay.places}
    if checked.head:
        answer["chain"] = {"head": checked.head, "reaches_head": checked.reaches_head}
    unchecked = [replay.tell(finding) for finding in replay.findings if finding.kind == "too_complex"]
    if unchecked := [*unchecked, *_lapses(replay)]:
        answer["unchecked"] = unchecked
    if noted := replay.irregularities:
        names = _names(replay)
        answer["irregular"] = [
            {"line": replay.file_line(it.line), "kind": it.kind, "words": it.words(names)} for it in noted
        ]
    if seat is not None and replay.positions:
        answer["view"] = replay.positions[-1].view(seat)
    return answer


def _lapses(replay: Replay) -> Iterator[str]:
    for noted in replay.irregularities:
        if words := noted.unchecked(_names(replay)):
            yield _("Line %(line)s: %(reason)s") % {"line": replay.file_line(noted.line), "reason": words}


def _repairs_as_json(found: Repairs | None) -> dict[str, object]:
    if found is None:
        return {}
    repairs = [repair.as_json() for repair in found.repairs]
    return {"repairs": repairs, "repairs_complete": found.complete, "repairs_agree": found.agree}


def _repairs_in_words(found: Repairs | None, names: list[str]) -> Iterator[str]:
    if found is None or (found.fault is None and found.complete):
        return
    yield f"\n{verdict(found, names)}"
    for number, group in enumerate(groups(found, names, lambda line: _("line %(number)s") % {"number": line}), 1):
        yield f"{number:>5}. {sentences(group.words, '' if found.agree else group.outcome)}"


def _in_words(file: str, checked: Checked, seat: int | None) -> Iterator[str]:
    replay = checked.replay
    start, last, names = replay.positions[0], replay.positions[-1], _names(replay)
    yield f"{file}: {start.rules.title}. {', '.join(names)}."
    for number, (before, after) in zip(replay.line_numbers, pairwise(replay.positions), strict=False):
        if after.deals > before.deals:
            yield f"\n{start.rules.deal_noun.capitalize()} {after.deals}"
        yield f"{number:>5}  {tidy(narrate(before, after, 'all' if seat is None else seat, names))}"
    yield ""
    for placed in sorted(last.table.seats, key=last.places.__getitem__):
        yield f"{last.places[placed]:>5}. {names[placed]}: {score_words(last, placed)}"
    yield ""
    yield from _verdict(checked)


def _verdict(checked: Checked) -> Iterator[str]:
    replay = checked.replay
    if replay.reason:
        yield _fault(replay)
    else:
        yield _("The game is finished.") if replay.status == "finished" else _("The game is still in progress.")
    yield from (tidy(replay.tell(found)) for found in replay.findings if replay.file_line(found.line) != replay.line)
    if replay.header and replay.header.mode == "table" and not replay.findings and not replay.reason:
        nothing = _("The record names no cards, so the referee had nothing to check.")
        yield _("No contradiction found.") if replay.positions[-1].checked else nothing
    yield from _lapses(replay)
    if checked.reaches_head:
        yield _("The hash chain holds. Its head is %(head)s.") % {"head": checked.head}
    elif checked.head:
        yield _("The hash chain holds as far as it goes, but the record does not reach its head.")
    if checked.head:
        yield _("The players' names are outside the chain, so they are unchecked.")


def _fault(replay: Replay) -> str:
    contradiction = replay.status == "contradiction"
    words = _("Contradiction at line %(line)s: %(reason)s") if contradiction else _("Line %(line)s: %(reason)s")
    reason = tidy(replay.reason or "")
    return words % {"line": replay.line, "reason": reason} if replay.line else reason
