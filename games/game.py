"""What a game provides; a simple one leaves out all that has a default.

Only the rules and `legal` ever get near a hidden card.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, Self, TypeVar

from msgspec import Struct

from games.cards import Cards
from games.deck import F
from games.irregular import Irregular
from games.knowledge import Knowledge
from games.language import changed
from games.language import gettext_noop as _
from games.lines import Line, Move
from games.phrases import Names
from games.possibilities import Family
from games.questions import Interview
from games.rulebook import Entry
from games.rules import Rules
from games.table import Table
from games.turns import Turns
from games.views import hands_view

T = TypeVar("T", bound=Table[Any])

_ONLY_THE_RESULT = Entry(_("Enter only the result"), _("For a deal whose moves were not all recorded."))


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Game(Rules, Generic[T, F]):
    # Playing. `apply` raises IllegalMove; it never sees a line after the game's end.
    start: Callable[[Mapping[str, Any], int], T]
    apply: Callable[[T, Move, Cards[F]], T]
    chance: Callable[[T, Cards[F], Random], Move]
    # The moves of the seat to move, given its hand.
    legal: Callable[[T, Sequence[F]], Iterable[Move]]
    view: Callable[[T, Knowledge[F]], Struct] = hands_view
    bot: Callable[[Mapping[str, Any], Sequence[Line], Random], Line] = lambda view, legal, rng: rng.choice(legal)

    # Words, from public state alone: a line between two tables, a deal's result, a move's label, the rule behind it.
    narrate: Callable[[T, Move, T, Names], str]
    why_won: Callable[[T, Names], str]
    label: Callable[[T, Move, Names], str]
    # Without it, the rulebook's summary.
    rule: Callable[[T, Move, T], str] | None = None
    # A seat's score with its unit, which is otherwise points, and what parts seats whose scores are level.
    score_words: Callable[[T, int], str] | None = None
    why_placed: Callable[[T, Names], str] = lambda table, names: ""

    # Real cards: a line of `full` mode as a table would record it, and the lines about a seat that can be listed.
    at_table: Callable[[T, Move, T], Iterable[Move]] = lambda before, move, after: [move]
    # Without it, the legal moves with every card that the seat may hold, and a deal that needs no keys.
    listed: Callable[[T, int, Knowledge[F]], Iterable[Move]] | None = None

    # Dialogues: the next line, for the seat to move or for a scorekeeper, and a whole deal's outcome.
    # Without `ask`, one question with a button for each listed line.
    ask: Callable[[T, Knowledge[F], bool, Interview], Move] | None = None
    ask_outcome: Callable[[T, Interview], Move]
    # The button that leads a scorekeeper to `ask_outcome`, and its hint.
    outcome_button: Entry = field(default_factory=lambda: _ONLY_THE_RESULT)

    # Disputes: how play goes on after an irregular line, and the `settle` that gives the result of the latest deal.
    turns: Turns[T] = field(default_factory=Turns)
    settlement: Callable[[T], Move | None] = lambda table: None
    # Every line but a `settle` that could come next, given what is known and the line that was recorded there.
    # Without it, a search for repairs goes through all the answers to `ask`.
    possible: Callable[[T, Knowledge[F], Move | None], Iterable[Move | Family]] | None = None

    # The versions before this one, which stored games and records may still name.
    earlier: tuple["Game[Any, Any]", ...] = ()

    def __post_init__(self) -> None:
        if Irregular not in self.moves:
            object.__setattr__(self, "moves", (*self.moves, Irregular))

    def revised(self, *, defaults: Mapping[str, Any] | None = None, **changes: Any) -> Self:
        """The next version of the rules: this one, but for these fields and these defaults of its options."""
        options = tuple(
            changed(option, default=(defaults or {}).get(option.key, option.default))
            for option in changes.pop("options", self.options)
        )
        return changed(self, version=self.version + 1, earlier=(self, *self.earlier), options=options, **changes)

    def table_moves(self, table: T, seat: int, known: Knowledge[F]) -> Iterable[Move]:
        if self.listed:
            return self.listed(table, seat, known)
        if seat == table.to_move:
            return self.legal(table, known.may_hold(seat))
        return [] if table.deal_open or seat else [self.grammars["table"].read({"do": "deal"})]
