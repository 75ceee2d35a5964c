"""Changing a table and its game together, so that the two always agree."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from django.utils.translation import gettext as _

from tournament import limits
from tournament.actions import dealing, letters
from tournament.competition.results import Result
from tournament.errors import Conflict, Stale
from tournament.log import league_events as ev
from tournament.log.game_events import ForfeitsChanged, GameClosed, GameReopened, RecordAmended
from tournament.models import League
from tournament.queries.leagues import find_table, season_of
from tournament.state.rounds import Table
from tournament.state.writing import GameLog, LeagueLog, open_game, open_league


@dataclass
class TableLog:
    league: LeagueLog
    game: GameLog | None
    key: tuple[int, int]

    @property
    def table(self) -> Table:
        return self.league.season.tables[self.key]

    @property
    def game_players(self) -> list[int]:
        """In the game's own seat order, since people do not always sit as the draft said."""
        players = self.game.game.setup.players if self.game else ()
        return [self.league.season.now_known_as(player) for player in players]

    @property
    def game_standing(self) -> Result | None:
        """The places and scores of the game so far, in the table's seat order."""
        if self.game is None:
            return None
        match, seats = self.game.game.match, self.game_players
        return Result.of(match.places, match.scores).reordered([seats.index(player) for player in self.table.players])

    @property
    def game_result(self) -> Result | None:
        return self.game_standing if self.game and self.game.game.match.finished else None

    def confirm(self, result: Result | None, source: ev.Source) -> None:
        """None takes back whatever was reported or confirmed."""
        if result != self.table.confirmed or self.table.reports:
            self.league.add(ev.ResultConfirmed(*self.key, result, source) if result else ev.ResultWithdrawn(*self.key))

    def report(self, player: int, result: Result) -> None:
        """A player's word. It counts as soon as a second member says the same and none says otherwise."""
        if not any(report.player == player and report.result == result for report in self.table.reports):
            self.check_say(player, ev.ResultReported, limits.REPORTS_AT_A_TABLE)
            self.league.add(ev.ResultReported(*self.key, player, result))
        members = {report.player for report in self.table.reports} - self.league.season.guests
        if len(members) > 1 and self.table.agreed:
            self.confirm(self.table.agreed, "players")
        letters.ask_to_confirm(self.league, self.table)

    def check_say(self, player: int, kind: type[ev.ResultReported | ev.ResultObjected], most: int) -> None:
        """Each of these stays in the log for good, and may send the table a letter."""
        if sum(said == (player, kind.TYPE) for said in self.table.said) >= most:
            raise Conflict(_("You have changed your word on this result very often. Ask a judge or an organiser."))

    def align_game(self) -> None:
        """An unfinished game stops when its table has an outcome, and goes on when it has none."""
        log, table = self.game, self.table
        if log is None or log.game.match.finished:
            return
        forfeited = {self.game_players.index(table.players[seat]) for seat in table.forfeited}
        if log.game.online and forfeited != log.game.forfeited:
            log.add(ForfeitsChanged(tuple(sorted(forfeited))))
        if table.settled and not log.game.closed:
            log.add(GameClosed())
        elif log.game.closed and not table.settled:
            # Closing the game opened its cards, so the deal that was under way cannot go on.
            if seen := dealing.unfinished_deal(log.game, log.game.steps):
                log.add(RecordAmended(tuple(step.seq for step in seen)))
            log.add(GameReopened())
        dealing.deal(log)


@contextmanager
def open_table(league: League, round: int, number: int, author: str) -> Iterator[TableLog]:
    game = find_table(season_of(league), round, number).game
    with ExitStack() as stack:
        game_log = stack.enter_context(open_game(game, author)) if game else None
        log = TableLog(stack.enter_context(open_league(league, author)), game_log, (round, number))
        if find_table(log.league.season, round, number).game != game:
            raise Stale(_("Someone has just started this table's game. Look again, then retry."))
        yield log
        log.align_game()


@contextmanager
def open_table_of(game: GameLog) -> Iterator[TableLog]:
    """For a league's game that is already open."""
    with open_league(League.objects.get(pk=game.game.setup.league or 0), game.author) as league:
        log = TableLog(league, game, game.game.table_key)
        yield log
        log.align_game()
