"""What the rest of Cantina knows of a game: its name, options, lines, schemas and rulebook."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from msgspec import Struct

from games.illegal import IllegalMove
from games.language import gettext as _
from games.language import gettext_noop, translated
from games.lines import MODES, Grammar, Line, Mode, Move
from games.options import RANDOM, Option
from games.phrases import listed, quoted
from games.rulebook import Rulebook
from games.schemas import Schema, lines_schema, object_schema
from games.views import HandsView, Overview


@translated("title", "deal_noun")
@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Rules:
    id: str
    title: str
    version: int = 1
    min_seats: int
    max_seats: int
    # Translators: one deal of the cards, within a game.
    deal_noun: str = gettext_noop("round")
    rulebook: Rulebook
    moves: tuple[type[Move], ...]
    view_type: type[Struct] = HandsView
    options: tuple[Option, ...] = ()
    # Raises IllegalMove if options that are each valid cannot be played together by this many seats.
    check_table: Callable[[Mapping[str, Any], int], None] | None = None

    def __repr__(self) -> str:
        return f"<Rules of {self.id}>"

    def check_options(self, raw: object, seats: int | None = None) -> dict[str, Any]:
        """The options, complete with defaults. Without `seats` they must suit a table of any size."""
        raw = {} if raw is None else raw
        if not isinstance(raw, Mapping):
            raise IllegalMove(_("The options must be a JSON object."))
        keys = [option.key for option in self.options]
        for key in raw:
            if key not in keys:
                if keys:
                    rule = _("%(game)s has no option %(given)s; its options are %(options)s.")
                else:
                    rule = _("%(game)s has no option %(given)s; it has none.")
                raise IllegalMove(rule, game=self.title, given=quoted(key), options=listed(keys))
        options = {option.key: option.check(raw.get(option.key, option.default)) for option in self.options}
        if self.check_table:
            for size in [seats] if seats else range(self.max_seats, self.min_seats - 1, -1):
                self.check_table(options, size)
        return options

    def draw_options(self, raw: object, rng: Random, seats: int | None = None) -> dict[str, Any]:
        """A league's options as one game's: whatever was left to chance is drawn."""
        options = self.check_options(raw, seats)
        for option in self.options:
            if options[option.key] == RANDOM:
                options[option.key] = rng.choice([choice for choice in option.one_of if choice != RANDOM])
        return options

    def split(self, line: Line) -> tuple[Line, Line]:
        """The public keys and the hidden keys of a line of `full` mode."""
        secret = next((move.hidden for move in self.moves if move.verb() == line.get("do")), ())
        hidden = {key: line[key] for key in secret if key in line}
        return {key: value for key, value in line.items() if key not in hidden}, hidden

    @cached_property
    def grammars(self) -> dict[str, Grammar]:
        return {mode: Grammar(self.moves, mode) for mode in MODES}

    def options_schema(self) -> Schema:
        properties = {option.key: option.schema() for option in self.options}
        return {"type": "object", "properties": properties, "additionalProperties": False}

    def line_schema(self, mode: Mode) -> Schema:
        """Every line of a record in this mode."""
        return lines_schema(self.moves, mode)

    def view_schema(self) -> Schema:
        schema = object_schema(Overview, self.view_type)
        schema["properties"]["game"]["enum"] = [self.id]
        return schema
