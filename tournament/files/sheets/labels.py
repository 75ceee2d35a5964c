"""Rounds, tables and places, as people write them: "Round 3", "T2", "=2", "2nd"."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

from django.utils.translation import gettext as _

from tournament.files.sheets.headings import WORDINGS, Field
from tournament.files.sheets.problems import BadCell, Choice, quoted
from tournament.files.sheets.words import plain, words
from tournament.limits import ROUND_NUMBER

LONGEST = 40
NUMBER = re.compile(r"(?<![-\d.,])(\d(?:\.\d+)?e\+?0*\d|\d{1,9}(?:[.,]0+)?)(?![.,]?\d)", re.ASCII)
AFTER_NUMBERS = {"st", "nd", "rd", "th", "er", "re", "ere", "e", "eme", "o", "a", "ro", "do", "to", "no", "nr", "n"}
SPELLED = (
    "one first winner won erster sieger premier primero",
    "two second zweiter deuxieme segundo",
    "three third dritter troisieme tercero",
    "four fourth",
    "five fifth",
    "six sixth",
    "seven seventh",
    "eight eighth",
    "nine ninth",
    "ten tenth",
)
COUNTING_WORDS = {word: str(number) for number, spellings in enumerate(SPELLED, start=1) for word in spellings.split()}
MEDALS = str.maketrans("🥇🥈🥉", "123")
BYES = {"bye", "freilos", "spielfrei", "exempt", "descanso"}
UNFINISHED = {"dnf", "dq", "dsq", "ret", "out", "quit", "left", "last", "forfeit", "resigned", "disqualified"}
FINAL, SEMI_FINAL, QUARTER_FINAL = (
    -1,
    -2,
    -3,
)  # They follow all other rounds, so their numbers are known only at the end.
FINALS = {
    FINAL: re.compile(r"(the |grand |grande |gran )?final(e?s?| table| round| game)"),
    SEMI_FINAL: re.compile(r"(semi|halb|demi) ?final(e?s?)( \d| [a-h])?|semis"),
    QUARTER_FINAL: re.compile(r"(quarter|viertel|quarts? de|cuartos de) ?final(e?s?)( \d| [a-h])?"),
}
WON, DRAWN, LOST = 2, 1, 0
VERDICTS = {
    word: verdict
    for verdict, listed in {
        WON: "w win won wins winner victory true t yes y x 1 1.0 ✓ ✔ ✅ 🏆 * sieg gewonnen ja wahr gagne victoire oui "
        "vrai victoria gano si +/- +- +:-",
        DRAWN: "d draw drew drawn tie tied = 0.5 0,5 .5 ½ 1/2 remis unentschieden nul egalite empate tablas",
        LOST: "l loss lose lost loser defeat false f no n 0 0.0 - ✗ ❌ niederlage verloren nein falsch perdu defaite "
        "non faux derrota -/+ -+ -:+",
    }.items()
    for word in plain(listed).split()
}
PAIR = re.compile(r"(?:[wldt] )?(\d+(?:[.,]\d+)?|½|1/2) ?[-–:] ?(\d+(?:[.,]\d+)?|½|1/2)", re.IGNORECASE)
HALF_PLACE = re.compile(r"(\d{1,2})[.,]50*", re.ASCII)
REMARK = re.compile(r" ?(\(.*|\[.*| [-–] .*|: .*)")
LIST = re.compile(r" ?(?:[,;/|&+\n]| and | vs\.? ) ?")
TELLING = re.compile(r" (won|wins)\b[- \d]*$|^\d-\d(-\d)? (?=[Dd]raw$)")
GAMES_OF_A_MATCH = re.compile(r"(\d)-(\d)-\d")  # Won, lost and drawn.
OUT_OF = re.compile(r"(?<=\d)( ?/ ?|(st|nd|rd|th)? of )\d{1,2}$")
NAME_AND_SCORE = re.compile(r"([^\W\d].*?)(?: ?[(:=] ?| - | )([-+]?\d+(?:\.\d+)?)\)?")


def _words_for(*fields: Field) -> set[str]:
    return {word for field in fields for word in words(WORDINGS[field])}


ROUND_WORDS = _words_for(Field.ROUND, Field.GAME) | {"w", "wk", "g", "day", "j"}
TABLE_WORDS = _words_for(Field.TABLE, Field.GAME) | {"t", "g", "m"}
PLACE_WORDS = _words_for(Field.PLACE) | {"t", "tie", "tied", "joint", "equal", "shared", "eq", "ex", "aequo", "p"}


def round_number(cell: str) -> int:
    if number := _count(cell, ROUND_WORDS) or named_round(cell):
        return number
    raise BadCell(_("%(cell)s is not a round from 1 to %(last)d.") % {"cell": quoted(cell), "last": ROUND_NUMBER})


def named_round(text: str) -> int | None:
    """The round that a sheet's name or a heading between tables gives. A bare number could be anything."""
    text = REMARK.sub("", text[: 2 * LONGEST])
    if stage := next((stage for stage, wording in FINALS.items() if wording.fullmatch(_bare(text))), None):
        return stage
    return _count(text, ROUND_WORDS) if ROUND_WORDS.intersection(words(text)) else None


def named_table(text: str) -> int | None:
    """The same for a table."""
    text = REMARK.sub("", text[: 2 * LONGEST])
    if len(parts := words(text)) == 2 and parts[0] in _words_for(Field.TABLE):
        with suppress(BadCell):
            return table_number(text)
    return None


def table_of_round(heading: str) -> int | None:
    """The round, if this heads a column of that round's tables, as "R2 Table" does."""
    parts, for_a_table = words(heading[:LONGEST]), _words_for(Field.TABLE)
    rest = [part for part in parts if part not in for_a_table]
    return named_round(" ".join(rest)) if len(rest) < len(parts) else None


def is_terse(text: str) -> bool:
    """R2 can be a round, but also a player."""
    return all(len(word) == 1 or word.isdigit() for word in words(text[:LONGEST]))


def table_reader(column: Iterable[str]) -> Callable[[str], int]:
    """Tables that all go by names, such as Bar and Window, are numbered in the order in which they first appear."""
    names = list(dict.fromkeys(_bare(cell[:LONGEST]) for cell in column if not is_bye(cell)))
    if all(len(name) > 2 and re.fullmatch(r"\D*[^\W\d]{2}", name) and not _count(name, TABLE_WORDS) for name in names):
        numbers = {name: number for number, name in enumerate(names, start=1)}
        return lambda cell: numbers.get(_bare(cell[:LONGEST])) or table_number(cell)
    return table_number


def table_number(cell: str) -> int:
    """Table B is table 2."""
    match [word for word in words(cell[:LONGEST]) if len(word) == 1 or word not in TABLE_WORDS]:
        case [letter] if len(letter) == 1 and "a" <= letter <= "z":
            return ord(letter) - ord("a") + 1
    if number := _count(cell, TABLE_WORDS):
        return number
    raise BadCell(_("%s is not a table. Give tables numbers from 1, or letters.") % quoted(cell))


def place_number(cell: str) -> int | Fraction:
    """Players who share second and third place may each have 2.5. "2/3" is second, whether shared or out of three."""
    if half := HALF_PLACE.fullmatch(cell):
        return int(half[1]) + Fraction(1, 2)
    if number := _count(OUT_OF.sub("", cell.translate(MEDALS)), PLACE_WORDS):
        return number
    last = [Choice("unfinished_last", "yes", _("Players who did not finish come last"))] if is_unfinished(cell) else []
    raise BadCell(_("%s is not a place. The winner has place 1.") % quoted(cell), *last)


def is_unfinished(cell: str) -> bool:
    return cell.lower() in UNFINISHED


def is_bye(cell: str) -> bool:
    return _bare(cell[:LONGEST]) in BYES


def verdict(cell: str) -> int:
    """Won, drawn or lost. Of a pair such as 3-1, the first figure is the player's own."""
    if pair := score_pair(cell):
        mine, theirs = (Fraction(figure.replace(",", ".").replace("½", "1/2")) for figure in pair)
        return WON if mine > theirs else LOST if mine < theirs else DRAWN
    if (found := VERDICTS.get(plain(cell[:LONGEST]).rstrip("!\ufe0f"))) is None:
        raise BadCell(_("%s is not a win, a draw or a loss.") % quoted(cell))
    return found


def flag(cell: str) -> bool:
    if (found := VERDICTS.get(plain(cell[:LONGEST]))) is None:
        raise BadCell(_("%s is neither yes nor no.") % quoted(cell))
    return found != LOST


def score_pair(cell: str) -> tuple[str, str] | None:
    found = PAIR.fullmatch(cell) or GAMES_OF_A_MATCH.fullmatch(cell) if len(cell) <= LONGEST else None
    return (found[1], found[2]) if found else None


def listed(cell: str) -> list[str]:
    """A program may have written the list in square brackets, with each item in quotes."""
    if cell.startswith("[") and cell.find("]") == len(cell) - 1:
        return [part.strip("'\"") for part in listed(cell[1:-1].lstrip("["))]
    return [part for part in map(str.strip, LIST.split(cell)) if part]


def winner_in(cell: str) -> str:
    """What is left of "Ana won 2-1" or "1-1-0 Draw" without the games."""
    return TELLING.sub("", cell[: 3 * LONGEST])


def in_order(cell: str) -> list[tuple[str, int]]:
    """Each name with its place. In "Ana = Bo > Cy" two share the first."""
    groups = [level.split("=") for part in cell.split(">") for level in listed(part)]
    return [(name.strip(), place) for place, names in enumerate(groups, start=1) for name in names if name.strip()]


def with_scores(cell: str) -> list[tuple[str, str]]:
    """The names and scores of "Ana 61, Bo (48), Cy: 70". Empty unless it is all of that kind."""
    texts = listed(cell)
    found = (NAME_AND_SCORE.fullmatch(text) for text in texts if len(text) <= 3 * LONGEST)
    pairs = {part[1]: part[2] for part in found if part}
    return list(pairs.items()) if len(pairs) == len(texts) > 1 else []


def reads(reader: Callable[[str], object], cell: str) -> bool:
    try:
        reader(cell)
    except BadCell:
        return False
    return True


@lru_cache(maxsize=4096)
def _bare(text: str) -> str:
    return " ".join(words(text))


def _count(cell: str, allowed: set[str]) -> int | None:
    """The one whole number in a cell whose other words are all to be expected there."""
    if len(cell) > LONGEST:
        return None
    if cell.isascii() and cell.isdigit():
        return int(cell) if int(cell) <= ROUND_NUMBER else None
    text = re.sub(r"(?<=[a-z])[-.]", " ", plain(cell).replace("−", "-"))
    text = re.sub(r"[a-z]+", lambda word: COUNTING_WORDS.get(word[0], word[0]), text)
    if not (number := NUMBER.search(text)):
        return None
    others = set(words(text[: number.start()] + " " + text[number.end() :]))
    value = float(number[0].replace(",", "."))
    return int(value) if value.is_integer() and value <= ROUND_NUMBER and others <= allowed | AFTER_NUMBERS else None
