"""What can still be true of the hidden cards. The same for every game.

Each hidden card is a slot with a set of possible faces. A world is one way in which the slots may lie in the piles:
there are several when nobody saw which of a player's cards went where.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import reduce
from itertools import chain
from operator import or_
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from games.deck import DISCARDS, DRAW_PILE, FACE_UP, SHARED_PILES, Deck, F, Face, Kind, Pile
from games.matching import Stock, can_fill, narrowed
from games.steps import Denial, Exposure, Give, Lapse, Look, Misreport, Pass, Raise, Recount, Reshuffle, Step, Tie

World = tuple[tuple[int, ...], ...]

# Beyond either limit the worlds are blurred into one that allows all of them, and more.
MOST_WORLDS = 400
MOST_EFFORT = 10_000


class Ledger(Struct, frozen=True):
    index: Mapping[Face, int]
    stock: Stock
    worlds: frozenset[World]
    effort: int = 0
    blurred: bool = False
    # The piles of which nothing is remembered, and whether the whole deal is no longer checked.
    loose: frozenset[Pile] = frozenset()
    abandoned: bool = False

    @classmethod
    def of(cls, deck: Deck[F], seats: int, *, ordered: bool = True) -> Self:
        """Unless it is `ordered`, any card of the draw pile may be the next."""
        anything = (1 << len(deck.copies)) - 1
        world = ((),) * (seats + SHARED_PILES - 1) + ((anything,) * len(deck.cards),)
        index: dict[Face, int] = {face: bit for bit, face in enumerate(deck.copies)}
        loose = frozenset(() if ordered else [DRAW_PILE])
        return cls(index, tuple(deck.copies.values()), frozenset({world}), loose=loose)

    @property
    def ordered(self) -> bool:
        return DRAW_PILE not in self.loose

    def after(self, steps: Iterable[Step]) -> Self:
        """The worlds that explain these steps too. None are left after a contradiction."""
        return self.following(steps)._possible()

    def following(self, steps: Iterable[Step]) -> Self:
        """The first half of `after`, which can be done a few steps at a time."""
        ledger = self
        for step in steps:
            ledger = ledger._loose_step(step) if ledger.loose else ledger._step(step)
        return ledger

    def _loose_step(self, step: Step) -> Self:
        if isinstance(step, Tie) and not self.loose.isdisjoint(step.seats):
            return self
        ledger = self._step(step)
        if isinstance(step, Pass) and step.source >= 0 and step.to >= 0 and step.source in self.loose:
            # A hand of the wrong size has changed owners.
            ledger = replace(ledger, loose=ledger.loose | {step.to})
        return ledger._forget(ledger.loose)

    def _step(self, step: Step) -> Self:
        match step:
            case Pass():
                return self._pass(step)
            case Give(to, face, remembered):
                slot = self._slot(face) if remembered else self._anything
                return self._restock(face, +1)._with(_put(world, to, (*world[to], slot)) for world in self.worlds)
            case Look(_, pile, face):
                return self if face is None else self._with(_narrow(w, pile, self._slot(face)) for w in self.worlds)
            case Denial(seat, kind):
                allowed = ~self._mask(kind)
                return self._with(_narrow(world, seat, allowed) for world in self.worlds)
            case Tie((seat, other), kinds):
                masks = [self._mask(kind) for kind in kinds]
                ties = (_narrow(_narrow(world, seat, mask), other, mask) for world in self.worlds for mask in masks)
                return self._with(ties)
            case Reshuffle():
                return self._with(_reshuffled(world, self.stock) for world in self._possible().worlds)
        return self._irregular(step)

    def _irregular(self, step: Exposure | Raise | Recount | Misreport | Lapse) -> Self:
        match step:
            case Exposure(pile, face, places):
                return self._with(_pin(world, pile, at, self._slot(face)) for world in self.worlds for at in places)
            case Raise(pile):
                return self._with(_put(world, pile, world[pile][-1:] + world[pile][:-1]) for world in self.worlds)
            case Recount():
                return self._with(_put(world, DRAW_PILE, (*world[DRAW_PILE], self._anything)) for world in self.worlds)
            case Misreport():
                return self._with(())
            case Lapse("cards", piles):
                return self._forget(piles)
            case Lapse("hand", piles):
                return replace(self, loose=self.loose | {*piles})._forget(piles)
            case Lapse("deal"):
                return replace(self, worlds=frozenset(), abandoned=True)
        return self

    @property
    def _anything(self) -> int:
        return (1 << len(self.stock)) - 1

    def _forget(self, piles: Iterable[Pile]) -> Self:
        worlds = self.worlds
        for pile in piles:
            worlds = frozenset(_put(world, pile, (self._anything,) * len(world[pile])) for world in worlds)
        return replace(self, worlds=worlds)

    def _pass(self, step: Pass) -> Self:
        ledger = self
        if not step.chosen and step.to != FACE_UP and not any(face is not None for face in step.faces):
            return self._with(_slide(world, step.source, step.to, len(step.faces)) for world in self.worlds)
        for face in step.faces:
            slot = None if face is None else self._slot(face)
            ledger = ledger._with(chain.from_iterable(_passes(world, step, slot) for world in ledger.worlds))
            if step.to == FACE_UP and face is not None:
                ledger = ledger._restock(face, -1)
        return ledger

    def _slot(self, face: Face) -> int:
        return 1 << self.index[face] if face in self.index else 0

    def _mask(self, kind: Kind) -> int:
        return sum(map(self._slot, kind.faces))

    def _restock(self, face: Face, change: int) -> Self:
        if face not in self.index:
            return self
        stock = list(self.stock)
        stock[self.index[face]] += change
        return replace(self, stock=tuple(stock))

    def _with(self, worlds: Iterable[World | None]) -> Self:
        kept = frozenset(filter(None, worlds))
        ledger = replace(self, worlds=kept, effort=self.effort + len(kept))
        if len(kept) > len(self.worlds):
            ledger = ledger._possible()
        if len(ledger.worlds) > (1 if ledger.effort > MOST_EFFORT else MOST_WORLDS):
            return replace(ledger, worlds=frozenset({_blur(ledger.worlds)}), blurred=True)
        return ledger

    def _possible(self) -> Self:
        return replace(self, worlds=frozenset(world for world in self.worlds if can_fill(chain(*world), self.stock)))


def _put(world: World, pile: Pile, slots: tuple[int, ...]) -> World:
    piles = list(world)
    piles[pile] = slots
    return tuple(piles)


def _slide(world: World, source: Pile, to: Pile, count: int) -> World:
    return _put(_put(world, source, world[source][count:]), to, world[to] + world[source][:count])


def _narrow(world: World | None, pile: Pile, allowed: int) -> World | None:
    if world is None:
        return None
    slots = tuple(slot & allowed for slot in world[pile])
    return _put(world, pile, slots) if all(slots) else None


def _pin(world: World, pile: Pile, at: int, seen: int) -> World | None:
    slots = list(world[pile])
    slots[at] &= seen
    return _put(world, pile, tuple(slots)) if slots[at] else None


def _passes(world: World, step: Pass, seen: int | None) -> Iterator[World]:
    """Each way in which one card can leave the pile; `seen` is its face, if that is known."""
    pile = world[step.source]
    candidates = set(pile if step.chosen else pile[:1])
    if seen is not None:
        # Spending the narrower of two slots leaves the wider one, which allows all that the other choice would.
        fitting = [slot for slot in candidates if slot & seen]
        candidates = {slot for slot in fitting if not any(other != slot and other & ~slot == 0 for other in fitting)}
    for slot in candidates:
        at = pile.index(slot)
        rest = pile[:at] + pile[at + 1 :]
        left = _put(world, step.source, tuple(sorted(rest)) if step.chosen else rest)
        yield left if step.to == FACE_UP else _put(left, step.to, (*left[step.to], seen or slot))


def _reshuffled(world: World, stock: Stock) -> World:
    """Forget which discard is which, but keep what each slot could have been at this moment."""
    possible = narrowed(chain(*world), stock)
    world = tuple(tuple(possible[slot] for slot in pile) for pile in world)
    discards = world[DISCARDS]
    return _put(_put(world, DISCARDS, ()), DRAW_PILE, world[DRAW_PILE] + (reduce(or_, discards, 0),) * len(discards))


def _blur(worlds: Iterable[World]) -> World:
    return tuple(tuple(reduce(or_, slots) for slots in zip(*piles, strict=True)) for piles in zip(*worlds, strict=True))
