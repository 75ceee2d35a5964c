"""Lines of the record format, and the typed moves that the rules read them as."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, Literal, get_args, get_type_hints

import msgspec
from msgspec import Meta, Struct

from games.illegal import IllegalMove
from games.language import gettext as _
from games.language import gettext_noop
from games.phrases import either, quoted

Line = dict[str, Any]
Mode = Literal["full", "table"]
MODES: tuple[Mode, ...] = get_args(Mode)

Seat = Annotated[int, Meta(ge=0, le=99, description=gettext_noop("a seat number, counted from 0"))]
BY_SEAT = {"propertyNames": {"pattern": "^[0-9]$"}}


class Move(Struct, frozen=True, omit_defaults=True, tag_field="do", tag=str.lower):
    """One kind of line; "do" is the class's name. Each field's description completes "it must be ..."."""

    modes: ClassVar[tuple[Mode, ...]] = MODES
    # Keys that `full` mode needs and `table` mode never has, because they would give away a hidden card.
    hidden: ClassVar[tuple[str, ...]] = ()
    # Keys that only `table` mode has, for cards that the dealer would know.
    told: ClassVar[tuple[str, ...]] = ()

    @classmethod
    def verb(cls) -> str:
        return cls.__name__.lower()

    @classmethod
    def keys(cls, mode: Mode) -> tuple[str, ...]:
        absent = cls.told if mode == "full" else cls.hidden
        return tuple(key for key in cls.__struct_fields__ if key not in absent)

    @classmethod
    def needs(cls, mode: Mode) -> tuple[str, ...]:
        required = cls.__struct_fields__[: len(cls.__struct_fields__) - len(cls.__struct_defaults__)]
        return required + cls.hidden if mode == "full" else required

    @classmethod
    def vital(cls, mode: Mode) -> tuple[str, ...]:
        """The keys that only this mode needs. Their fields have defaults, but they may not be absent or null."""
        return tuple(key for key in cls.needs(mode) if key in cls.hidden + cls.told)


class Action(Move, frozen=True):
    """A move that a player chooses, unlike a deal or a roll."""

    seat: Seat


def to_json(value: Struct) -> dict[str, Any]:
    plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(value))
    return plain


class Grammar:
    """Reads one game's lines in one mode."""

    def __init__(self, moves: Iterable[type[Move]], mode: Mode) -> None:
        self.mode = mode
        self.verbs = {
            move.verb(): (move, frozenset({"do", *move.keys(mode)}), move.vital(mode))
            for move in moves
            if mode in move.modes
        }

    def read(self, line: object) -> Move:
        if not isinstance(line, dict):
            raise IllegalMove(_('A line must be a JSON object, such as {"do": "deal", ...}.'))
        verb = line.get("do")
        if not isinstance(verb, str) or verb not in self.verbs:
            raise self._unknown(verb)
        move, keys, vital = self.verbs[verb]
        known = line if keys.issuperset(line) else {key: line[key] for key in keys if key in line}
        for key in vital:
            if known.get(key) is None:
                raise self._fault(move, known)
        try:
            return msgspec.convert(known, move, str_keys=True)
        except (msgspec.ValidationError, UnicodeError):
            raise self._fault(move, known) from None

    def _unknown(self, verb: object) -> IllegalMove:
        if verb == "irregular":
            return IllegalMove(_("Only a game with real cards can have an irregular line."))
        verbs = either(f'"{known}"' for known in self.verbs)
        if isinstance(verb, str):
            rule = _('In %(mode)s mode "do" must be %(verbs)s, not %(given)s.')
            return IllegalMove(rule, mode=self.mode, verbs=verbs, given=quoted(verb))
        return IllegalMove(_('In %(mode)s mode "do" must be %(verbs)s.'), mode=self.mode, verbs=verbs)

    def _fault(self, move: type[Move], known: Line) -> IllegalMove:
        hints = get_type_hints(move, include_extras=True)
        for key in move.keys(self.mode):
            wanted = next(meta.description for meta in reversed(get_args(hints[key])) if isinstance(meta, Meta))
            values = {"verb": move.verb(), "key": key, "wanted": wanted and _(wanted)}
            if key in known and not _fits(known[key], hints[key]):
                return IllegalMove(_('In a "%(verb)s" line, "%(key)s" must be %(wanted)s.'), **values)
            if key in move.needs(self.mode) and (
                key not in known or (key in move.vital(self.mode) and known[key] is None)
            ):
                return IllegalMove(_('A "%(verb)s" line needs "%(key)s": %(wanted)s.'), **values)
        return IllegalMove(_('This "%(verb)s" line is malformed.'), verb=move.verb())


def _fits(value: object, hint: object) -> bool:
    try:
        msgspec.convert(value, hint, str_keys=True)
    except (msgspec.ValidationError, UnicodeError):
        return False
    return True
