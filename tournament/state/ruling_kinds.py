"""The kinds of ruling. Each is one class: what a judge gives, when it fits, what it does and how it is told.

The pages, the API and the history all go by `KINDS`, in which a class with an `id` enters itself.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop as noop

from games.lines import Line
from tournament.competition.results import Result
from tournament.errors import Conflict, Invalid
from tournament.log.league_events import RulingMade
from tournament.state.game import Edit, GameState

if TYPE_CHECKING:
    from tournament.state.rounds import Table

Outcome = Result | Literal["void"] | None
KINDS: dict[str, "Kind"] = {}


@dataclass(frozen=True)
class Proposal:
    """A ruling that a judge has in mind. A `dispute` supplies the round, table and move that are left out."""

    kind: str
    reason: str
    dispute: int | None = None
    round: int | None = None
    table: int | None = None
    move: int | None = None
    """The seq of a line of the table's game."""
    line: Line | None = None
    result: Result | None = None
    player: int | None = None
    points: Fraction | None = None
    """Above zero, also for a penalty."""
    ruling: int | None = None
    """The one to reverse."""
    lines: tuple[Line, ...] = ()
    """In place of `line`, where a turn takes several."""
    options: dict[str, Any] | None = None
    """Each replaces the game's option of that name."""
    order: tuple[int, ...] | None = None
    """Who really sat in each of the record's seats."""

    @property
    def every_line(self) -> tuple[Line, ...]:
        return self.lines if self.line is None else (self.line, *self.lines)

    @property
    def of_kind(self) -> "Kind":
        if self.kind != REVERSE.id and self.kind not in KINDS:
            raise Invalid(_("There is no such kind of ruling."), "kind")
        return KINDS.get(self.kind, REVERSE)


class Kind:
    id = "reverse"
    symbol, label, help = "undo", noop("Reverse a ruling"), noop("Its effect is undone. It stays in the history.")
    sentence: ClassVar[str]
    fields: tuple[str, ...] = ()
    """Those of a `Proposal` that it takes, beside the reason."""
    sign = 0
    """Whether its points are added or taken away. Only such a ruling may be about no table."""
    forfeits = False
    on_the_record = False
    """Whether it changes the table's record: by its `edit`, unless it `rewinds` or `detaches` it."""
    rewinds = detaches = inserts = False

    def __init_subclass__(cls, id: str) -> None:
        cls.id, KINDS[id] = id, cls()

    def check(self, table: "Table | None", game: GameState | None) -> None:
        """Refuses if no ruling of this kind can be made here."""
        if table is None and not self.sign:
            raise Invalid(_("Choose the table that this ruling is about."), "table")

    def outcome(self, terms: RulingMade, so_far: Outcome, as_played: Result | None) -> Outcome:
        return so_far

    def edit(self, proposal: Proposal) -> Edit:
        raise NotImplementedError


REVERSE = Kind()
"""It is asked for and previewed like a ruling, but only takes an earlier one off the list."""


class Uphold(Kind, id="uphold"):
    symbol, label, help = "check", noop("Uphold"), noop("The record and the result stand as they are.")
    sentence = noop("%(where)s stands as it is.")


def _check_entered(game: GameState | None) -> GameState:
    if game is None:
        raise Invalid(_("This table has no record to correct. Set its result instead."), "kind")
    if game.online:
        raise Conflict(_("Cantina dealt this game, so no move was mis-entered. Rewind it, or set the result."), "kind")
    return game


class Correct(Kind, id="correct"):
    symbol, label, help = "edit", noop("Correct a move"), noop("A move was entered wrongly. Later moves are replayed.")
    sentence = noop("A move at %(where)s is corrected.")
    fields, on_the_record = ("move", "line"), True

    def check(self, table: "Table | None", game: GameState | None) -> None:
        super().check(table, game)
        if not _check_entered(game).steps:
            raise Invalid(_("This table's record has no move to correct."), "kind")

    def edit(self, proposal: Proposal) -> Edit:
        if proposal.move is None:
            raise Invalid(_("Choose the move to correct."), "move")
        return Edit(proposal.move, proposal.every_line, strikes=True)


class Insert(Kind, id="insert"):
    symbol, label = "plus", noop("Insert a move")
    help = noop("A move was forgotten, or something went wrong at the table.")
    sentence = noop("A move is inserted at %(where)s.")
    fields, on_the_record, inserts = ("move", "line"), True, True

    def check(self, table: "Table | None", game: GameState | None) -> None:
        super().check(table, game)
        _check_entered(game)

    def edit(self, proposal: Proposal) -> Edit:
        if not proposal.every_line:
            raise Invalid(_("Give the move to insert."), "line")
        return Edit(proposal.move, proposal.every_line)


class CorrectSetup(Kind, id="correct-setup"):
    symbol, label = "settings", noop("Correct the options or seats")
    help = noop("The table played by other options, or sat in another order. Every move is replayed.")
    sentence = noop("The options or the seat order of %(where)s are corrected.")
    fields, on_the_record = ("options", "order"), True

    def check(self, table: "Table | None", game: GameState | None) -> None:
        super().check(table, game)
        _check_entered(game)

    def edit(self, proposal: Proposal) -> Edit:
        return Edit(options=proposal.options or {}, players=proposal.order)


class Rewind(Kind, id="rewind"):
    symbol, label, help = "history", noop("Rewind and play on"), noop("Moves are struck, and the result is withdrawn.")
    sentence = noop("%(where)s is rewound, and plays on.")
    fields, on_the_record, rewinds = ("move",), True, True

    def check(self, table: "Table | None", game: GameState | None) -> None:
        super().check(table, game)
        if game and not game.takes_moves:
            words = _(
                "This record was uploaded with every card, so nobody can play it on. Detach it, or set the result."
            )
            raise Conflict(words, "kind")

    def outcome(self, terms: RulingMade, so_far: Outcome, as_played: Result | None) -> Outcome:
        return as_played


class Detach(Kind, id="detach"):
    symbol, label = "link", noop("Detach the record")
    help = noop("It is not this table's game. A result that came from it is withdrawn.")
    sentence = noop("The record is detached from %(where)s.")
    on_the_record = detaches = True

    def check(self, table: "Table | None", game: GameState | None) -> None:
        super().check(table, game)
        if game is None:
            raise Invalid(_("This table has no record to detach."), "kind")
        if game.online:
            raise Conflict(_("Cantina dealt this game at this table. Rewind it, or set the result."), "kind")


class SetResult(Kind, id="set-result"):
    symbol, label, help = "trophy", noop("Set the result"), noop("Your places or scores count, whatever was played.")
    sentence = noop("The result of %(where)s is set.")
    fields = ("result",)

    def outcome(self, terms: RulingMade, so_far: Outcome, as_played: Result | None) -> Outcome:
        return terms.result


class Forfeit(Kind, id="forfeit"):
    symbol, label, help = "door", noop("Forfeit"), noop("One player comes last, and the others close up.")
    sentence = noop("%(player)s forfeits %(where)s.")
    fields, forfeits = ("player",), True


class Void(Kind, id="void"):
    symbol, label, help = "cross", noop("Void the table"), noop("The game counts for nobody.")
    sentence = noop("%(where)s is void.")

    def outcome(self, terms: RulingMade, so_far: Outcome, as_played: Result | None) -> Outcome:
        return "void"


class Penalty(Kind, id="penalty"):
    symbol, label, help = "minus", noop("Penalise"), noop("Points come off one player's total.")
    sentence = noop("%(player)s has a penalty of %(points)s.")
    fields, sign = ("player", "points"), -1


class Bonus(Kind, id="bonus"):
    symbol, label, help = "plus", noop("Give a bonus"), noop("Points are added to one player's total.")
    sentence = noop("%(player)s has a bonus of %(points)s.")
    fields, sign = ("player", "points"), 1
