from collections.abc import Mapping
from datetime import date as Day
from datetime import datetime
from fractions import Fraction
from typing import Annotated, Self

from django.utils.translation import gettext as _
from msgspec import Meta

from api.paging import Paging
from api.shapes.base import AsOf, Body, Number, Person, PlayerId, PlayerIds, Shape, about, people
from api.shapes.leagues import AnyGame, GameName
from tournament import access, limits
from tournament.access import Actor
from tournament.actions.inputs import check_first_place
from tournament.competition import finals, results
from tournament.competition.format import Stage, TableGame
from tournament.errors import Invalid
from tournament.models import League
from tournament.queries.finals import why_seats_stay
from tournament.queries.people import notes_of
from tournament.queries.reports import against_scores, answers_needed
from tournament.queries.sittings import sitting_at
from tournament.queries.table_games import names_of_games
from tournament.state import rounds
from tournament.state.finals import misseated
from tournament.state.floor import clock_of
from tournament.state.season import Season

_BY_SEAT = Meta(min_length=1, max_length=limits.SEATS_AT_A_TABLE)


class RoundsQuery(Paging, frozen=True):
    as_of: AsOf = None
    stage: Stage | None = None
    player: Annotated[Number | None, about("Only the rounds in which this player had a seat or a bye.")] = None


class Result(Body, frozen=True):
    """In the order of the table's seats. Give places, or scores, or both.

    With scores alone the highest wins, or the lowest if the table has `low_wins`.
    """

    places: Annotated[list[Number], _BY_SEAT] | None = None
    scores: Annotated[list[Fraction], _BY_SEAT] | None = None

    example = {"places": [2, 1, 3, 3]}

    @classmethod
    def of(cls, result: results.Result) -> Self:
        return cls(list(result.places), list(result.scores) if result.scores else None)

    def placed(self, *, low_wins: bool = False) -> results.Result:
        if not (self.places or self.scores):
            raise Invalid(_("Give the places or the scores."), "places")
        check_first_place(self.places)
        return results.Result.of(self.places, self.scores, low_wins=low_wins)


class Seat(Shape, frozen=True):
    seat: int
    player: int
    name: str
    place: int | None
    score: Fraction | None
    points: Annotated[Fraction | None, about("League points. Null without a result, and in the finals.")]
    forfeited: bool
    through: Annotated[bool, about("Whether the player goes on from a finals table, or wins the final.")]
    guest: Annotated[bool, about("A guest counts as an opponent, but earns no points and has no rank.")]


class Report(Shape, frozen=True):
    """One player's word on a result that does not count yet."""

    player: int
    at: datetime
    result: Annotated[Result | None, about("Null for an objection.")]
    reason: Annotated[str | None, about("An objection's, if it has one. Only the table and judges get it.")]

    @classmethod
    def of(cls, report: rounds.Report, notes: Mapping[int, str]) -> Self:
        result = Result.of(report.result) if report.result else None
        return cls(report.player, report.at, result, notes.get(report.note or 0))


class Table(Shape, frozen=True):
    round: int
    number: int
    status: rounds.TableStatus
    players: Annotated[list[Seat], about("In seat order.")]
    game_id: Annotated[str | None, about("The id of the table's game, if its moves are recorded.")]
    reports: list[Report]
    open_disputes: list[int]
    rulings: Annotated[list[int], about("Those that stand.")]
    game: AnyGame
    game_name: GameName
    low_wins: bool
    played_on: Annotated[Day | None, about("Null if nobody knows.")]
    extra_minutes: Annotated[int, about("How long after its round's `ends_at` this table's time is up.")]
    waiting_for: Annotated[
        list[int], about("Any one of these can confirm a waiting result. In a disagreement, those who must answer.")
    ]
    warnings: Annotated[list[str], about("What looks wrong in a result that was accepted.")]

    @classmethod
    def of(
        cls,
        actor: Actor,
        league: League,
        season: Season,
        table: rounds.Table,
        names: Mapping[int, str],
        games: Mapping[TableGame, str] | None = None,
    ) -> Self:
        game = season.game_at(table)
        sitting, written = sitting_at(season, table, names), [report.note for report in table.reports if report.note]
        notes = notes_of(written) if written and access.sits_or_judges(actor, league, table.players) else {}
        given = [*table.versions, None if table.forfeited else table.result]
        odd = any(against_scores(season, table, result) for result in given)
        return cls(
            table.round,
            table.number,
            table.status,
            [
                Seat(**vars(it), guest=it.player in season.guests)
                for it in sorted(sitting.sitters, key=lambda it: it.seat)
            ],
            table.game,
            [Report.of(report, notes) for report in table.reports],
            [dispute.number for dispute in sitting.disputes],
            [ruling.ruling for ruling in table.rulings],
            game.game,
            (games or names_of_games(league, [game]))[game],
            game.low_wins,
            sitting.round.played_on,
            season.floor.extra_minutes.get((sitting.round.revision, table.number), 0),
            list(answers_needed(season, table)),
            [_("The places do not follow the scores. It is the places that count.")] if odd else [],
        )


class Cut(Shape, frozen=True):
    seeds: Annotated[list[Person], about("Those who went through to the finals, best first.")]
    drawn: Annotated[list[list[Person]], about("Each group that shared a rank, in the order that the draw gave it.")]
    left_out: Annotated[list[Person], about("Those who would have gone through, had they been checked in.")]

    @classmethod
    def of(cls, cut: finals.Cut | None, names: Mapping[int, str]) -> Self | None:
        if cut is None:
            return None
        return cls(people(cut.seeds, names), [people(group, names) for group in cut.drawn], people(cut.left_out, names))


class Misseating(Shape, frozen=True):
    """A result has changed since this round of the finals was seated."""

    wrongly_in: list[Person]
    wrongly_out: list[Person]
    why_seats_stay: Annotated[str | None, about("Null if the round can be seated again.")]

    @classmethod
    def of(cls, season: Season, round: rounds.Round, names: Mapping[int, str]) -> Self | None:
        if round.cut is None or (wrong := misseated(season)) is None or wrong.round != round:
            return None
        reason = why_seats_stay(season, wrong) or None
        return cls(people(wrong.wrongly_in, names), people(wrong.wrongly_out, names), reason)


class Round(Shape, frozen=True):
    number: Annotated[int, about("1, 2, 3 for seated rounds. The games logged for 25 March 2027 are in 20270325.")]
    stage: Stage
    date: Annotated[Day, about("If `undated`, only the day on which the round was entered.")]
    published_at: datetime
    ends_at: Annotated[datetime | None, about("When the round's timer runs out.")]
    finished: Annotated[bool, about("Whether every table has an outcome.")]
    tables: list[Table]
    byes: list[Person]
    cut: Annotated[Cut | None, about("Null before the finals, and for finals that were imported.")]
    logged: Annotated[bool, about("Whether the round only holds one day's logged games.")]
    undated: bool
    paused_at: Annotated[datetime | None, about("While it is set, the time left stays `ends_at` less this.")]
    misseated: Misseating | None

    @classmethod
    def of(cls, actor: Actor, league: League, season: Season, round: rounds.Round, names: Mapping[int, str]) -> Self:
        games = names_of_games(league, map(season.game_at, season.tables_of(round)))
        tables = [Table.of(actor, league, season, table, names, games) for table in season.tables_of(round)]
        times = round.date, round.published_at, round.ends_at
        byes, cut = people(round.byes, names), Cut.of(round.cut, names)
        finished, wrong = not season.unsettled(round), Misseating.of(season, round, names)
        paused_at = clock.paused_at if (clock := clock_of(season, round)) else None
        return cls(
            round.number,
            round.stage,
            *times,
            finished,
            tables,
            byes,
            cut,
            round.logged,
            round.undated,
            paused_at,
            wrong,
        )


class NewTable(Body, frozen=True):
    players: PlayerIds
    result: Result | None = None
    played_on: Annotated[Day | None, about("For a new round that is entered after the day.")] = None
    several_tables: Annotated[bool, about("Allows players who already have a seat in this round.")] = False

    example = {"players": [1, 2, 3], "result": {"scores": [7, 4.5, 2]}}


class WhichGame(Body, frozen=True, kw_only=True):
    game: Annotated[AnyGame | None, about("With neither this nor `game_name`, the league's own.")] = None
    game_name: Annotated[str, about("What a game that is played by results is called, such as Catan.")] = ""
    low_wins: Annotated[bool | None, about("Null scores the game as the league last did.")] = None


class Guest(Body, frozen=True):
    name: str


class NewPlay(WhichGame, frozen=True):
    players: Annotated[list[PlayerId | Guest], _BY_SEAT]
    result: Annotated[Result | None, about("Null leaves the table playing, to be recorded move by move.")] = None
    played_on: Annotated[Day | None, about("Null is today, on the league's clock.")] = None

    example = {"players": [7, 8, {"name": "Kit"}], "result": {"scores": [3, 5, 1]}, "game_name": "Catan"}


class GameChoice(WhichGame, frozen=True):
    round: Annotated[Number | None, about("Null is the next round to be seated.")] = None
    table: Annotated[Number | None, about("Null is each of the round's tables that has not begun.")] = None

    example = {"round": 2, "game": "sabacc"}


class Seats(Body, frozen=True):
    players: Annotated[PlayerIds, about("None removes the table.")]


class Timer(Body, frozen=True):
    minutes: Annotated[Number | None, about("From now. Null stops the clock.")]


class Confirmation(Body, frozen=True):
    seen: Annotated[Result | None, about("Confirm only if the waiting result is still this one.")] = None


class Objection(Body, frozen=True):
    reason: str = ""


class Precedence(Body, frozen=True):
    order: Annotated[PlayerIds, about("The players who are level, with the preferred one first.")]
