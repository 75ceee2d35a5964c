"""Repairs in words. They say what would explain a record, and never what happened."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass

from games.finding import move_number
from games.illegal import IllegalMove
from games.language import gettext as _
from games.language import ngettext
from games.lines import Line, Move
from games.match import Match
from games.narration import label
from games.options import Option
from games.phrases import Names, either, named, sentences, with_commas
from games.registry import rules_for
from games.repairs import Repair, Repairs

Where = Callable[[int], str]


@dataclass(frozen=True)
class Group:
    """Repairs that differ only in detail, and end with the same scores. The first is the likeliest."""

    words: str
    outcome: str
    repairs: tuple[Repair, ...]


def groups(found: Repairs, names: Names, where: Where = move_number) -> list[Group]:
    """Likeliest first. `where` says what to call a line number."""
    alike: dict[Hashable, list[Repair]] = {}
    for repair in found.repairs:
        # It makes no difference which of two equal lines is removed.
        line = repair.line if repair.oddness else None
        alike.setdefault((repair.edit, line, *repair.options, repair.card, repair.scores), []).append(repair)
    return [Group(_slip(found, same, names, where), outcome(same[0], names), tuple(same)) for same in alike.values()]


def verdict(found: Repairs, names: Names) -> str:
    """What a judge most needs to know: whether it matters which of the repairs is the true one."""
    cut = "" if found.complete else _("The search was cut short, so there may be other explanations.")
    if not found.repairs:
        none = _("No single slip would explain this record.") if found.complete else _("No explanation was found.")
        return sentences(none, cut)
    results = list({repair.scores: repair for repair in reversed(found.repairs)}.values())[::-1]
    if len(results) == 1:
        same = _("Every slip that would explain this record gives the same scores.")
        return sentences(
            same if found.complete else _("Those found give the same scores."), outcome(results[0], names), cut
        )
    leaders = dict.fromkeys(named(_leaders(repair), names) for repair in results)
    differ = _("The slips that would explain this record give different scores.")
    if len(leaders) == 1:
        ahead = _("First place is the same under each: %(players)s.") % {"players": next(iter(leaders))}
    else:
        ahead = _("First place depends on which it was: %(players)s.") % {"players": "; ".join(leaders)}
    return sentences(differ, ahead, cut)


def outcome(repair: Repair, names: Names) -> str:
    leaders = _leaders(repair)
    if repair.finished:
        words = ngettext(
            "%(players)s would win (%(scores)s).", "%(players)s would share the game (%(scores)s).", len(leaders)
        )
    else:
        words = ngettext(
            "%(players)s would lead (%(scores)s).", "%(players)s would share the lead (%(scores)s).", len(leaders)
        )
    scores = with_commas(f"{name} {score}" for name, score in zip(names, repair.scores, strict=False))
    return words % {"players": named(leaders, names), "scores": scores}


def describe(found: Repairs, repair: Repair, names: Names) -> str:
    """What one repair puts into the record, or takes out of it."""
    if repair.line is None:
        option = _option(found, repair)
        return f"{_subject(option, repair)}: {_value(option, repair)}"
    before, recorded = found.moments[repair.line]
    if repair.moves:
        return _labels(before, repair.moves, names)
    after = None if recorded is None else _tried(before, recorded)
    return label(before, after.line, names) if after and after.line else ""


def _tried(before: Match, move: Move) -> Match | None:
    try:
        return before.try_move(move)
    except IllegalMove:
        return None


def _labels(match: Match, lines: Iterable[Line], names: Names) -> str:
    labels = []
    for line in lines:
        labels.append(label(match, line, names))
        match = match.try_move(match.rules.grammars["table"].read(line))
    return "; ".join(labels)


def _leaders(repair: Repair) -> list[int]:
    return [seat for seat, place in enumerate(repair.places) if place == 1]


def _slip(found: Repairs, same: Sequence[Repair], names: Names, where: Where) -> str:
    first = same[0]
    if first.line is None:
        return _other_option(_option(found, first), same)
    values = {"move": where(first.line), "count": str(len(same)), "detail": describe(found, first, names)}
    if first.edit == "remove":
        if first.oddness:
            return _("It would explain the record if %(move)s was entered by mistake.") % values
        return _("It would explain the record if %(move)s was entered twice.") % values
    seat = first.moves[0].get("seat")
    if first.edit == "replace":
        slip = _("A mistap at %(move)s would explain the record.") % values
    elif seat is None:
        slip = _("A step that was not entered before %(move)s would explain the record.") % values
    else:
        words = _("A move by %(player)s that was not entered before %(move)s would explain the record.")
        slip = words % (values | {"player": names[seat]})
    if len(same) == 1:
        return sentences(slip, _("It would have been “%(detail)s”.") % values)
    several = ngettext(
        "%(count)s move would fit there, such as “%(detail)s”.",
        "%(count)s moves would fit there, such as “%(detail)s”.",
        len(same),
    )
    return sentences(slip, several % values)


def _other_option(option: Option, same: Sequence[Repair]) -> str:
    values = [_value(option, repair) for repair in same]
    if option.range and len(values) > 2:
        numbers = sorted(map(int, values))
        if numbers[-1] - numbers[0] < len(numbers):
            span = _("%(low)s or more") if numbers[-1] == option.range[1] else _("%(low)s to %(high)s")
            values = [span % {"low": numbers[0], "high": numbers[-1]}]
    if same[0].card:
        words = _("It would explain the record if the deck's count of %(subject)s was %(values)s.")
    else:
        words = _("It would explain the record if the option “%(subject)s” was %(values)s.")
    return words % {"subject": _subject(option, same[0]), "values": either(values)}


def _option(found: Repairs, repair: Repair) -> Option:
    assert found.header
    return next(it for it in rules_for(found.header.game, found.header.rules).options if it.key in repair.options)


def _subject(option: Option, repair: Repair) -> str:
    return dict(option.counts)[repair.card] if repair.card else option.label


def _value(option: Option, repair: Repair) -> str:
    value = repair.options[option.key]
    match option.kind:
        case "choice":
            return dict(option.choices)[value]
        case "switch":
            return _("on") if value else _("off")
    return str(value[repair.card] if repair.card else value)
