"""Any game's table and cards, drawn from its view and its rulebook."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, TypeVar
from weakref import ref

from django import template
from django.template.loader import render_to_string
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.deck import Face
from games.rules import Rules
from tournament.queries.story import Told
from tournament.state.caches import SizedCache
from tournament.state.game import Step
from tournament.templatetags.drawing import drawn_once, kept

register = template.Library()

register.tag(kept)

T = TypeVar("T")

_lines: SizedCache[Hashable, tuple[ref[Step], SafeString]] = SizedCache(20_000, lambda _line: 1)


@register.simple_tag
def game_table(
    view: Mapping[str, Any], names: Sequence[str], rules: Rules, show_possible: bool = False, first: int | None = None
) -> SafeString:
    """The game's own template. Its seats run clockwise from `first`."""
    context = {"view": view, "names": names, "rules": rules, "show_possible": show_possible, "first": first}
    return render_to_string(f"games/{rules.id}.html", context)


@register.simple_tag
@drawn_once
def game_card(rules: Rules, face: Face | None, look: str = "") -> SafeString:
    """None is a card face down. A card whose id is a number shows only that number."""
    card = None if face is None else rules.rulebook.card(face)
    return render_to_string("games/parts/card.html", {"card": card, "is_number": isinstance(face, int), "look": look})


@register.simple_tag
def card_counts(rules: Rules, counts: Mapping[Face, int]) -> SafeString:
    return _joined(_card_count(rules, face, count) for face, count in counts.items())


@drawn_once
def _card_count(rules: Rules, face: Face, count: int) -> SafeString:
    return format_html("<li>{}<span>×{}</span></li>", game_card(rules, face, "small"), count)


@register.simple_tag
def latest_first(moves: Sequence[Told], seat: int | None) -> SafeString:
    """The moves as the items of a list, with the seat's own marked."""
    language = get_language()
    return _joined(_told(move, seat, language) for move in reversed(moves))


def _told(move: Told, seat: int | None, language: str | None) -> SafeString:
    """A line is worded once, and not at every move that follows. One with a note is not kept: that may be erased."""
    step, key = move.step, (id(move.step), move.viewer, *move.names, seat, language)
    known = _lines.get(key)
    if known and known[0]() is step:
        return known[1]
    line = _move(step.number, move.words, seat is not None and move.seat == seat, step.automatic)
    return line if step.note else _lines.keep(key, (ref(step), line))[1]


@drawn_once
def _move(number: int, words: str, own: bool, automatic: bool) -> SafeString:
    context = {"number": number, "words": words, "own": own, "automatic": automatic}
    return render_to_string("playing/parts/move.html", context)


def _joined(pieces: Iterable[SafeString]) -> SafeString:
    return SafeString("".join(map(conditional_escape, pieces)))


@register.filter
def at(items: Sequence[T], index: int) -> T:
    return items[index]


@register.filter
def clockwise_from(seats: Sequence[T], first: int | None) -> list[T]:
    return [*seats[first or 0 :], *seats[: first or 0]]


@register.filter
def around(view: Mapping[str, Any], seat: int) -> dict[str, Any]:
    """The view, but saying of the viewer and the turn only whether they are this seat's. So it changes less often."""
    return {**view, **{key: seat if view[key] == seat else None for key in ("seat", "to_move")}}


@register.filter
def possible_among(faces: Sequence[Face], rules: Rules) -> str:
    """What a hidden card could be, said in the shorter way."""
    cards = rules.rulebook.cards
    possible = [card.name for card in cards if card.id in faces]
    ruled_out = [card.name for card in cards if card.id not in faces]
    if len(possible) <= len(ruled_out):
        return _("Could be %(cards)s") % {"cards": ", ".join(possible)}
    return _("Any card but %(cards)s") % {"cards": ", ".join(ruled_out)} if ruled_out else _("Could be any card")


@register.simple_tag
def option_label(rules: Rules, key: str, value: str) -> str:
    return next(dict(option.choices)[value] for option in rules.options if option.key == key)


@register.simple_tag
def rule_text(rules: Rules, entry_id: str) -> str:
    return next(entry.text for section in rules.rulebook.sections for entry in section.entries if entry.id == entry_id)
