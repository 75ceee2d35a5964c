"""Names that may be one name mistyped."""

from collections import defaultdict
from collections.abc import Iterable

from tournament.files.sheets.words import words

MOST_OFFERED = 3
SHORTEST_WITH_A_SLIP = 4  # Ana and Anna.
SHORTEST_WITH_A_WRONG_LETTER = 5  # Alder and Elder, but not Mark and Mary.


class Lookalikes:
    """Finds names that differ by accents, punctuation, the order of words, or one slip of the finger.

    Numbers and initials are how people tell names apart on purpose, so they must agree: Sam K is not near Sam L.
    """

    def __init__(self, names: Iterable[str]) -> None:
        self._by_outline: dict[str, list[str]] = defaultdict(list)
        self._by_marks: dict[tuple[str, ...], dict[str, str]] = defaultdict(dict)
        for name in names:
            parts = words(name)
            for outline in _outlines(parts):
                self._by_outline[outline].append(name)
            self._by_marks[_marks(parts)][name] = _letters(parts)

    def spelled_like(self, name: str) -> list[str]:
        """With the same letters."""
        found = (other for outline in _outlines(words(name)) for other in self._by_outline.get(outline, ()))
        return [other for other in dict.fromkeys(found) if other != name][:MOST_OFFERED]

    def near(self, name: str) -> list[str]:
        from rapidfuzz import process  # Large, and only imports need it.
        from rapidfuzz.distance import OSA

        parts = words(name)
        letters, candidates = _letters(parts), self._by_marks.get(_marks(parts), {})
        close = process.extract(letters, candidates, scorer=OSA.distance, score_cutoff=1, limit=MOST_OFFERED + 1)
        slips = [other for theirs, _distance, other in close if _is_slip(letters, theirs)]
        return list(dict.fromkeys([*self.spelled_like(name), *slips]))[:MOST_OFFERED]


def _outlines(parts: list[str]) -> set[str]:
    if any(map(str.isdecimal, parts)):
        return {" ".join(parts)}  # 1-12 is not 11-2, nor 12-1.
    return {"".join(parts), "".join(sorted(parts))} - {""}


def _marks(parts: list[str]) -> tuple[str, ...]:
    return tuple(part for part in parts if part.isdecimal() or len(part) <= 2)


def _letters(parts: list[str]) -> str:
    return "".join(part for part in parts if not part.isdecimal())


def _is_slip(one: str, other: str) -> bool:
    wrong_letter = len(one) == len(other) and sorted(one) != sorted(other)
    shortest = SHORTEST_WITH_A_WRONG_LETTER if wrong_letter else SHORTEST_WITH_A_SLIP
    return one != other and max(len(one), len(other)) >= shortest
