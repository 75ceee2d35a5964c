"""Bytes to text."""

import re
from functools import lru_cache

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from tournament.files.sheets.problems import Choice, FileRefused, Findings, Spot, quoted

UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
WESTERN = "windows-1252"
OFFERED = {
    WESTERN: gettext_noop("Western"),
    "windows-1250": gettext_noop("Central European"),
    "windows-1251": gettext_noop("Cyrillic"),
    "windows-1253": gettext_noop("Greek"),
    "mac-roman": gettext_noop("Mac Roman"),
    "shift-jis": gettext_noop("Japanese"),
    "gb18030": gettext_noop("Chinese"),
    "euc-kr": gettext_noop("Korean"),
}
# A few names are little evidence, and chardet often puts Central European just ahead of Western for Western ones.
CLOSE_BEHIND = 0.5
ACCENTED_WORD = re.compile(r"(?<![A-Za-z])[A-Za-z]*+[^\x00-\x7f][A-Za-z\x80-\U0010ffff]{0,60}")
# What no Western name looks like. chardet cannot tell from a name or two, so text that has this is asked about too.
GARBLED = re.compile(
    r"(?<![A-Za-z])[À-ÿ]{2,3}\b|[^\x00-\x7f\xa0]{4}|[\x80-\x9fƒˆ˜¤¦¨¬¯¸†‡‰]"
    r"|[a-z][ŠŒŽŸ³¹]|[A-Za-z][¿¡Ÿ‹][a-z]|[£¥ª][a-z]{2}"
)


def decode(content: bytes, encoding: str | None, findings: Findings) -> str:
    """Text that is neither Unicode nor plainly Western is asked about."""
    import chardet  # Here, like ftfy, so that only a process that reads a file gives them memory.

    guesses = chardet.detect_all(
        content,
        ignore_threshold=True,
        max_bytes=len(content) + 1,
        compat_names=False,
        include_encodings=[*UNICODE, *OFFERED],
    )
    best = guesses[0]
    unicode = best["encoding"] in UNICODE and best["confidence"] > CLOSE_BEHIND
    if unicode or encoding or content.isascii():
        return _decoded(content, (best["encoding"] if unicode else encoding) or "utf-8")
    western = max((guess["confidence"] for guess in guesses if guess["encoding"] == "cp1252"), default=0)
    text = _decoded(content, WESTERN)
    if western < best["confidence"] * CLOSE_BEHIND or GARBLED.search(text):
        raise _which_encoding(content, text)
    findings.note(_("The text was read as Windows-1252. Check the accents in the names."))
    return text


def _decoded(content: bytes, encoding: str) -> str:
    """Rows that were pasted from a UTF-8 file into a Western one are mended word by word."""
    if encoding == WESTERN:
        import ftfy

        mended = lru_cache(maxsize=4096)(ftfy.fix_encoding)
        return ACCENTED_WORD.sub(lambda word: mended(word[0]), content.decode("sloppy-windows-1252")).lstrip("\ufeff")
    try:
        text = content.decode(encoding)
        text.encode()  # Some codecs let half a surrogate pair through, which no database stores.
    except UnicodeError:
        raise FileRefused.because(_("The file is damaged, or its text is not %s.") % encoding) from None
    except (LookupError, ValueError):
        raise FileRefused.because(_("There is no encoding called %s.") % quoted(encoding)) from None
    return text.removeprefix("\ufeff")


def _which_encoding(content: bytes, text: str) -> FileRefused:
    """Each answer shows what it makes of a word in the file."""
    word = ACCENTED_WORD.search(content.decode("latin-1"))
    sample, row = (word[0].encode("latin-1"), text.count("\n", 0, word.start()) + 1) if word else (b"", None)
    choices = [
        Choice("encoding", name, f"{_(label)}: {quoted(sample.decode(name, 'replace'))}")
        for name, label in OFFERED.items()
        if name == WESTERN or "\ufffd" not in content.decode(name, "replace")
    ]
    cause = _("The text is not UTF-8, and may not be Windows-1252. Save the file as CSV UTF-8, or give its encoding.")
    return FileRefused.because(cause, Spot(row=row), *choices)
