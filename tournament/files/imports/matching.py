"""Deciding who is who. A name that the club knows is that player; one that it nearly knows is asked about."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from django.utils.translation import gettext as _

from tournament import limits
from tournament.files.imports.club import Club
from tournament.files.imports.likeness import Lookalikes
from tournament.files.imports.options import ImportOptions
from tournament.files.sheets.people import Person
from tournament.files.sheets.problems import Choice, FileRefused, Findings, Spot, quoted
from tournament.names import fold

USUAL_SPELLING_ROUNDS = 3
LONG_NAME = 9
ON_THE_ROSTER = 0
"""Counts as a round: whoever lists two names one under the other means two people."""


@dataclass(frozen=True, eq=False)
class Newcomer:
    """Someone whom the import will add to the club."""

    name: str


Identity = int | Newcomer
Appearances = Mapping[Person, Collection[int]]
"""The rounds in which each person plays. Two names in one round are two people, however alike."""


class Answers:
    def __init__(self, options: ImportOptions, keys: Collection[str], findings: Findings) -> None:
        self._new = {fold(name) for name in options.new}
        self._all_new = options.all_new
        self.same: dict[str, str] = {}
        for answer in options.same:
            # Either name may hold "=" itself.
            splits = ((fold(answer[:at]), answer[at + 1 :]) for at, letter in enumerate(answer[:400]) if letter == "=")
            if pair := next((split for split in splits if split[0] in keys), None):
                self.same[pair[0]] = pair[1]
            else:
                findings.problem(_('%s does not start with a name in the file and "=".') % quoted(answer), Spot())

    def is_new(self, person: Person) -> bool:
        return self._all_new or self.names_as_new(person)

    def names_as_new(self, person: Person) -> bool:
        return person.key in self._new


def identify(appearances: Appearances, club: Club, answers: Answers, findings: Findings) -> dict[Person, Identity]:
    if len(appearances) > limits.PLAYERS_IN_A_LEAGUE:
        raise too_many_players()
    who: dict[Person, Identity] = {
        person: (club.called if answers.names_as_new(person) else club.meant_by)(person.key) or Newcomer(person.name)
        for person in appearances
    }
    by_key = {person.key: identity for person, identity in who.items()}
    for person in appearances:
        if (meant := answers.same.get(person.key)) is not None:
            if not (identity := club.known_as(fold(meant)) or by_key.get(fold(meant))):
                findings.problem(_("There is no player called %s.") % quoted(meant), person.spot)
            who[person] = identity or who[person]
    undecided = [
        person
        for person, identity in who.items()
        if isinstance(identity, Newcomer) and person.key not in answers.same and not answers.is_new(person)
    ]
    if undecided:
        _ask_about(undecided, who, appearances, club, findings)
    return who


def too_many_players() -> FileRefused:
    return FileRefused.because(_("A league takes at most %s players.") % f"{limits.PLAYERS_IN_A_LEAGUE:,}")


def same_or_new(person: Person, candidates: Collection[str]) -> list[Choice]:
    same = [Choice("same", f"{person.name}={name}", _("It is %s") % name) for name in candidates]
    return [*same, Choice("new", person.name, _("It is someone new"))]


def _ask_about(
    undecided: list[Person], who: dict[Person, Identity], appearances: Appearances, club: Club, findings: Findings
) -> None:
    rounds_of = {identity: appearances[person] for person, identity in who.items()}
    known = club.lookalikes(person.name for person in undecided)
    newcomers = {person.name: person for person, identity in who.items() if isinstance(identity, Newcomer)}
    in_file = Lookalikes(newcomers)
    for person in undecided:
        mine = set(appearances[person])
        candidates = [club.names[pk] for pk in known[person.name] if mine.isdisjoint(rounds_of.get(pk, ()))]
        candidates += _usual_spellings(person, in_file, newcomers, appearances)
        if candidates:
            details = {"name": quoted(person.name), "others": ", ".join(map(quoted, candidates))}
            cause = _("%(name)s looks like %(others)s. Is it the same player?") % details
            findings.problem(cause, person.spot, *same_or_new(person, candidates))


def _usual_spellings(
    person: Person, in_file: Lookalikes, newcomers: Mapping[str, Person], appearances: Appearances
) -> list[str]:
    """Within a file, a slip is a name that is near another and never beside it. If short, it is also used only once."""

    def weight(someone: Person) -> tuple[int, bool, int]:
        return len(appearances[someone]), someone.name[-1].isalnum(), -(someone.spot.row or 0)

    mine = set(appearances[person])
    others = [newcomers[name] for name in in_file.spelled_like(person.name)]
    if len(person.name) >= LONG_NAME:
        others += (newcomers[name] for name in in_file.near(person.name))
    elif len(mine) == 1 and mine != {ON_THE_ROSTER}:
        near = (newcomers[name] for name in in_file.near(person.name))
        others += [other for other in near if len(appearances[other]) >= USUAL_SPELLING_ROUNDS]
    apart = (other for other in dict.fromkeys(others) if mine.isdisjoint(appearances[other]))
    return [other.name for other in apart if weight(other) > weight(person)]
