"""What the rules do to hidden cards. A deal's steps are all that the referee and the views are made from."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from games.deck import FACE_UP, Face, Kind, Pile

# A seat, the public, or someone who sees everything.
Viewer = int | None | Literal["all"]


class Pass(Struct, frozen=True):
    """Cards go from the top of one pile to the bottom of another; if `chosen`, their holder picked them."""

    source: Pile
    to: Pile
    faces: tuple[Face | None, ...]
    chosen: bool = False


class Give(Struct, frozen=True):
    """A card that everyone has seen joins a pile. The referee may forget that, to see whether it matters."""

    to: Pile
    face: Face
    remembered: bool = True


class Look(Struct, frozen=True):
    seat: int
    pile: Pile
    face: Face | None


class Denial(Struct, frozen=True):
    """The seat holds no card of this kind."""

    seat: int
    kind: Kind


class Tie(Struct, frozen=True):
    """The two seats' cards are of the same one of these kinds."""

    seats: tuple[int, int]
    kinds: tuple[Kind, ...]


class Reshuffle(Struct, frozen=True):
    """The discards are shuffled and go under the draw pile."""


class Exposure(Struct, frozen=True):
    """Everyone has seen this card, which stays at one of these places in its pile."""

    pile: Pile
    face: Face
    places: tuple[int, ...]


class Raise(Struct, frozen=True):
    """The last card of a pile becomes its first."""

    pile: Pile


class Recount(Struct, frozen=True):
    """The draw pile has one card more than the rules had counted."""


class Misreport(Struct, frozen=True):
    """A reported result favours a seat that was out."""

    seat: int


Doubt = Literal["move", "size", "cards", "hand", "order", "deal"]


class Lapse(Struct, frozen=True):
    """What the referee stops checking.

    It forgets what it knows of these piles now ("cards") or for the rest of the deal ("hand"), hears the whole deal
    again without trusting the order of the draw pile ("order"), or gives the deal up ("deal"). The rest are only told.
    """

    what: Doubt
    piles: tuple[Pile, ...] = ()


Step = Pass | Give | Look | Denial | Tie | Reshuffle | Exposure | Raise | Recount | Misreport | Lapse
# One entry for each line of a deal: its line number and its steps.
Trail = tuple[tuple[int, tuple[Step, ...]], ...]


def as_seen(step: Step, viewer: Viewer) -> Step:
    """The step without the faces that the viewer did not see. Every view and every story gets its cards from here."""
    if viewer == "all":
        return step
    if isinstance(step, Pass) and step.to not in (viewer, FACE_UP) and not (step.chosen and step.source == viewer):
        return replace(step, faces=(None,) * len(step.faces))
    if isinstance(step, Look) and step.seat != viewer:
        return replace(step, face=None)
    return step
