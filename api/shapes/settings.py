"""A league's settings."""

from dataclasses import asdict, replace
from fractions import Fraction
from typing import Annotated, Any, Self

from msgspec import UNSET, Meta, UnsetType, defstruct

from api.shapes.base import Body, Number, Options, Whole, about
from tournament import limits
from tournament.competition import format as competition
from tournament.competition.declaring import Setting
from tournament.competition.points import PointsByPlace, Tiebreaks

_A_FEW = Meta(max_length=limits.SEATS_AT_A_TABLE)
_SENT_AS: dict[object, Any] = {
    PointsByPlace: Annotated[tuple[Annotated[tuple[Fraction, ...], _A_FEW], ...], _A_FEW],
    Tiebreaks: Annotated[Tiebreaks, _A_FEW],
    dict[str, Any]: Options,
}


def _shape(name: str, part: str = "") -> Any:
    """With a field for each setting that is declared. The calendar has routes of its own."""
    held = (it for it in competition.SETTINGS.values() if it.part == part and it.name != "calendar")
    return defstruct(name, [(it.name, _sent_as(it) | UnsetType, UNSET) for it in held], bases=(Body,), frozen=True)


def _sent_as(setting: Setting) -> Any:
    kind = _PARTS.get(setting.name) or _SENT_AS.get(setting.kind, setting.kind)
    if kind is int:
        kind = Whole if setting.bounds and setting.bounds[0] == 0 else Number
    kind = kind | None if setting.optional else kind
    return Annotated[kind, about(setting.note)] if setting.note else kind


_PARTS: dict[str, Any] = {}
_PARTS |= {part: _shape(part.title(), part) for part in ("scoring", "finals")}


class Settings(_shape("EverySetting"), frozen=True):  # type: ignore[misc, call-arg]
    """An answer has every field. A request may leave any out, at any depth, but `options` is replaced whole."""

    example = {"table_size": 4, "scoring": {"scheme": "places", "places": [[5, 3, 1.5, 0]]}, "finals": {"cut": 4}}

    @classmethod
    def of(cls, settings: competition.Settings) -> Self:
        values = {name: getattr(settings, name) for name in cls.__struct_fields__}
        return cls(**values | {part: shape(**asdict(values[part])) for part, shape in _PARTS.items()})

    def applied_to(self, settings: competition.Settings) -> competition.Settings:
        changes = self.given()
        for part in changes.keys() & _PARTS:
            stored, given = getattr(settings, part), changes[part].given().items()
            changes[part] = replace(stored, **{name: _unrounded(value, getattr(stored, name)) for name, value in given})
        return replace(settings, **changes)


def _unrounded(given: Any, stored: Any) -> Any:
    """An answer rounds its numbers to floats. One that comes back as it went out is no change."""
    if isinstance(given, tuple) and isinstance(stored, tuple):
        return (*map(_unrounded, given, stored), *given[len(stored) :])
    same = isinstance(given, Fraction) and isinstance(stored, Fraction) and float(given) == float(stored)
    return stored if same else given
