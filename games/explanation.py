"""Explains a contradiction by the few earlier claims that clash with it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from games.deck import FACE_UP, Deck, F, Face
from games.finding import Evidence, Finding
from games.ledger import MOST_EFFORT, Ledger
from games.steps import Denial, Exposure, Give, Misreport, Pass, Step, Tie, Trail

FEW_CLAIMS = 2


def explain(before: Ledger, fresh: Ledger, deck: Deck[F], trail: Trail) -> tuple[Finding, int]:
    """The finding for the trail's last line, which left none of the worlds `before` it, and the effort that took."""
    line, last = trail[-1]
    if isinstance(last[0], Misreport):
        seat = last[0].seat
        went_out = [(n, step) for n, taken in trail for step in taken if _turned_up(step) and _source(step) == seat][-1]
        return Finding("contradiction", line, (went_out[0],), (went_out, (line, last[0])), deck), 0
    possible = sum(1 for _ in _while_possible(before, last[:-1]))
    steps: Evidence = tuple((n, step) for n, taken in (*trail[:-1], (line, last[: possible + 1])) for step in taken)
    claims: set[int]
    claims, effort = _fewest_claims(fresh, steps)
    overdrawn: list[F] = []
    if not claims:
        overdrawn = _overdrawn(deck, [step for _, step in steps])
        claims = {at for at, (_, step) in enumerate(steps[:-1]) if not set(overdrawn).isdisjoint(_turned_up(step))}
    told = sorted({*claims, *_trades(steps, claims), len(steps) - 1})
    earlier = tuple(sorted({steps[at][0] for at in claims} - {line}))
    return Finding("contradiction", line, earlier, tuple(steps[at] for at in told), deck, tuple(overdrawn)), effort


def _while_possible(ledger: Ledger, steps: Iterable[Step]) -> Iterator[Step]:
    for step in steps:
        ledger = ledger.after([step])
        if not ledger.worlds:
            return
        yield step


def _is_claim(step: Step) -> bool:
    return isinstance(step, Denial | Tie | Exposure) or (isinstance(step, Give) and step.to >= 0)


def _fewest_claims(fresh: Ledger, steps: Evidence) -> tuple[set[int], int]:
    """Which claims survive depends on the order in which they are dropped, so a long answer gets a second try."""
    claims = [at for at, (_, step) in enumerate(steps[:-1]) if _is_claim(step)]
    needed, effort = _needed(fresh, steps, claims)
    if len(needed) <= FEW_CLAIMS:
        return needed, effort
    backwards, more_effort = _needed(fresh, steps, claims[::-1])
    return min(needed, backwards, key=len), effort + more_effort


def _needed(fresh: Ledger, steps: Evidence, claims: Sequence[int]) -> tuple[set[int], int]:
    """Drop each claim in turn, for good if the contradiction remains without it."""
    dropped: set[int] = set()
    effort = 0
    for claim in claims:
        trial = fresh.after(_without(steps, {*dropped, claim}))
        if not trial.worlds:
            dropped.add(claim)
        effort += trial.effort
        if effort > MOST_EFFORT:
            break
    return set(claims) - dropped, effort


def _without(steps: Evidence, dropped: set[int]) -> Iterator[Step]:
    for at, (_, step) in enumerate(steps):
        if at not in dropped:
            yield step
        elif isinstance(step, Give):
            yield Give(step.to, step.face, remembered=False)


def _turned_up(step: Step) -> tuple[Face | None, ...]:
    return step.faces if isinstance(step, Pass) and step.to == FACE_UP else ()


def _source(step: Step) -> int | None:
    return step.source if isinstance(step, Pass) else None


def _overdrawn(deck: Deck[F], steps: Sequence[Step]) -> list[F]:
    """The faces of the last step that have been seen more often than the deck has them."""
    seen = Counter(face for step in steps for face in _turned_up(step))
    seen.subtract(step.face for step in steps if isinstance(step, Give) and step.to >= 0)
    return [face for face in deck.names if face in _turned_up(steps[-1]) and seen[face] > deck.copies.get(face, 0)]


def _trades(steps: Evidence, claims: set[int]) -> Iterator[int]:
    """Cards that changed hands after a claim about them, without which the story would make no sense."""
    watched: set[int] = set()
    for at, (_, step) in enumerate(steps):
        if at in claims and isinstance(step, Denial | Tie):
            watched.update(step.seats if isinstance(step, Tie) else [step.seat])
        elif at in claims and isinstance(step, Exposure) and step.pile >= 0:
            watched.add(step.pile)
        elif isinstance(step, Pass) and step.to >= 0 and step.source in watched:
            yield at
