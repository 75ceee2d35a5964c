"""Reading a file with the answers that its league remembers. This is the slow part, and needs no lock."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from hashlib import sha256

from django.utils.translation import gettext as _

from tournament.files.imports.games import LeagueGames
from tournament.files.imports.memory import Fingerprint, Memory, Recalled, on_top_of
from tournament.files.imports.options import Answer, ImportOptions, as_flag
from tournament.files.imports.report import Kind, Report
from tournament.files.sheets.formats import chosen, open_sheets
from tournament.files.sheets.grid import Sheet
from tournament.files.sheets.problems import FileRefused, Findings
from tournament.files.sheets.results import Results, gather
from tournament.files.sheets.roster import members_in
from tournament.files.sheets.selection import lay_out
from tournament.models import League
from tournament.state.season import Season

MOST_TOLD = 8


@dataclass
class Reading:
    report: Report
    options: ImportOptions
    """Those given, over those remembered."""
    findings: Findings = field(default_factory=Findings)
    digest: str = ""
    sheets: list[Sheet] = field(default_factory=list)
    file: Fingerprint = field(default_factory=lambda: Fingerprint([], ()))
    """Of the sheets that were read."""
    results: Results | None = None

    def read(self, content: bytes | str, league: League, season: Season) -> None:
        """What is wrong is in `findings`, unless it leaves nothing to go on and is raised."""
        self.report.notes = self.findings.notes
        content = content.encode(errors="replace") if isinstance(content, str) else content
        given, memory, self.digest = self.options, Memory(league), sha256(content).hexdigest()
        recalled, answers = self._open(content, memory)
        opening, games, whole = list(self.findings.notes), LeagueGames(league, season), self.file
        while True:
            self.options = on_top_of(answers, given) if answers else given
            self.findings = Findings(notes=[*self._told(recalled, answers, given), *opening])
            self.report.notes, refusal = self.findings.notes, None
            try:
                self._read(games, whole)
            except FileRefused as refused:
                refusal = refused
            problems = refusal.problems if refusal else self.findings.problems
            if not (replies := [it for it in recalled.replies_to(problems) if it not in answers]):
                break
            answers += replies
        if refusal:
            raise refusal

    def _open(self, content: bytes, memory: Memory) -> tuple[Recalled, list[Answer]]:
        """An encoding has to be tried before it can be told whether this is the sheet that needed it."""
        given, kind = self.options, self.report.kind
        if not (given.forget or given.encoding) and (encoding := memory.encoding(kind)):
            with suppress(FileRefused):
                self._fingerprint(content, replace(given, encoding=encoding))
                recalled = memory.recall(kind, self.file)
                if ("encoding", encoding) in recalled.answers + recalled.spare:
                    return recalled, list(dict.fromkeys([*recalled.answers, ("encoding", encoding)]))
            self.findings.notes.clear()
        self._fingerprint(content, given)
        recalled = Recalled() if given.forget else memory.recall(kind, self.file)
        return recalled, [answer for answer in recalled.answers if answer[0] != "encoding"]

    def _fingerprint(self, content: bytes, options: ImportOptions) -> None:
        self.sheets = open_sheets(content, options, self.findings, columns=self.report.kind == Kind.RESULTS)
        self.file = Fingerprint.of(chosen(self.sheets, options.sheet))

    def _read(self, games: LeagueGames, whole: Fingerprint) -> None:
        report = self.report
        if report.kind == Kind.ROSTER:
            report.members = members_in(self.sheets, self.options, self.findings)
            return
        report.layouts = lay_out(self.sheets, self.options, self.findings)
        read = [layout.header.sheet for layout in report.layouts]
        self.file = whole if len(read) == len(self.sheets) else Fingerprint.of(read)
        self.results = gather(report.layouts, self.options, games, self.findings)
        report.rounds, report.logged = self.results.rounds, self.results.logged

    def _told(self, recalled: Recalled, answers: list[Answer], given: ImportOptions) -> list[str]:
        used = set(self.options.answers()).difference(given.answers())
        self.report.remembered = remembered = [answer for answer in answers if answer in used]
        notes = []
        if remembered:
            flags = " ".join(as_flag(*answer) for answer in remembered[:MOST_TOLD]) + "…" * (
                len(remembered) > MOST_TOLD
            )
            notes.append(_("Read with the answers of an earlier import: %s") % flags)
        if ("low_wins", "yes") in recalled.spare and self.options.low_wins is None:
            notes.append(_("In an earlier file with these headings the lowest score won. This one was not read so."))
        return notes
