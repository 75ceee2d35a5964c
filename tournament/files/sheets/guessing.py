"""A first role for each column: what its heading suggests, if its cells bear that out. A person's word is kept."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median_low

from tournament.files.sheets import labels, limits
from tournament.files.sheets.contents import (
    FEW,
    holds_lists,
    holds_names,
    holds_orders,
    holds_places,
    holds_verdicts,
    mostly,
    names_a_seat,
    seat_named,
)
from tournament.files.sheets.dates import could_be_a_date, is_written_as_a_date
from tournament.files.sheets.grid import BLANKS, Row, Sheet
from tournament.files.sheets.header import SAMPLE, Header
from tournament.files.sheets.headings import LOOSE, Field, Heading, Meaning, Vocabulary, heading_words
from tournament.files.sheets.numbers import could_be_a_number
from tournament.files.sheets.words import plain
from tournament.limits import SEATS_AT_A_TABLE

NAMING = (Field.PLAYER, Field.FINISHER, Field.LOSER, Field.OPPONENT)
AN_ID = re.compile(r"\S*\d\S*|\w{1,2}|[\W\d]+|\d+:\d\d.*")
ORDERS = {"order", "ranking", "classement"}
"""Not "place", under which "Red Lion, Leeds" is no list of players."""
COLOURS = {"green", "yellow", "orange", "purple", "brown", "pink", "grey", "gray"}


def find_header(sheet: Sheet, vocabulary: Vocabulary, *, no_header: bool) -> Header:
    """The row with the most known headings, or else the first that is as wide as the rows usually are."""
    rows = sheet.rows[: limits.HEADER_WITHIN]
    if no_header:
        unnamed = Row(0, [""] * max(len(row.cells) for row in rows))
        return _guessed(Header(sheet, unnamed, vocabulary.headings(unnamed)))
    usual = median_low(_filled(row) for row in rows)
    wide = [row for row in rows if _filled(row) > max(1, usual / 2)] or rows
    best = Header(sheet, wide[0], vocabulary.headings(wide[0]))
    for row in (row for row in rows if row is not wide[0] and _filled(row) > 1):
        headings = vocabulary.headings(row)
        if _known(headings) > max(1, _known(best.headings)) and _figures(row) < _known(headings):
            best = Header(sheet, row, headings)
    return _guessed(best)


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))


def _figures(row: Row) -> int:
    return sum(map(could_be_a_number, filter(None, row.cells)))


def _known(headings: list[Heading]) -> int:
    return sum(1 for heading in headings if heading.text)


def _guessed(header: Header) -> Header:
    for step in (_as_a_list, _as_a_name, _by_kind, _by_company):
        meanings = ((it, it.meaning if it.meaning.stated else step(header, it)) for it in header.headings)
        header = replace(header, headings=[replace(it, meaning=meaning) for it, meaning in meanings if meaning])
    if not header.all(Field.DATE) and not header.all(Field.ROUND):
        dated = [at for at in header.unknown if mostly(header.sample(at), is_written_as_a_date, 1 - FEW)]
        header = header.with_roles(dated[:1], Field.DATE)
    header = replace(header, headings=sorted([*header.headings, *_counting_on(header)], key=lambda it: it.column))
    idle = set(_parting_nothing(header))
    return replace(header, headings=[heading for heading in header.headings if heading.column not in idle])


def _counting_on(header: Header) -> Iterator[Heading]:
    """Once someone has said who is in the column headed 1, those headed 2 and 3 follow."""
    first = next((it for it in header.headings if it.text == "1" and it.meaning.stated), None)
    if first and first.meaning.field in (Field.FINISHER, Field.PLAYER):
        for column in header.unknown:
            if (text := header.row.cell(column)) in map(str, range(2, SEATS_AT_A_TABLE + 1)):
                seat = int(text) if first.meaning.field is Field.FINISHER else None
                yield Heading(column, text, replace(first.meaning, seat=seat))


def _as_a_list(header: Header, heading: Heading) -> Meaning:
    """A whole game in one cell, as "Ana 61, Bo 48" or "Ana > Bo". With commas, only a heading says it is an order."""
    meaning = heading.meaning
    everyone = (
        len(labels.listed(row.cell(it.column))) == len(labels.in_order(row.cell(heading.column))) > 1
        for it in header.all(Field.PLAYER)
        for row in header.below[:SAMPLE]
    )
    if meaning.field not in (Field.PLACE, Field.RESULT, Field.SCORE) or meaning.seat or not all(everyone):
        return meaning
    cells = header.sample(heading.column)
    if meaning.field is not Field.PLACE and mostly(cells, labels.with_scores):
        return Meaning(Field.PLAYERS)
    is_order = ORDERS.intersection(heading_words(heading.text)) or mostly(cells, lambda cell: ">" in cell)
    return Meaning(Field.ORDER, LOOSE) if is_order and holds_orders(cells) else meaning


def _as_a_name(header: Header, heading: Heading) -> Meaning | None:
    """First and Last are places only on a podium. Beside one score they are the parts of a name."""
    if (said := heading_words(heading.text)) not in (["first"], ["last"], ["rest"]):
        return heading.meaning
    podium = sorted(heading_words(it.text) for it in (*header.all(Field.FINISHER), *header.all(Field.LOSER)))
    own_outcome = any(len(header.all(field)) == 1 for field in (Field.SCORE, Field.PLACE, Field.RESULT))
    if said in podium and podium == [["first"], ["last"]] and own_outcome and not header.all(Field.PLAYER):
        return Meaning(Field.FIRST_NAME if said == ["first"] else Field.LAST_NAME, LOOSE)
    if said in (["last"], ["rest"]) and (header.all(Field.PLAYER) or podium in ([said], [["first"], said])):
        return None
    return heading.meaning


def _by_kind(header: Header, heading: Heading) -> Meaning | None:
    """From the column's own cells."""
    meaning, cells = heading.meaning, header.sample(heading.column)
    field, loose = meaning.field, meaning.preference >= LOOSE
    if not cells:
        return None if loose and not meaning.seat else meaning
    if field in (Field.ROUND, Field.TABLE, Field.GAME, Field.DATE):
        return _identifying(header, heading, cells)
    if field is Field.FINISHER and meaning.seat == 1 and holds_verdicts(cells) and len(header.all(Field.PLAYER)) < 2:
        return Meaning(Field.RESULT, LOOSE)
    if field is Field.RESULT:
        return _giving_a_result(header, heading, cells)
    if field is Field.PLACE and not any(labels.reads(labels.place_number, cell) for cell in cells):
        return _not_places(header, meaning, cells)
    if field in (Field.DRAW, Field.GUEST, Field.LOW_WINS):
        return meaning if all(labels.reads(labels.flag, cell) for cell in cells) else None
    if field is Field.PLAYER:
        return _naming_players(header, heading, cells)
    if field in (Field.LOSER, Field.OPPONENT) or (loose and field is Field.GAME_NAME):
        return meaning if holds_names(cells) else None
    if loose and field in (Field.SCORE, Field.FINISHER_SCORE, Field.LOSER_SCORE, Field.OPPONENT_SCORE):
        return meaning if mostly(cells, could_be_a_number) else None
    return None if loose and field is Field.PLACE and not holds_places(cells) else meaning


def _giving_a_result(header: Header, heading: Heading, cells: Sequence[str]) -> Meaning | None:
    meaning = heading.meaning
    if meaning.seat:
        cells = [cell for it in header.all(Field.RESULT) if it.meaning.seat for cell in header.sample(it.column)]
    if holds_verdicts(cells):
        return meaning
    if mostly(cells, could_be_a_number):  # Wins that go past 1 are the games of a match.
        counts_games = meaning.seat and "wins" in heading_words(heading.text)
        return replace(meaning, field=Field.SCORE, preference=2 * LOOSE) if counts_games else None
    if holds_places(cells):
        return replace(meaning, field=Field.PLACE, preference=2 * LOOSE)
    return Meaning(Field.FINISHER, 2 * LOOSE, 1) if holds_names(cells) and not meaning.seat else None


def _not_places(header: Header, meaning: Meaning, cells: Sequence[str]) -> Meaning | None:
    """A place may also be where the game was played, and a position where someone sat."""
    if holds_verdicts(cells) and not mostly(cells, could_be_a_number):
        return replace(meaning, field=Field.RESULT, preference=2 * LOOSE)
    if not holds_names(cells):
        return None if meaning.preference >= LOOSE else meaning
    return Meaning(Field.FINISHER, LOOSE, meaning.seat) if meaning.seat and not header.all(Field.PLAYER) else None


def _naming_players(header: Header, heading: Heading, cells: Sequence[str]) -> Meaning | None:
    if (heading.meaning.preference >= LOOSE and not holds_names(cells)) or _only_a_seat(header, heading, cells):
        return None
    outcomes = [header.sample(each.column) for each in (*header.all(Field.SCORE), *header.all(Field.PLACE))]
    one_each = any(
        mostly(column, lambda cell: len(labels.listed(cell)) < len(labels.listed(cells[0]))) for column in outcomes
    )
    if holds_lists(header, heading.column) and mostly(cells, lambda cell: labels.listed(cell)[1:]) and not one_each:
        return Meaning(Field.PLAYERS, heading.meaning.preference) if len(header.all(Field.PLAYER)) == 1 else None
    counts = heading_words(heading.text) == ["players"] and not holds_names(cells) and len(header.headings) > 1
    return (
        None
        if counts and any(it.meaning.field in NAMING for it in header.headings if it != heading)
        else heading.meaning
    )


def _only_a_seat(header: Header, heading: Heading, cells: Sequence[str]) -> bool:
    """Beside a column of names, "Player" may hold a seat's number or colour. Ids that part two namesakes are kept."""
    others = [it for it in header.all(Field.PLAYER) if it.meaning.preference > heading.meaning.preference]
    named = next((it for it in others if not it.meaning.seat and holds_names(header.sample(it.column))), None)
    if not named or heading.meaning.seat or not all(seat_named(cell) or plain(cell) in COLOURS for cell in cells):
        return False
    pairs = {(row.cell(heading.column), row.cell(named.column)) for row in header.below[:SAMPLE]}
    return len(pairs) > len({seat for seat, _name in pairs}) or len(pairs) == len({name for _seat, name in pairs})


def _identifying(header: Header, heading: Heading, cells: Sequence[str]) -> Meaning | None:
    meaning, wording = heading.meaning, heading_words(heading.text)
    field, loose = meaning.field, meaning.preference >= LOOSE
    any_id = Meaning(Field.GAME, LOOSE)
    if field is Field.DATE:
        if wording == ["date"] or mostly(cells, could_be_a_date):
            return meaning if not loose or mostly(cells, lambda cell: len(cell) > 5) else None
        return None if loose else any_id
    if mostly(cells, is_written_as_a_date):
        return any_id if header.all(Field.DATE) else Meaning(Field.DATE, 2 * LOOSE)
    if field is Field.GAME:
        titles = [cell for cell in set(cells) if not AN_ID.fullmatch(cell) and not labels.named_round(cell)]
        return (
            Meaning(Field.GAME_NAME, LOOSE)
            if len(titles) >= len(set(cells)) / 2 and len(wording) == 1 and not loose
            else meaning
        )
    if wording == ["rounds"] and not header.all(Field.TABLE) and (header.all(Field.DATE) or header.all(Field.GAME)):
        return None  # How long the game lasted.
    reader = labels.round_number if field is Field.ROUND else labels.table_reader(cells)
    readable = mostly(cells, lambda cell: labels.is_bye(cell) or labels.reads(reader, cell))
    return meaning if readable or (wording == [field] and header.all(Field.ROUND)) else any_id


def _by_company(header: Header, heading: Heading) -> Meaning | None:
    """From the other columns."""
    meaning, cells = heading.meaning, header.sample(heading.column)
    players = [*header.all(Field.PLAYER), *header.all(Field.PLAYERS)]
    if meaning.field is Field.FINISHER and cells and not names_a_seat(header, cells):
        alone = len(header.all(Field.FINISHER)) == 1 and not header.all(Field.LOSER)
        first_seat_taken = any(it.meaning.seat in (None, 1) for it in players)
        if (alone and first_seat_taken) or (players and not holds_names(cells)) or meaning.preference == 2 * LOOSE:
            return meaning if header.all(Field.LOSER) and holds_names(cells) else None
    if meaning.field is Field.OPPONENT and header.all(Field.ROUND) and header.all(Field.TABLE):
        says_more = header.all(Field.OPPONENT_SCORE) or header.all(Field.RESULT) or header.all(Field.FINISHER)
        return meaning if says_more else None
    if meaning.field is Field.GAME_NAME and heading_words(heading.text) in (["title"], ["titel"]):
        own = {(row.cell(heading.column), row.cell(header.column(Field.PLAYER))) for row in header.below[:SAMPLE]}
        return meaning if len(own) > len(set(cells)) and not header.all(Field.ROUND) else None  # Not a player's title.
    if meaning.field is Field.SCORE and heading_words(heading.text) in (["total"], ["gesamt"]):
        weeks = [
            at for at in header.unknown if labels.named_round(header.row.cell(at)) or header.row.cell(at)[:1].isdigit()
        ]
        return None if len(weeks) > 1 and not any(map(header.all, (Field.GAME, Field.TABLE, Field.DATE))) else meaning
    return meaning


def _parting_nothing(header: Header) -> Iterator[int]:
    """Where each player has a row, an id that leaves players alone is the row's or the player's, and not the game's."""
    if len(header.best(Field.PLAYER)) != 1 or any(it.meaning.seat for it in header.all(Field.PLAYER)[1:]):
        return
    if header.all(Field.OPPONENT):
        return
    rounds, tables, games = header.best(Field.ROUND)[:1], header.all(Field.TABLE)[:1], header.all(Field.GAME)
    games.sort(key=lambda heading: heading.meaning.preference)
    firm = [heading for heading in games if heading.meaning.preference < LOOSE]
    kept: list[int] = []
    for heading in dict.fromkeys([*tables, *games] if rounds else [*firm, *tables, *games]):
        sure = heading.meaning.stated or (not kept and heading.meaning.preference < LOOSE)
        if sure or _share_alone(header, [*rounds, *kept, heading.column]) <= (FEW if kept else 0.5):
            kept.append(heading.column)
        else:
            yield heading.column


def _share_alone(header: Header, columns: list[int]) -> float:
    key, sizes = [""] * len(columns), Counter[tuple[str, ...]]()
    player = header.column(Field.PLAYER)
    for row in header.below:
        if row.cell(player) not in BLANKS:
            key = [row.cell(column) or above for column, above in zip(columns, key, strict=True)]
            sizes[tuple(key)] += 1
    return sum(size == 1 for size in sizes.values()) / max(1, sizes.total())
