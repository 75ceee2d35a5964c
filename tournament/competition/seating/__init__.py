"""Who sits with whom. Pure and seeded: effort is counted in steps, so one brief always has one answer."""

from importlib import import_module
from typing import TYPE_CHECKING

from .brief import Brief, CannotSeat, Seating, TableSizes
from .review import BrokenWishes, broken_wishes, count_repeats, repeated_pairs

if TYPE_CHECKING:
    from .drafting import seat_round
    from .mending import mend
    from .parting import part
    from .planning import plan
else:

    def __getattr__(name: str) -> object:
        """The searches need numpy, which is large, so a process loads them only when it first seats a round."""
        homes = {"seat_round": "drafting", "mend": "mending", "part": "parting", "plan": "planning"}
        if name not in homes:
            raise AttributeError(name)
        return getattr(import_module(f"{__name__}.{homes[name]}"), name)


__all__ = [
    "Brief",
    "BrokenWishes",
    "CannotSeat",
    "Seating",
    "TableSizes",
    "broken_wishes",
    "count_repeats",
    "mend",
    "part",
    "plan",
    "repeated_pairs",
    "seat_round",
]
