"""Translation without Django: English, until whoever runs the games plugs a translator in.

The functions have gettext's names so that `makemessages` finds what they mark.
"""

from collections.abc import Callable
from dataclasses import fields
from gettext import NullTranslations
from typing import Any, Protocol, TypeVar, cast

C = TypeVar("C", bound=type)
V = TypeVar("V")


class Translator(Protocol):
    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...

    def pgettext(self, context: str, message: str, /) -> str: ...


_translator: Translator = NullTranslations()


def translate_with(translator: Translator) -> None:
    global _translator
    _translator = translator


def gettext(message: str) -> str:
    # A catalogue keeps its own header under the empty message.
    return message and _translator.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translator.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _translator.pgettext(context, message)


def gettext_noop(message: str) -> str:
    """Marks text that is defined on import, before anyone's language is known. It is translated when it is read."""
    return message


def translated(*names: str) -> Callable[[C], C]:
    """Makes these fields of a dataclass keep their English, and give its translation each time that they are read."""

    def decorate(cls: C) -> C:
        for field in names:
            setattr(cls, field, _translating(field))
        return cls

    return decorate


def in_english(owner: object, field: str) -> str:
    """A `translated` field as it was written, for whatever is kept or must be the same in every language."""
    english: str = vars(owner)[field]
    return english


def changed(owner: V, **changes: object) -> V:
    """Like `dataclasses.replace`, which would read the `translated` fields and so keep one language's words."""
    written = {field.name: vars(owner)[field.name] for field in fields(cast("Any", owner))}
    return type(owner)(**written | changes)


def _translating(field: str) -> property:
    def keep(owner: object, english: str) -> None:
        vars(owner)[field] = english

    return property(lambda owner: gettext(in_english(owner, field)), keep)
