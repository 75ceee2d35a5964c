"""All that a game must provide. Only the rules and `legal` ever get near a hidden card."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Self, TypeVar

from msgspec import Struct

from games.cards import Cards
from games.deck import F
from games.knowledge import Knowledge
from games.language import changed
from games.lines import Line, Move
from games.phrases import Names
from games.questions import Interview
from games.rulebook import Entry
from games.rules import Rules
from games.table import Table

T = TypeVar("T", bound=Table[Any])


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Game(Rules, Generic[T, F]):
    # Playing. `apply` raises IllegalMove; it never sees a line after the game's end.
    start: Callable[[Mapping[str, Any], int], T]
    apply: Callable[[T, Move, Cards[F]], T]
    chance: Callable[[T, Cards[F], Random], Move]
    # The moves of the seat to move, given its hand.
    legal: Callable[[T, Sequence[F]], Iterable[Move]]
    view: Callable[[T, Knowledge[F]], Struct]
    bot: Callable[[Mapping[str, Any], Sequence[Line], Random], Line]

    # Words, from public state alone: a line between two tables, the rule behind it, a deal's result, a move's label.
    narrate: Callable[[T, Move, T, Names], str]
    rule: Callable[[T, Move, T], str]
    why_won: Callable[[T, Names], str]
    label: Callable[[T, Move, Names], str]

    # Real cards: a line of `full` mode as a table would record it, and the lines about a seat that can be listed.
    at_table: Callable[[T, Move, T], Iterable[Move]]
    listed: Callable[[T, int, Knowledge[F]], Iterable[Move]]

    # Dialogues: the next line, for the seat to move or for a scorekeeper, and a whole deal's outcome.
    ask: Callable[[T, Knowledge[F], bool, Interview], Move]
    ask_outcome: Callable[[T, Interview], Move]
    # The button that leads a scorekeeper to `ask_outcome`, and its hint.
    outcome_button: Entry

    # The versions before this one, which stored games and records may still name.
    earlier: tuple[Self, ...] = ()

    def revised(self, *, defaults: Mapping[str, Any] | None = None, **changes: Any) -> Self:
        """The next version of the rules: this one, but for these fields and these defaults of its options."""
        options = tuple(
            changed(option, default=(defaults or {}).get(option.key, option.default))
            for option in changes.pop("options", self.options)
        )
        return changed(self, version=self.version + 1, earlier=(self, *self.earlier), options=options, **changes)
