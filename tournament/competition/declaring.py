"""How a setting is declared. Its form field, API shape, command flag, bounds and words all follow from that."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, is_dataclass, replace
from types import UnionType
from typing import Any, TypeVar, get_args

from games.language import translated

T = TypeVar("T")

SEATED = {"format": ("mixing", "swiss", "round-robin")}
IN_PERSON, ONLINE = {"venue": ("table",)}, {"venue": ("online",)}


@translated("label", "help", "told")
@dataclass(frozen=True)
class Setting:
    label: str
    page: str = ""
    """Which of the settings pages has it. Without one it has a page of its own, or holds other settings."""
    help: str = ""
    told: str = ""
    """What the history calls it, where the label will not do."""
    note: str = ""
    """For the API's reference."""
    bounds: tuple[int, int] | None = None
    choices: Mapping[str, str] = field(default_factory=dict)
    only: Mapping[str, tuple[object, ...]] = field(default_factory=dict)
    """It applies only while each of these settings has one of these values."""
    typed_as: str = ""
    """Its name in forms and flags, if not its own."""
    flag: str = ""
    unit: int = 1
    """People type it in units of this many."""
    name: str = ""
    part: str = ""
    """The setting that holds it, if one does."""
    annotation: Any = None

    @property
    def optional(self) -> bool:
        return isinstance(self.annotation, UnionType)

    @property
    def kind(self) -> Any:
        """Its type, None aside."""
        return get_args(self.annotation)[0] if self.optional else self.annotation

    @property
    def key(self) -> str:
        return self.typed_as or self.name

    def value_in(self, settings: object) -> Any:
        return getattr(getattr(settings, self.part) if self.part else settings, self.name)

    def put_in(self, settings: Any, value: object) -> Any:
        if self.part:
            return replace(settings, **{self.part: replace(getattr(settings, self.part), **{self.name: value})})
        return replace(settings, **{self.name: value})


def setting(default: T, label: str, page: str = "", **more: Any) -> T:
    """A field of a dataclass of settings. `more` is as for `Setting`."""
    metadata = {Setting: (label, page, more)}
    if isinstance(default, dict):
        return field(default_factory=dict, metadata=metadata)  # type: ignore[return-value]
    return field(default=default, metadata=metadata)


def declared_in(holder: Any, part: str = "") -> Iterator[Setting]:
    """The settings of a dataclass, each followed by those that it holds."""
    for each in fields(holder):
        if Setting in each.metadata:
            label, page, more = each.metadata[Setting]
            yield Setting(label, page, **more, name=each.name, part=part, annotation=each.type)
            yield from declared_in(each.type, each.name) if is_dataclass(each.type) else ()
