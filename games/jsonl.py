"""Reads JSON Lines as editors on any system save them, within limits."""

import json
from collections.abc import Iterator

import msgspec

from games.language import gettext as _

MOST_BYTES = 5_000_000
MOST_LINES = 20_000
MOST_NESTING = 20

_decode = msgspec.json.Decoder().decode


class Unreadable(Exception):
    def __init__(self, line: int, reason: str) -> None:
        self.line = line
        self.reason = reason


def read_lines(data: bytes, until: int | None = None, *, lenient: bool = False) -> Iterator[tuple[int, object]]:
    """Each line that is not blank, with its number in the file. If `lenient`, one that is not JSON is None."""
    if len(data) > MOST_BYTES:
        raise Unreadable(1, _("A record may be %(most)s MB at most.") % {"most": MOST_BYTES // 1_000_000})
    # Splitting no further than the limit keeps a file of nothing but line ends small in memory.
    lines = _as_utf8(data).replace(b"\r\n", b"\n").replace(b"\r", b"\n").split(b"\n", MOST_LINES)
    for number, line in enumerate(lines[:until], 1):
        if not line or line.isspace():
            continue
        if number > MOST_LINES:
            raise Unreadable(number, _("A record may have %(most)s lines at most.") % {"most": f"{MOST_LINES:,}"})
        try:
            value = _decode(line)
        except (ValueError, RecursionError):
            if not lenient:
                raise Unreadable(number, _fault(line)) from None
            value = None
        # Counting brackets spares nearly every line the slow check.
        if line.count(b"[") + line.count(b"{") > MOST_NESTING and _too_deep(value):
            if not lenient:
                raise Unreadable(number, _nesting_limit())
            value = None
        yield number, value


def _nesting_limit() -> str:
    return _("A line may be nested %(most)s levels deep at most.") % {"most": MOST_NESTING}


def _as_utf8(data: bytes) -> bytes:
    encoding = json.detect_encoding(data)
    if encoding.startswith("utf-8"):
        return data.removeprefix(b"\xef\xbb\xbf")
    try:
        return data.decode(encoding).encode()
    except UnicodeError:
        raise Unreadable(1, _("The file is not text in UTF-8 or UTF-16.")) from None


def _fault(line: bytes) -> str:
    try:
        json.loads(line.decode())
    except UnicodeError:
        return _("The line is not UTF-8 text. Save the file as UTF-8.")
    except RecursionError:
        return _nesting_limit()
    except json.JSONDecodeError as error:
        words = _("The line is not valid JSON: %(fault)s at column %(column)s.")
        return words % {"fault": error.msg.removesuffix(" at").lower(), "column": error.colno}
    except ValueError:
        pass
    return _("The line is not valid JSON: it holds a number or a character that JSON does not allow.")


def _too_deep(value: object) -> bool:
    level = [value]
    for _depth in range(MOST_NESTING):
        nests = (item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list))
        level = [inner for nest in nests for inner in nest]
    return any(isinstance(item, dict | list) for item in level)
