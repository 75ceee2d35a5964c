"""People's names, as stored and as compared."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable

from tournament import limits

# Control characters, zero-width spaces and direction overrides. Joiners stay: Persian and emoji need them.
_UNSEEN = re.compile(
    "[\x00-\x1f\x7f-\x9f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_UNSPACED_SCRIPT = re.compile("[\u0e00-\u0eff\u3040-\u9fff\uac00-\ud7af]")


def tidy(name: str) -> str:
    """The name as it is stored: composed, with single spaces and nothing invisible."""
    visible = _UNSEEN.sub("", " ".join(name.split()))
    return unicodedata.normalize("NFC", " ".join(visible.split()))


def numbered(name: str, number: int) -> str:
    """What the second or a later player of this name is called. A long name is cut to make room."""
    mark = f" ({number})"
    return name[: limits.NAME_LENGTH - len(mark)].rstrip() + mark


def fold(name: str) -> str:
    """Names with the same fold differ only in case, spacing or Unicode form, and mean one player."""
    plain = unicodedata.normalize("NFKC", tidy(name)).replace("’", "'")
    return unicodedata.normalize("NFKC", plain.casefold())


def eraser(names: Collection[str], sparing: Iterable[str], gap: str) -> Callable[[str], str]:
    """Puts `gap` for each of the names in a text, but not where it is only a part of a name to be spared."""
    mention = _mentions(names)
    longer = {name for name in sparing if mention.search(name)}
    pattern, spared = _mentions({*names, *longer}), set(map(fold, longer))
    return lambda text: pattern.sub(lambda found: found[0] if fold(found[0]) in spared else gap, text)


def _mentions(names: Iterable[str]) -> re.Pattern[str]:
    """Finds any of the names in running text, as whole words where the script has words."""
    spellings = {unicodedata.normalize(form, name) for name in names for form in ("NFC", "NFD")}
    patterns = []
    for name in sorted(spellings, key=len, reverse=True):
        words = r"\s+".join(map(re.escape, name.split()))
        patterns.append(words if _UNSPACED_SCRIPT.search(name) else rf"(?<!\w){words}(?!\w)")
    return re.compile("|".join(patterns), re.IGNORECASE)
