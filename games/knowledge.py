"""What one viewer knows of the hidden cards, worked out from only the steps that they saw."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import chain
from operator import and_, or_
from threading import Lock
from typing import Generic

from cachetools import LRUCache

from games.deck import SHARED_PILES, Deck, F, Pile
from games.ledger import Ledger
from games.matching import bits, is_exact, narrowed
from games.steps import Trail, Viewer, as_seen

_ledgers: LRUCache[Hashable, Ledger] = LRUCache(4_000, lambda ledger: 1 + len(ledger.worlds))
_lock = Lock()


@dataclass(frozen=True)
class Knowledge(Generic[F]):
    """By pile: its cards, None where unknown, and the faces that the unknown ones could have."""

    cards: Sequence[tuple[F | None, ...]]
    could_be: Sequence[tuple[F, ...]]
    # The copies of each face that the viewer cannot place.
    unseen: dict[F, int]

    def known(self, pile: Pile) -> tuple[F, ...]:
        return tuple(face for face in self.cards[pile] if face is not None)

    def may_hold(self, pile: Pile) -> tuple[F, ...]:
        return tuple(dict.fromkeys(self.known(pile) + self.could_be[pile]))

    def if_any_known(self, pile: Pile) -> tuple[F | None, ...]:
        return self.cards[pile] if any(face is not None for face in self.cards[pile]) else ()


def everything(piles: Sequence[tuple[F | None, ...]]) -> Knowledge[F]:
    return Knowledge(piles, [()] * len(piles), {})


def ledger_of(viewer: Viewer, deck: Deck[F], seats: int, trail: Trail) -> Ledger:
    """Every phone asks at every move, so it goes on from the ledger of this line or the one before, if that is kept."""
    key = viewer, tuple(deck.copies.items()), seats
    with _lock:
        done = next((lines for lines in (len(trail), len(trail) - 1) if (key, trail[:lines]) in _ledgers), 0)
        ledger = _ledgers[key, trail[:done]] if done > 0 else Ledger.of(deck, seats)
    ledger = ledger.following(as_seen(step, viewer) for _, steps in trail[done:] for step in steps)
    with _lock:
        _ledgers[key, trail] = ledger
    return ledger.after(())


def knowledge(ledger: Ledger, deck: Deck[F], sizes: Sequence[int]) -> Knowledge[F]:
    faces = list(deck.copies)
    worlds = []
    for world in ledger.worlds:
        possible = narrowed(chain(*world), ledger.stock)
        worlds.append([[possible[slot] for slot in pile] for pile in world])
    if not worlds:
        # After a contradiction nothing can be deduced, but the face-up cards can still be counted.
        left = sum(1 << bit for bit, count in enumerate(ledger.stock) if count > 0)
        worlds.append([[left] * size for size in sizes])

    cards: list[tuple[F | None, ...]] = []
    could_be: list[tuple[F, ...]] = []
    for pile, versions in enumerate(zip(*worlds, strict=True)):
        slots = _hand(versions) if pile < len(sizes) - SHARED_PILES else _stack(versions)
        cards.append(tuple(faces[slot.bit_length() - 1] if is_exact(slot) else None for slot in slots))
        could_be.append(tuple(faces[bit] for bit in bits(reduce(or_, (s for s in set(slots) if not is_exact(s)), 0))))
    placed = Counter(chain(*cards))
    unseen = {face: count - placed[face] for face, count in zip(faces, ledger.stock, strict=True)}
    return Knowledge(cards, could_be, {face: count for face, count in unseen.items() if count > 0})


def _stack(versions: Sequence[list[int]]) -> list[int]:
    return versions[0] if len(versions) == 1 else [reduce(or_, slots) for slots in zip(*versions, strict=True)]


def _hand(versions: Sequence[list[int]]) -> list[int]:
    """A hand has no order: the cards that it has in every world come first, then what the others could be."""
    if len(versions) == 1:
        return sorted(versions[0], key=lambda slot: (not is_exact(slot), slot))
    hands = [Counter(version) for version in versions]
    certain = Counter({slot: count for slot, count in reduce(and_, hands).items() if is_exact(slot)})
    doubtful = reduce(or_, (slot for hand in hands for slot in hand - certain), 0)
    return sorted(certain.elements()) + [doubtful] * (len(versions[0]) - certain.total())
