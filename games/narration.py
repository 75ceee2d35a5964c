"""A game in words. The game tells what everyone saw; what only the viewer saw is added here, from their steps."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from games.deck import ASIDE, DRAW_PILE, FACE_UP, Face
from games.irregular import Irregular, headline
from games.language import gettext as _
from games.language import gettext_noop, ngettext
from games.lines import Line
from games.match import Match
from games.phrases import Names, listed, named, sentences
from games.steps import Look, Pass, Viewer, as_seen


def narrate(before: Match, after: Match, viewer: Viewer, names: Names) -> str:
    """The line that led from one position to the next, with the result of a deal or a game that it ended."""
    assert after.move is not None
    if isinstance(after.move, Irregular):
        noted = after.irregularities[-1]
        story = [noted.words(names), noted.unchecked(names), why_won(after, names) if before.deal_open else ""]
    else:
        told = after.rules.narrate(before.table, after.move, after.table, names)
        story = [told, *_secrets(after, viewer, names), why_won(after, names)]
    return sentences(*story, _ending(after, names))


def rule_applied(before: Match, after: Match) -> str:
    assert after.move is not None
    if isinstance(after.move, Irregular):
        return _("A table that has broken a rule says so and plays on. A judge decides whether it matters.")
    rules = after.rules
    return rules.rule(before.table, after.move, after.table) if rules.rule else rules.rulebook.summary


def why_won(match: Match, names: Names) -> str:
    """Who won the deal that has just ended, and why. Empty before the first deal and during one."""
    return "" if match.deal_open or not match.deals else match.rules.why_won(match.table, names)


def label(match: Match, line: Line, names: Names) -> str:
    """A few words for a button that plays one of `match.legal`."""
    move = match.rules.grammars[match.header.mode].read(line)
    if isinstance(move, Irregular):
        return headline(move, match.table.deck, names)
    return match.rules.label(match.table, move, names)


def score_words(match: Match, seat: int) -> str:
    """What the seat's place rests on, such as "3 tokens"."""
    if match.rules.score_words:
        return match.rules.score_words(match.table, seat)
    return ngettext("%(count)s point", "%(count)s points", match.scores[seat]) % {"count": match.scores[seat]}


def why_placed(match: Match, names: Names) -> str:
    """Why players with the same score have different places. Empty if none have."""
    return match.rules.why_placed(match.table, names)


def _ending(match: Match, names: Names) -> str:
    if not match.finished:
        return ""
    winners = [seat for seat, place in enumerate(match.places) if place == 1]
    words = ngettext("%(players)s wins the game.", "%(players)s share the game.", len(winners))
    return sentences(why_placed(match, names), words % {"players": named(winners, names)})


class _Secret(NamedTuple):
    """A sentence that is waiting for its cards. Steps that have the same one are told together."""

    words: str
    player: str = ""
    other: str = ""

    def about(self, cards: Iterable[str]) -> str:
        return _(self.words) % {"player": self.player, "other": self.other, "cards": listed(cards)}


def _secrets(match: Match, viewer: Viewer, names: Names) -> Iterator[str]:
    if isinstance(viewer, int) and viewer not in match.table.seats:
        return
    told: dict[_Secret, list[Face]] = {}
    steps = [as_seen(step, viewer) for step in match.trail[-1][1]]
    # A look at a card that the same line then turns face up is not worth telling.
    shown = {(step.source, *step.faces) for step in steps[1:] if isinstance(step, Pass) and step.to == FACE_UP}
    for step in steps:
        if isinstance(step, Look) and step.face is not None and (step.pile, step.face) not in shown:
            told[_looked(step, names)] = [step.face]
        elif isinstance(step, Pass) and step.to != FACE_UP:
            told.setdefault(_passed(step, names), []).extend(face for face in step.faces if face is not None)
    yield from (secret.about(map(match.table.deck.name, faces)) for secret, faces in told.items() if faces)


def _looked(step: Look, names: Names) -> _Secret:
    if step.pile == ASIDE:
        return _Secret(gettext_noop("%(player)s sees that the set-aside card is %(cards)s."), names[step.seat])
    return _Secret(gettext_noop("%(player)s sees that %(other)s holds %(cards)s."), names[step.seat], names[step.pile])


def _passed(step: Pass, names: Names) -> _Secret:
    if step.to >= 0 and step.source < 0:
        return _Secret(gettext_noop("%(player)s draws %(cards)s."), names[step.to])
    if step.to >= 0:
        return _Secret(gettext_noop("%(player)s gets %(cards)s."), names[step.to])
    if step.to == DRAW_PILE:
        return _Secret(gettext_noop("%(player)s puts %(cards)s under the draw pile."), names[step.source])
    if step.to == ASIDE:
        return _Secret(gettext_noop("The set-aside card is %(cards)s."))
    return _Secret(gettext_noop("%(player)s discards %(cards)s."), names[step.source])
