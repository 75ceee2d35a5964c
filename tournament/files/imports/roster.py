"""What a roster adds to a league."""

from django.utils.translation import gettext as _

from tournament import access
from tournament.access import Actor
from tournament.files.imports.club import Club
from tournament.files.imports.enrolling import Enrolling
from tournament.files.imports.matching import ON_THE_ROSTER, Answers, Identity, Newcomer, identify, same_or_new
from tournament.files.imports.options import ImportOptions
from tournament.files.imports.report import Report
from tournament.files.sheets.problems import Findings, quoted
from tournament.files.sheets.roster import Member
from tournament.models import Import, Player
from tournament.state.season import Season
from tournament.state.writing import LeagueLog


class RosterPlan:
    def __init__(
        self, actor: Actor, report: Report, season: Season, club: Club, options: ImportOptions, findings: Findings
    ) -> None:
        self._club, self._findings = club, findings
        self._answers = Answers(options, {member.person.key for member in report.members}, findings)
        self._entries = self._identify(report.members)
        names = {who: member.person.name for who, member in self._entries.items()}
        self._enrolling = Enrolling(names, self._club, season, report)
        self._addresses = {
            who: member.email
            for who, member in self._entries.items()
            if member.email and member.email.casefold() != self._address_of(who)
        }
        if not all(isinstance(who, Newcomer) for who in self._addresses):
            # Mail carries the private link, which opens every league of the club.
            access.require_organiser(actor, to_read=True)
        report.added.addresses = len(self._addresses)
        report.unchanged = len(self._entries) - report.added.players

    def save(self, log: LeagueLog, record: Import) -> None:
        ids = self._enrolling.save(log)
        record.names = {member.person.key: ids[who] for who, member in reversed(self._entries.items())}
        for who, address in self._addresses.items():
            Player.objects.filter(pk=ids[who]).update(email=address)

    def _identify(self, members: list[Member]) -> dict[Identity, Member]:
        """Namesakes are known by their addresses, so those are matched first."""
        by_name = identify({m.person: [ON_THE_ROSTER] for m in members}, self._club, self._answers, self._findings)
        by_address = [self._with_address(member) for member in members]
        claimed: dict[Identity, Member] = {who: member for who, member in zip(by_address, members, strict=True) if who}
        entries: dict[Identity, Member] = {}
        for member, known in zip(members, by_address, strict=True):
            who = known or by_name[member.person]
            holder = claimed.setdefault(who, member)
            if not known and self._is_someone_else(member, who, holder):
                who = Newcomer(member.person.name)
                self._findings.note(
                    _("More than one player is called %s. Each later one gets a number.") % quoted(who.name)
                )
            entries.setdefault(who, member)
        return entries

    def _with_address(self, member: Member) -> int | None:
        key = member.person.key
        named = filter(None, [self._club.called(key), *self._club.once_called(key)])
        return next((pk for pk in named if member.email and self._address_of(pk) == member.email.casefold()), None)

    def _is_someone_else(self, member: Member, who: Identity, holder: Member) -> bool:
        person = member.person
        if holder is not member:
            return holder.person is person
        if not (member.email and self._address_of(who)) or person.key in self._answers.same:
            return False
        if not self._answers.is_new(person) and isinstance(who, int):
            cause = _("The club has another address for %s. Is it the same player?") % quoted(person.name)
            self._findings.problem(cause, member.spot, *same_or_new(person, [self._club.names[who]]))
        return self._answers.is_new(person)

    def _address_of(self, who: Identity) -> str:
        player = self._club.players.get(who) if isinstance(who, int) else None
        return player.email.casefold() if player else ""
