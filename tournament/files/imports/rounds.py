"""A file's rounds and games beside the league's own."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from tournament.competition.finals import advancing
from tournament.competition.format import TableGame
from tournament.competition.results import Result
from tournament.files.imports.games import LeagueGames
from tournament.files.imports.matching import Identity
from tournament.files.imports.memory import Key
from tournament.files.imports.options import ImportOptions
from tournament.files.imports.pairing import Pairing, id_of
from tournament.files.imports.report import Report
from tournament.files.sheets.people import Person
from tournament.files.sheets.problems import Choice, Findings, Spot, quoted
from tournament.files.sheets.results import Results, Round, several_tables
from tournament.files.sheets.tables import Table
from tournament.log import league_events as ev
from tournament.log.codec import Fact
from tournament.queries.round_words import table_name
from tournament.state import rounds as stored
from tournament.state.season import Season

MOST_NAMED = 3


@dataclass(frozen=True)
class News:
    """The part of a round that the league lacks."""

    round: Round
    byes: list[Identity]
    seating: dict[int, Table] = field(default_factory=dict)


def referred_to(season: Season) -> set[Key]:
    """The tables that a dispute, a ruling or a record refers to. No import takes those back."""
    ruled = ((ruling.terms.round or 0, ruling.terms.table or 0) for ruling in season.rulings.values())
    recorded = (key for key, table in season.tables.items() if table.game)
    return {*ruled, *recorded, *(dispute.table_key for dispute in season.disputes.values())}


def removals(keys: list[Key]) -> Iterator[Fact]:
    by_round: dict[int, dict[int, tuple[int, ...]]] = {}
    for round, number in keys:
        by_round.setdefault(round, {})[number] = ()
    return (ev.TablesSeated(round, tables) for round, tables in by_round.items())


@dataclass
class Comparison:
    season: Season
    who: Mapping[Person, Identity]
    names: Mapping[int, str]
    games: LeagueGames
    pairing: Pairing
    options: ImportOptions
    report: Report
    findings: Findings
    ids: dict[Key, int] = field(default_factory=dict)
    """Where each game of the file is, or will be, with the hash of its ids."""
    let_go: set[Key] = field(default_factory=set)
    """The games that have gone from the sheet, whether they are taken back or kept."""
    _rounds: list[News] = field(default_factory=list)
    _logged: dict[Key, Table] = field(default_factory=dict)
    _results: dict[Key, Result] = field(default_factory=dict)
    _gone: list[Key] = field(default_factory=list)
    _numbers_games: bool = False

    def compare(self, results: Results) -> None:
        """What has gone from a sheet is known only once all of it could be read."""
        self._numbers_games = results.numbers_games
        if not (self.findings.problems or results.exported):
            self._ask_about_changes(results)
        for round in results.rounds:
            self._news_in(round)
        numbers = dict(self.season.last_logged)
        for table in filter(self._can_be_played, results.logged):
            if seated := self.pairing.found.get(table):
                self._already_logged(table, seated)
            else:
                day = stored.round_of_day(table.played_on)
                numbers[day] = numbers.get(day, 0) + 1
                self._logged[day, numbers[day]] = table
                self._add((day, numbers[day]), table)
        self.report.added.results = len(self._results)

    def events(self, ids: Mapping[Identity, int], played: Callable[[Table], TableGame | None]) -> Iterator[Fact]:
        def seats(table: Table) -> tuple[int, ...]:
            return tuple(ids[self.who[person]] for person in table.people)

        for news in self._rounds:
            round, byes = news.round, tuple(ids[who] for who in news.byes)
            tables = {number: seats(table) for number, table in news.seating.items()}
            known = self.season.rounds.get(round.number)
            if known:
                yield from [ev.TablesSeated(round.number, tables)] if tables else []
                yield from (ev.ByeSet(player, True, round.number) for player in byes)
            elif tables or byes:
                size, day = self.season.settings.table_size, round.played_on
                going_on = advancing(len(tables) + len(byes), size) if round.stage == "knockout" else 1
                yield ev.RoundPublished(round.number, tables, byes, round.stage, None, going_on, day, undated=not day)
            for number, table in news.seating.items():
                inherited = self.season.tables.get((round.number, number)) or known
                game, usual = played(table), inherited.plays if inherited else None
                if game != usual and (game or table.game_name):
                    yield ev.GameChosen(game, round.number, number)
                yield ev.ResultConfirmed(round.number, number, table.result, "import")
        for key, table in self._logged.items():
            yield ev.GameLogged(*key, seats(table), table.played_on, played(table))
            yield ev.ResultConfirmed(*key, table.result, "import")
        added = self._logged.keys() | {(news.round.number, number) for news in self._rounds for number in news.seating}
        yield from (
            ev.ResultConfirmed(*key, result, "import") for key, result in self._results.items() if key not in added
        )
        yield from removals(self._gone)

    @cached_property
    def _referred_to(self) -> set[Key]:
        return referred_to(self.season)

    def _ask_about_changes(self, results: Results) -> None:
        pairing, answer = self.pairing, self.options.corrected
        gone, rounds = pairing.gone(), {round.number for round in results.rounds}
        if not results.numbers_games:
            gone = [seated for seated in gone if seated.logged or seated.round in rounds]  # A file of later rounds.
        self.let_go = {seated.key for seated in gone}
        ruled = [seated for seated in gone if seated.key in self._referred_to]
        again = Choice("again", "yes", _("This is another sheet: all its games are new"))
        if answer and gone:
            for seated in ruled:
                cause = _("%s has gone from the sheet, but has a dispute, a ruling or a record. A judge can void it.")
                self.findings.problem(cause % self._told(seated), Spot(), self._keep())
            self._gone = [seated.key for seated in gone]
            self.report.taken_back += len(gone)
        elif answer is None and gone:
            told = "; ".join(map(self._told, gone[:MOST_NAMED])) + "…" * (len(gone) > MOST_NAMED)
            cause = _("Games that this sheet had when it was last imported have gone from it: %(count)d. %(games)s.")
            choices = [] if ruled else [self._correct()]
            choices += [self._keep(), *([again] if any(seated.logged for seated in pairing.found.values()) else [])]
            question = cause % {"count": len(gone), "games": told} + " " + _("Was the sheet corrected?")
            self.findings.problem(question, Spot(), *choices)
        elif answer is None and (alike := pairing.doubtful()) and len(pairing.found) < len(results.tables):
            cause = _("Undated games in this file are just like games that the league has: %d. Are they the same?")
            same = Choice("corrected", "no", _("They are the same games, and count once"))
            self.findings.problem(cause % len(alike), alike[0].name_spot(), same, again)

    def _correct(self) -> Choice:
        return Choice("corrected", "yes", _("It was corrected: take back what the sheet no longer has"))

    def _keep(self) -> Choice:
        return Choice("corrected", "no", _("Those games were played: keep them too"))

    def _told(self, seated: stored.Table) -> str:
        placed = sorted(zip(seated.result.places if seated.result else (), seated.players, strict=False))
        players = ", ".join(f"{place}. {self.names[player]}" for place, player in placed)
        return f"{capfirst(table_name(*seated.key))} ({players})"

    def _add(self, key: Key, table: Table) -> None:
        self._results[key], self.ids[key] = table.result, id_of(table)

    def _news_in(self, round: Round) -> None:
        known = self.season.rounds.get(round.number)
        news = News(
            round, [self.who[person] for person in round.byes if not known or self.who[person] not in known.byes]
        )
        last = max(known.tables, default=0) if known else 0
        for table in filter(self._can_be_played, round.tables):
            seated = self.pairing.found.get(table)
            if seated and not self._is_replaced(table, seated):
                continue
            number = seated.number if seated else table.number if table.numbered else (last := last + 1)
            news.seating[number] = table
            self._add((round.number, number), table)
        if known:
            self._check_fit(news, known)
        self._rounds.append(news)
        self.report.added.rounds += not known
        self.report.added.byes += len(news.byes)

    def _can_be_played(self, table: Table) -> bool:
        most = self.games.most(table.game_name)
        if len(table.people) > most:
            cause = _("This table has %(count)d players, and the game seats at most %(most)d.")
            self.findings.problem(cause % {"count": len(table.people), "most": most}, table.name_spot())
        elif len({self.who[person] for person in table.people}) < len(table.people):
            self.findings.problem(_("Two of the names at this table mean the same player."), table.name_spot())
        else:
            return True
        return False

    def _already_logged(self, table: Table, seated: stored.Table) -> None:
        self.ids[seated.key] = id_of(table)
        if seated.settled:
            self.report.unchanged += 1
        else:
            self._give_result(table, seated)

    def _is_replaced(self, table: Table, seated: stored.Table) -> bool:
        """Compares a table with the one that is stored in its place. Only what a file brought can a file correct."""
        self.ids[seated.key] = id_of(table)
        if not (difference := self._difference(table, seated)):
            return False
        correctable = self.pairing.is_imported(seated) and seated.key not in self._referred_to
        if correctable and self.options.corrected:
            self.report.taken_back += 1
            return True
        choices = [self._correct()] if correctable else []
        if self._numbers_games:
            choices.append(Choice("no_rounds", "yes", _("These are other games, whose numbers start again")))
        self.findings.problem(*difference, *choices)
        return False

    def _difference(self, table: Table, seated: stored.Table) -> tuple[str, Spot] | None:
        players = [self.who[person] for person in table.people]
        where = {"round": seated.round, "table": seated.number}
        if set(players) != set(seated.players):
            cause = _("Round %(round)d, table %(table)d is already stored with other players: %(names)s.")
            names = ", ".join(self.names[player] for player in seated.players)
            stranger = next((seat for seat, who in enumerate(players) if who not in seated.players), 0)
            return cause % {**where, "names": names}, table.name_spot(stranger)
        if seated.result:
            seats = [seated.players.index(who) for who in players]
            as_imported = seated.confirmed if seated.rulings and self.pairing.is_imported(seated) else None
            if not any(it.reordered(seats).agrees_with(table.result) for it in (seated.result, as_imported) if it):
                return _other_result(table, seated.result.reordered(seats))
            self.report.unchanged += 1
        elif seated.settled:
            return _("Round %(round)d, table %(table)d was ruled void.") % where, table.name_spot()
        else:
            self._give_result(table, seated)
        return None

    def _give_result(self, table: Table, seated: stored.Table) -> None:
        if seated.game:
            cause = _("%s has a game in Cantina. Enter its result on its page.") % capfirst(table_name(*seated.key))
            self.findings.problem(cause, table.name_spot())
        else:
            players = [self.who[person] for person in table.people]
            self._results[seated.key] = table.result.reordered([players.index(player) for player in seated.players])

    def _check_fit(self, news: News, known: stored.Round) -> None:
        """The same games under other table numbers would count twice."""
        round = news.round
        if round.tables and (round.stage == "league") != (known.stage == "league"):
            cause = _("The file and the league disagree on whether round %d is one of the finals.") % round.number
            self.findings.problem(cause, round.spot)
        in_file = {seated.key for seated in map(self.pairing.found.get, round.tables) if seated}
        others = (it for it in self.season.tables_of(known) if it.key not in in_file)
        busy = {
            who for it in others if self.options.corrected is False or it.key not in self.let_go for who in it.players
        }
        busy.update(set(known.byes).difference(self.who[person] for person in round.byes))
        added = news.seating.values()
        mentions = [(person, table.name_spot(seat)) for table in added for seat, person in enumerate(table.people)]
        mentions += [(person, round.spot) for person in round.byes if self.who[person] in news.byes]
        for person, spot in mentions:
            if self.who[person] in busy and not self.options.several_tables:
                cause = _("%(name)s is already in round %(round)d, at another table or with a bye.")
                self.findings.problem(
                    cause % {"name": quoted(person.name), "round": round.number}, spot, several_tables()
                )


def _other_result(table: Table, known: Result) -> tuple[str, Spot]:
    given = table.result
    by_score = known.scores and given.scores and known.scores != given.scores
    ours, theirs = (known.scores or (), given.scores or ()) if by_score else (known.places, given.places)
    seat = next(seat for seat, value in enumerate(ours) if value != theirs[seat])
    cause = (
        _("This differs from the stored result, in which %(name)s scored %(value)s. A ruling can change that.")
        if by_score
        else _("This differs from the stored result, in which %(name)s has place %(value)s. A ruling can change that.")
    )
    details = {"name": quoted(table.people[seat].name), "value": ours[seat]}
    return cause % details, table.score_spot(seat) if by_score else table.place_spot(seat)
