"""A league as its events leave it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, fields, replace
from datetime import UTC, date, datetime, timedelta
from fractions import Fraction
from functools import cached_property
from heapq import merge
from typing import Any

from games.registry import GAMES
from tournament import limits
from tournament.competition.format import Settings, TableGame
from tournament.competition.seating import TableSizes
from tournament.competition.standings import Standing, rank_players
from tournament.competition.tally import Bye, Scoresheet
from tournament.log.league_events import RulingMade
from tournament.state.floor import Floor
from tournament.state.rounds import CheckIn, Draft, Round, Table, is_logged
from tournament.state.rulings import Dispute, Ruling

A_NIGHT = timedelta(hours=12)


def seats_allowed(game: str) -> tuple[int, int]:
    """The fewest and the most players at one table of this game."""
    rules = GAMES.get(game)
    return (rules.min_seats, rules.max_seats) if rules else (2, limits.SEATS_AT_A_TABLE)


def table_sizes(game: str, settings: Settings) -> TableSizes:
    fewest, most = seats_allowed(game)
    size = min(settings.table_size, most)
    return TableSizes(size, fewest, 2 if size == 2 else min(settings.largest_table or most, most))


@dataclass
class Season:
    """Treat it as frozen: threads share it. Only `evolve` writes, and only to a copy that nobody else has yet."""

    revision: int = 0
    head: str = ""
    at: datetime = datetime(1970, 1, 1, tzinfo=UTC)
    game: str = ""
    seed: int = 0
    settings: Settings = field(default_factory=Settings)
    former_settings: dict[int, Settings] = field(default_factory=dict)
    """The revision of each change -> the settings that it replaced."""
    ended: bool = False
    reopened: bool = False
    """Until the next round. The scheduler does not end what an organiser has just reopened."""

    players: dict[int, int] = field(default_factory=dict)
    """Everyone enrolled -> the revision at which they were."""
    dropped: frozenset[int] = frozenset()
    guests: frozenset[int] = frozenset()
    """They play, and count as opponents, but are neither ranked nor seated."""
    aliases: dict[int, int] = field(default_factory=dict)
    """A merged player -> who they are now."""
    left: frozenset[int] = frozenset()
    """Those who once went with an import that was taken back. Older events still name them."""

    reminded_of: datetime | None = None
    date_reached: datetime | None = None
    missed_dates: tuple[datetime, ...] = ()
    """Those that passed unopened just before the latest date."""
    absences: frozenset[tuple[int, datetime]] = frozenset()
    """Each player who has said that they will miss a date, with that date."""
    check_in: CheckIn | None = None
    apart: frozenset[frozenset[int]] = frozenset()
    held: dict[int, int] = field(default_factory=dict)
    granted_byes: frozenset[int] = frozenset()
    draft: Draft | None = None
    next_game: TableGame | None = None
    """What the next seated round plays, if not the league's own game."""

    rounds: dict[int, Round] = field(default_factory=dict)
    tables: dict[tuple[int, int], Table] = field(default_factory=dict)
    last_logged: dict[int, int] = field(default_factory=dict)
    """A day's round -> the highest number that a game of it has had. One that is taken back leaves a gap."""
    former_seats: dict[tuple[int, int], tuple[tuple[int, tuple[int, ...]], ...]] = field(default_factory=dict)
    """For a table that was removed or replaced once it had begun: each revision that did so, and who had sat there."""
    disputes: dict[int, Dispute] = field(default_factory=dict)
    rulings: dict[int, Ruling] = field(default_factory=dict)
    floor: Floor = field(default_factory=Floor)

    def copy(self) -> "Season":
        copy = replace(self)
        for part in fields(self):
            if isinstance(value := getattr(self, part.name), dict):
                setattr(copy, part.name, dict(value))
        return copy

    def change_table(self, table: Table, **changes: Any) -> None:
        """Only for replaying an event."""
        changed = replace(table, **changes)
        if changed.settled and not changed.first_settled:
            changed = replace(changed, first_settled=self.revision)
        if table.settled and not changed.settled:
            changed = replace(changed, playing_since=self.at, precedence=())
        self.tables[table.key] = changed

    def now_known_as(self, player: int) -> int:
        """The player that a merged entry became. Anyone else is themselves."""
        return self.aliases.get(player, player)

    @property
    def online(self) -> bool:
        return self.settings.venue == "online"

    @property
    def sizes(self) -> TableSizes:
        return table_sizes((self.next_game or self.own_game).game, self.settings)

    @property
    def own_game(self) -> TableGame:
        return TableGame(self.game, None, self.settings.low_wins)

    def game_at(self, table: Table) -> TableGame:
        return table.plays or self.own_game

    def options_for(self, game: str) -> dict[str, Any]:
        """The league's options for a game whose rules Cantina knows."""
        if game == self.game:
            return self.settings.options
        return GAMES[game].check_options(self.settings.game_options.get(game, {}))

    @property
    def members(self) -> frozenset[int]:
        return frozenset(self.players) - self.guests

    @property
    def active(self) -> frozenset[int]:
        return self.members - self.dropped

    @property
    def available(self) -> frozenset[int]:
        """Who would be seated now: those checked in or, with no check-in open, all who are expected."""
        return self.check_in.present if self.check_in else self.active - self.away

    @property
    def away(self) -> frozenset[int]:
        """Who said that they would miss the date of the next round, and has not come after all."""
        if not self.absences:
            return frozenset()
        date = self.date_at_hand
        absent = self.active.intersection(player for player, missed in self.absences if missed == date)
        seated = (table.players for round in self.rounds_tonight(self.at) for table in self.tables_of(round))
        return absent.difference(self.check_in.present if self.check_in else (), *seated)

    def rounds_tonight(self, now: datetime) -> list[Round]:
        """Those at real tables, while their evening lasts. One that was typed in for another day is not tonight's."""
        if self.online or self.settings.free or self.ended:
            return []
        lately = (round for round in self.numbered_rounds if timedelta() <= now - round.published_at < self.night)
        return [round for round in lately if round.played_on == self.settings.calendar.local(round.published_at).date()]

    @property
    def date_at_hand(self) -> datetime | None:
        """The date that a round seated now belongs to: tonight's, or else the next."""
        if not self.online and self.date_reached and self.at < self.date_reached + self.night:
            return self.date_reached
        if self.at > (self.next_date or self.at):
            return max(date for date in self.settings.calendar.dates if date <= self.at)
        return self.next_date

    @property
    def night(self) -> timedelta:
        """How long an evening can go on after its latest round."""
        return min(A_NIGHT, self.settings.calendar.every / 4)

    def as_at(self, now: datetime) -> "Season":
        """For asking who is here: check-in is over at closing time, even if the scheduler has yet to note it."""
        if self.check_in and not self.doors_open(now):
            return replace(self, at=now, check_in=None)
        return replace(self, at=now) if self.absences else self

    @property
    def to_seat(self) -> frozenset[int]:
        return self.available - self.granted_byes

    @property
    def can_seat(self) -> bool:
        return self.sizes.smallest <= len(self.to_seat) <= limits.PLAYERS_IN_A_ROUND

    @property
    def last_finals(self) -> Round | None:
        """Not always the last round, since one can be typed in at any time."""
        return next(reversed(self.rounds_in_order(finals=True)), None)

    @property
    def last_round(self) -> Round | None:
        """The latest that has a number of its own. Days of logged games come and go beside those."""
        return self.rounds.get(self.next_round - 1)

    @property
    def next_round(self) -> int:
        return max((number for number in self.rounds if not is_logged(number)), default=0) + 1

    @property
    def numbered_rounds(self) -> list[Round]:
        return [self.rounds[number] for number in sorted(self.rounds) if not is_logged(number)]

    @property
    def has_all_its_rounds(self) -> bool:
        """Whether the settings give a number of rounds, and that many have been published."""
        return self.settings.rounds is not None and len(self.numbered_rounds) >= self.settings.rounds

    @property
    def next_date(self) -> datetime | None:
        return None if self.ended else next(iter(self.settings.calendar.after(self.date_reached)), None)

    @property
    def open_disputes(self) -> list[Dispute]:
        return [dispute for dispute in self.disputes.values() if dispute.open]

    @property
    def disputed(self) -> set[tuple[int, int]]:
        """The keys of the tables that have a dispute open."""
        return {dispute.table_key for dispute in self.open_disputes}

    @property
    def doors_close_at(self) -> datetime | None:
        """Check-in that nobody closes lapses after the night, so that its list is not taken for the next one's."""
        if self.check_in is None:
            return None
        began = self.check_in.opened_at + self.settings.check_in_lead
        latest = max(began, self.last_round.published_at) if self.last_round else began
        return latest + self.night

    def doors_open(self, now: datetime) -> bool:
        return self.doors_close_at is not None and now < self.doors_close_at

    def rounds_in_order(self, *, finals: bool | None = None) -> list[Round]:
        """All of them, or only those of the finals, or only those before. Removing its tables calls a final off.

        Numbered rounds keep their order, and each day of logged games falls among them by its date.
        """
        if finals:
            return [round for round in self.numbered_rounds if round.stage != "league" and round.tables]
        days = [self.rounds[number] for number in sorted(self.rounds) if is_logged(number)]
        ordered = merge(self.numbered_rounds, days, key=lambda round: round.played_on or date.min)
        return [round for round in ordered if finals is None or round.stage == "league"]

    def tables_of(self, round: Round) -> Iterator[Table]:
        return (self.tables[round.number, number] for number in round.tables)

    def table_under(self, terms: RulingMade) -> Table | None:
        """A penalty or a bonus may be about no table."""
        return self.tables.get((terms.round or 0, terms.table or 0))

    def disputes_at(self, table: Table) -> list[Dispute]:
        return [dispute for dispute in self.disputes.values() if dispute.table_key == table.key]

    def rulings_at(self, table: Table) -> list[Ruling]:
        """Also those that were reversed."""
        return [ruling for ruling in self.rulings.values() if (ruling.terms.round, ruling.terms.table) == table.key]

    def unsettled(self, round: Round) -> list[Table]:
        return [table for table in self.tables_of(round) if not table.settled]

    def rounds_through(self, number: int) -> list[Round]:
        """That round, and those that came before it."""
        ordered = self.rounds_in_order()
        if number in self.rounds:
            return ordered[: ordered.index(self.rounds[number]) + 1]
        return [round for round in ordered if round.number <= number]

    @cached_property
    def standings(self) -> tuple[Standing, ...]:
        return rank_players(self.scoresheet())

    def scoresheet(self, through: int | None = None) -> Scoresheet:
        """What counts for the league table, optionally only up to a round. Finals never do."""
        counted = self.rounds_in_order() if through is None else self.rounds_through(through)
        rounds, later = [r for r in counted if r.stage == "league"], self.rounds.keys() - {r.number for r in counted}
        adjustments: dict[int, Fraction] = defaultdict(Fraction)
        for ruling in self.rulings.values():
            terms = ruling.terms
            if ruling.stands and terms.player and terms.points and terms.round not in later:
                adjustments[terms.player] += terms.points
        return Scoresheet(
            players=self.players.keys(),
            tables=[table.played for round in rounds for table in self.tables_of(round) if table.played],
            byes=[Bye(player, round.table_size) for round in rounds for player in round.byes],
            adjustments=adjustments,
            scoring=self.settings.scoring,
            guests=self.guests,
            days=self._days_played(rounds) if self.settings.scoring.attendance else {},
        )

    def _days_played(self, rounds: list[Round]) -> Counter[int]:
        """A bye counts as playing, and a forfeit does not. An undated game is on no day."""
        visits = {(player, round.played_on) for round in rounds for player in round.byes}
        for round in rounds:
            for table in self.tables_of(round):
                seats = set(range(len(table.players))) - table.forfeited if table.played else set()
                visits.update((table.players[seat], round.played_on) for seat in seats)
        return Counter(player for player, day in visits if day)
