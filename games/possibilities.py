"""Every line that a table could have recorded at some moment, for the search for repairs."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from games.deck import Face
from games.knowledge import Knowledge
from games.lines import Move


class Family(NamedTuple):
    """Many lines that leave the later lines equally legal, so that none need be tried if the `sample` does not fit.

    The lines of one of the `forms` differ in nothing that matters, such as the order of two dice. If the sample is a
    player's move, the forms differ from it only in cards that the player lays down and covers again.
    """

    sample: Move
    forms: Iterable[Sequence[Move]]
    # False if there are too many lines to list them all.
    whole: bool = True


def showings(
    known: Knowledge[Any], seats: Sequence[int], faces: Container[Face] | None = None
) -> Iterator[dict[int, Any]]:
    """Each way in which these seats could show a card each, of these faces or of any."""
    left = Counter(known.unseen) + Counter(face for face in chain(*known.cards) if face is not None)

    def extend(shown: dict[int, Any]) -> Iterator[dict[int, Any]]:
        if len(shown) == len(seats):
            yield shown
            return
        seat, used = seats[len(shown)], [*shown.values()]
        for face in known.may_hold(seat):
            if (faces is None or face in faces) and used.count(face) < left[face]:
                yield from extend(shown | {seat: face})

    return extend({})
