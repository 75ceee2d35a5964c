"""One game's result, from the lines that mention it. Scores, places and winners that disagree are asked about."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from itertools import combinations

from django.utils.translation import gettext as _

from tournament.competition.results import Result
from tournament.files.sheets import labels
from tournament.files.sheets.contents import seat_named
from tournament.files.sheets.headings import Field, heading_words
from tournament.files.sheets.layout import LAST, Layout
from tournament.files.sheets.lines import BEHIND_ALL, Line
from tournament.files.sheets.offers import opponent_scores, role_choice
from tournament.files.sheets.options import HouseRules, ReadOptions, Trust
from tournament.files.sheets.people import Person
from tournament.files.sheets.problems import Choice, Findings, Spot, quoted
from tournament.limits import SEATS_AT_A_TABLE
from tournament.names import fold

# These words can also mean a seat, or a standing in the league.
DOUBTFUL = {"rank", "ranking", "position", "pos", "standing", "rang", "classement", "posicion", "platz", "lugar"}
Order = Sequence[int | Fraction]
"""For each seat. The lowest is the best."""


@dataclass(slots=True, eq=False)
class Table:
    number: int
    people: tuple[Person, ...]
    result: Result
    lines: list[Line]
    low_wins: bool = False
    numbered: bool = False
    """Whether the file gives the number, so that it can be relied on."""

    @property
    def played_on(self) -> date | None:
        return min((line.where.day for line in self.lines if line.where.day), default=None)

    @property
    def game_name(self) -> str:
        return self.lines[0].where.game_name

    def name_spot(self, seat: int = 0) -> Spot:
        return self.lines[seat].spot()

    def score_spot(self, seat: int) -> Spot:
        return self.lines[seat].spot(self.lines[seat].columns.score)

    def place_spot(self, seat: int) -> Spot:
        """The cell that decides the seat's place."""
        line = self.lines[seat]
        return line.spot(line.columns.place) if line.place or line.columns.finish else self.score_spot(seat)


@dataclass(frozen=True)
class Clash:
    line: Line
    column: int | None
    low_would_fit: bool = False


class Deciding:
    """Makes a sheet's tables. A column that is wrong is wrong in many games, so it is asked about once, at the end."""

    def __init__(self, layout: Layout, options: ReadOptions, house: HouseRules, findings: Findings) -> None:
        self._layout, self._options, self._house, self._findings = layout, options, house, findings
        self._low_column = layout.header.column(Field.LOW_WINS)
        self._low_games = set(map(fold, options.low_games))
        wordings = {
            seat.place: heading_words(layout.header.row.cell(seat.place)) for seat in layout.seats if seat.place
        }
        self._doubtful = {
            at for at, said in wordings.items() if DOUBTFUL.intersection(said) and "finish" not in said[0]
        }
        self._opponent_scores = opponent_scores(layout)
        self._against_scores: list[Clash] = []
        self._against_winner: list[Clash] = []
        self._overruling: list[Clash] = []
        self._highest_won: set[str] = set()
        self._left_out: list[Line] = []

    def table(self, lines: list[Line]) -> Table | None:
        """None when it is no game, or something is wrong, which has then been reported."""
        if not self._is_a_game(lines) or any(line.faulty for line in lines):
            return None
        try:
            low = self._low_wins(lines[0])
            result = self._result(lines, low)
        except _Reported:
            return None
        people = tuple(line.person for line in lines if line.person)
        return Table(0, people, result, lines, low) if result and len(set(people)) == len(lines) else None

    def finish(self) -> None:
        if self._left_out:
            details = {"count": len(self._left_out), "where": self._left_out[0].body.header.spot(self._left_out[0].row)}
            self._findings.note(_("Rows that hold no game were left out: %(count)d, from %(where)s on.") % details)
        by_place = Choice("trust", Trust.PLACE, _("This column decides"))
        by_score = Choice("trust", Trust.SCORE, _("The scores decide"))
        if clashes := self._against_scores:
            cause = _("This column contradicts the scores. Games in which it does: %d.") % len(clashes)
            spot = clashes[0].line.spot(clashes[0].column)
            self._findings.problem(cause, spot, *self._low_choices(clashes), by_score, by_place)
        elif clashes := self._against_winner:
            cause = _("This column contradicts the winner. Games in which it does: %d.") % len(clashes)
            ignore = role_choice(self._layout.header, clashes[0].column or 1, Field.IGNORE)
            self._findings.problem(cause, clashes[0].line.spot(clashes[0].column), ignore, by_place)
        if clashes := self._overruling:
            details = {"count": len(clashes), "where": clashes[0].line.spot(clashes[0].column)}
            self._findings.note(
                _("The places decided, although the scores give another order. Games: %(count)d, from %(where)s on.")
                % details
            )

    def _low_choices(self, clashes: list[Clash]) -> list[Choice]:
        name = clashes[0].line.where.game_name
        same_game = [clash for clash in clashes if clash.line.where.game_name == name]
        if name in self._highest_won or not all(clash.low_would_fit for clash in same_game):
            return []
        if name:
            return [Choice("low_game", name, _("The lowest score wins in %s") % name)]
        return [Choice("low_wins", "yes", _("The lowest score wins"))]

    def _low_wins(self, line: Line) -> bool:
        name = line.where.game_name
        if self._low_games and fold(name) in self._low_games:
            return True
        if (said := line.body.read(line.row, self._low_column, labels.flag)) is not None:
            return said
        return self._house.low_wins(name) if self._options.low_wins is None else self._options.low_wins

    def _is_a_game(self, lines: list[Line]) -> bool:
        first = lines[0]
        if len(lines) == 1:
            self._leave_out(lines, _('Nobody else is at this table. If it was a bye, write "bye" as the table.'), None)
        elif len(lines) > SEATS_AT_A_TABLE:
            details = {"count": len(lines), "most": SEATS_AT_A_TABLE}
            self._findings.problem(
                _("This table has %(count)d players, and the most is %(most)d.") % details, first.spot()
            )
        return 1 < len(lines) <= SEATS_AT_A_TABLE

    def _leave_out(self, lines: list[Line], cause: str, column: int | None) -> None:
        if self._options.leave_out:
            self._left_out += {line.row.number: line for line in lines}.values()
        else:
            way_out = Choice("leave_out", "yes", _("Leave out the rows that hold no game"))
            self._findings.problem(cause, lines[0].spot(column), way_out)

    def _result(self, lines: list[Line], low: bool) -> Result | None:
        seat = lines[0].columns
        said = self._said(lines)
        if said is None and not any(line.place or line.columns.finish or line.score is not None for line in lines):
            cause = _("These rows hold no game: nobody has a score, a place or a win.")
            self._leave_out(lines, cause, seat.place or seat.score or seat.result)
            return None
        if said is None and all(line.place == 0 and not line.score for line in lines):
            self._leave_out(lines, _("These rows hold no game: everyone has place 0."), seat.place)
            return None
        places = self._places(lines)
        scores = self._scores(lines, needed=places is None and said is None)
        merits = None if scores is None else scores if low else [-score for score in scores]
        order = self._order(lines, places, said, merits)
        ranked = tuple(1 + sum(other < mine for other in order) for mine in order)
        return Result(ranked, tuple(scores) if scores else None)

    def _order(self, lines: list[Line], places: Order | None, said: Order | None, merits: Order | None) -> Order:
        trust, first = self._options.trust, lines[0]
        column, doubtful = first.columns.place, first.columns.place in self._doubtful
        if places and merits:
            contradicts = _reverses(places, merits) or (doubtful and _parts_equals(places, merits))
            if trust is Trust.SCORE and (contradicts or doubtful):
                places = None
            elif contradicts:
                clashes = self._against_scores if doubtful and not trust else self._overruling
                clashes.append(Clash(first, column, not _reverses(places, [-merit for merit in merits])))
            elif len(set(merits)) > 1:
                self._highest_won.add(first.where.game_name)
        if places:
            if said and _reverses(said, places) and trust is not Trust.PLACE:
                self._against_winner.append(Clash(first, column))
            return _refined(places, said) if said and not _reverses(said, places) else places
        return self._winners_then_scores(first, said, merits) if said and merits else said or merits or ()

    def _winners_then_scores(self, first: Line, said: Order, merits: Order) -> Order:
        if not _reverses(said, merits):
            self._highest_won.add(first.where.game_name)
        elif self._options.trust is Trust.SCORE:
            return merits
        elif not self._options.trust:
            column = next(iter(self._layout.verdicts), first.columns.result or self._layout.duel_result)
            self._against_scores.append(Clash(first, column, not _reverses(said, [-merit for merit in merits])))
        return _refined(said, [0 if mine == min(said) else merit for mine, merit in zip(said, merits, strict=True)])

    def _places(self, lines: list[Line]) -> Order | None:
        """1, 2, 2, 3 and 1, 2, 2, 4 say the same. But with no winner, or a place past the last, a row has been lost."""
        column = lines[0].columns.place
        given = [line.columns.finish or line.place for line in lines]
        if LAST in given or all(place is None for place in given) or self._is_drawn(lines[0]):
            return None
        scored = all(line.score is not None for line in lines)
        doubtful = scored and column in self._doubtful
        if doubtful and self._options.trust is Trust.SCORE:
            return None
        way_out = [Choice("trust", Trust.SCORE, _("The scores decide"))] if doubtful else []
        finishers = sum(place != BEHIND_ALL for place in given)
        places = [finishers + 1 if place == BEHIND_ALL else place for place in given if place]
        if len(places) < len(lines):
            for line in (line for line, place in zip(lines, given, strict=True) if not place):
                cause = (
                    _("The place is missing.")
                    if line.place is None
                    else _('"0" is not a place. The winner has place 1.')
                )
                self._findings.problem(cause, line.spot(line.columns.place), *way_out)
            raise _Reported
        averaged = (
            all(2 * mine == 1 + sum((other < mine) + (other <= mine) for other in places) for mine in places)
            if min(places) > 1
            else True
        )
        if not averaged:
            line, cause = lines[places.index(min(places))], _("Nobody at this table has place 1.")
        elif max(places) > len(places):
            details = {"place": f"{float(max(places)):g}", "count": len(places)}
            line, cause = (
                lines[places.index(max(places))],
                _("Place %(place)s is past the last of %(count)d.") % details,
            )
        else:
            return places
        self._findings.problem(cause, line.spot(line.columns.place), *way_out)
        raise _Reported

    def _scores(self, lines: list[Line], *, needed: bool) -> list[Fraction] | None:
        """Everyone has a score, or nobody."""
        scores = [line.score for line in lines if line.score is not None]
        if len(scores) == len(lines):
            return scores
        if not needed and (not scores or self._options.places_only or not all(line.columns.score for line in lines)):
            return None
        way_out = [] if needed else [Choice("places_only", "yes", _("Keep just the places of such tables"))]
        for line in lines:
            if line.score is None:
                columns = () if line.columns.score else self._opponent_scores
                self._findings.problem(_("The score is missing."), line.spot(line.columns.score), *way_out, *columns)
        raise _Reported

    def _is_drawn(self, line: Line) -> bool:
        if not (cell := line.row.cell(self._layout.draw)):
            return False
        if self._layout.draw == self._layout.header.column(Field.DRAW):
            return bool(line.body.read(line.row, self._layout.draw, labels.flag))
        return labels.reads(labels.verdict, cell) and labels.verdict(cell) == labels.DRAWN

    def _said(self, lines: list[Line]) -> Order | None:
        """The order that winners, losers and flags give. None if they name nobody."""
        drawn = [self._is_drawn(line) for line in lines] if self._layout.draw else []
        if drawn and all(drawn):
            return [1] * len(lines)
        if any(line.columns.finish == LAST for line in lines):
            if not any(line.columns.finish == 1 for line in lines):
                self._findings.problem(_("The winner is missing."), lines[0].spot(self._layout.seats[0].name[0]))
                raise _Reported
            return [line.columns.finish or LAST for line in lines]
        verdicts = [labels.DRAWN if drawn and drawn[seat] else line.verdict for seat, line in enumerate(lines)]
        flagged = [-(verdict or 0) for verdict in verdicts] if any(verdicts) else None
        named = self._named(lines) if self._layout.verdicts else None
        if named and flagged and _reverses(named, flagged):
            self._against_winner.append(Clash(lines[0], lines[0].columns.result or self._layout.duel_result))
        return flagged if flagged and (not named or self._options.trust is Trust.PLACE) else named

    def _named(self, lines: list[Line]) -> Order | None:
        finishes: dict[int, int] = defaultdict(lambda: LAST - 1)
        for column, finish in self._layout.verdicts.items():
            for text, line in {line.row.cell(column): line for line in reversed(lines)}.items():
                seats = self._seats_named(text, lines) if text.lower() not in ("", "-", "n/a") else []
                if seats is None:
                    flags = labels.reads(labels.verdict, text) and finish == 1 and len(self._layout.seats) < 3
                    roles = (*[Field.RESULT] * flags, Field.IGNORE)
                    choices = (role_choice(self._layout.header, column, role) for role in roles)
                    self._findings.problem(_("%s is not at this table.") % quoted(text), line.spot(column), *choices)
                    raise _Reported
                finishes.update(dict.fromkeys(seats, finish))
        return [finishes[seat] for seat in range(len(lines))] if finishes else None

    def _seats_named(self, text: str, lines: list[Line]) -> list[int] | None:
        seats = {line.person.key: seat for seat, line in enumerate(lines) if line.person}
        whole, text = text, labels.winner_in(text)
        for names in ([whole], labels.listed(whole), [text]):
            if names and all(fold(name) in seats for name in names):
                return [seats[fold(name)] for name in names]
        duel = self._layout.row_is_a_game and text.lower() == "x"
        if duel or (labels.reads(labels.verdict, text) and labels.verdict(text) == labels.DRAWN):
            return list(range(len(lines)))
        said, header = set(heading_words(text)), self._layout.header.row
        headed = [at for at, it in enumerate(lines) if said <= set(heading_words(header.cell(it.columns.name[0])))]
        if said and len(headed) == 1:  # Before counting seats, since some start from Player 0.
            return headed
        if self._layout.row_is_a_game and 0 < (number := seat_named(text) or 0) <= len(self._layout.seats):
            return [seat for seat, line in enumerate(lines) if line.columns == self._layout.seats[number - 1]] or None
        return None


class _Reported(Exception):
    """The game has a problem, which is in the findings."""


def _reverses(one: Order, other: Order) -> bool:
    """Whether the two put some pair of players the opposite way round. Breaking a tie is no contradiction."""
    pairs = combinations(zip(one, other, strict=True), 2)
    return any((a < b and x > y) or (a > b and x < y) for (a, x), (b, y) in pairs)


def _parts_equals(places: Order, merits: Order) -> bool:
    return len(set(zip(places, merits, strict=True))) > len(set(places))


def _refined(order: Order, within: Order) -> Order:
    pairs = list(zip(order, within, strict=True))
    return [sum(other < mine for other in pairs) for mine in pairs]
