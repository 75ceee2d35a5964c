"""What a file of results adds to a league. It takes back a game only when told that its sheet was corrected."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import partial

from django.utils.translation import gettext as _

from tournament.actions.inputs import write_note
from tournament.files.imports.club import Club
from tournament.files.imports.enrolling import Enrolling
from tournament.files.imports.games import LeagueGames
from tournament.files.imports.matching import ON_THE_ROSTER, Answers, Identity, identify
from tournament.files.imports.memory import Memory, as_entries, forget_tables
from tournament.files.imports.pairing import Pairing
from tournament.files.imports.reading import Reading
from tournament.files.imports.report import Outlook
from tournament.files.imports.rounds import Comparison
from tournament.files.sheets.people import Person
from tournament.files.sheets.problems import Findings, quoted
from tournament.files.sheets.results import Results
from tournament.log.codec import Fact
from tournament.log.league_events import PlayerDropped, PlayersEnrolled, RulingMade
from tournament.log.store import Entry
from tournament.models import Import, League
from tournament.state.evolve import evolve
from tournament.state.season import Season
from tournament.state.writing import LeagueLog


class ResultsPlan:
    def __init__(
        self, results: Results, reading: Reading, league: League, season: Season, club: Club, memory: Memory
    ) -> None:
        report, options, findings = reading.report, reading.options, reading.findings
        self._season, self._club, self._memory, self._games = season, club, memory, LeagueGames(league, season)
        answers = Answers(options, {person.key for person in results.people}, findings)
        listed = {ON_THE_ROSTER} if results.exported else set()
        who = identify({person: rounds | listed for person, rounds in results.people.items()}, club, answers, findings)
        self._who = who
        guests = {identity for person, identity in who.items() if person in results.guests}
        self._enrolling = Enrolling({it: person.name for person, it in who.items()}, club, season, report, guests)
        self._pairing = Pairing(season, results, who, self._games, memory.imports, reading.file)
        if options.again and all(made.digest != reading.digest for made in memory.standing()):
            self._pairing.forget_likenesses()
        self._comparison = Comparison(season, who, club.names, self._games, self._pairing, options, report, findings)
        self._comparison.compare(results)
        self._adjustments = _new_adjustments(results, who, season, findings)
        # Whoever is enrolled already may have come back since the file was made.
        self._dropping = {who[person]: None for person in results.dropped if who[person] not in season.players}
        report.added.adjustments, report.added.drops = len(self._adjustments), len(self._dropping)

    def save(self, log: LeagueLog, record: Import) -> None:
        ids = self._enrolling.save(log)
        log.add(*self._tables(ids, store=True))
        log.add(*self._closing(ids, log.season, partial(write_note, _("Imported with the results."))))
        record.names = {person.key: ids[who] for person, who in self._who.items()}
        record.tables = as_entries(self._comparison.ids)
        forget_tables(self._memory.imports, self._comparison.ids.keys() | self._comparison.let_go)

    def outlook(self) -> list[Outlook]:
        """The standings that saving would give."""
        season, joining = self._season, self._enrolling.joining
        ids = {who: who if isinstance(who, int) else -at for at, who in enumerate(self._who.values(), start=1)}
        names = {ids[who]: person.name for person, who in self._who.items()}
        names |= {player: self._club.names[player] for player in season.players}
        enrolled = (PlayersEnrolled(tuple(ids[who] for who in them), guests) for guests, them in joining.items())
        season = as_if(season, [*enrolled, *self._tables(ids, store=False)])
        season = as_if(season, list(self._closing(ids, season, int)))
        return [Outlook(names[standing.player], standing) for standing in season.standings]

    def _tables(self, ids: Mapping[Identity, int], *, store: bool) -> Iterator[Fact]:
        return self._comparison.events(ids, lambda it: self._games.played(it.game_name, it.low_wins, store=store))

    def _closing(self, ids: Mapping[Identity, int], season: Season, note: Callable[[], int]) -> Iterator[Fact]:
        last_round = next((round.number for round in reversed(season.rounds_in_order())), None)
        for number, (who, points) in enumerate(self._adjustments.items(), len(season.rulings) + 1):
            kind = "bonus" if points > 0 else "penalty"
            yield RulingMade(number, kind, note(), last_round, player=ids[who], points=points)
        yield from (PlayerDropped(ids[who]) for who in self._dropping)


def as_if(season: Season, events: list[Fact]) -> Season:
    numbered = enumerate(events, season.revision + 1)
    return evolve(season, (Entry(seq, season.at, "", event, "", "") for seq, event in numbered))


def _new_adjustments(
    results: Results, who: dict[Person, Identity], season: Season, findings: Findings
) -> dict[Identity, Fraction]:
    """A file gives each player's penalties and bonuses as one sum."""
    stored = season.scoresheet().adjustments if results.adjustments else {}
    new: dict[Identity, Fraction] = defaultdict(Fraction)
    for person, points in results.adjustments.items():
        identity = who[person]
        known = stored.get(identity) if isinstance(identity, int) else None
        if not known and points:
            new[identity] += points
        elif known and known != points:
            cause = _("The adjustment for %(name)s is %(given)s here, but %(stored)s in the league.")
            findings.problem(cause % {"name": quoted(person.name), "given": points, "stored": known}, person.spot)
    return new
