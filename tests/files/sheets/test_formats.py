import io
import struct
import tracemalloc
import zipfile
from contextlib import suppress
from datetime import date
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook
from openpyxl.utils.datetime import MAC_EPOCH

from tests.files.sheets.forms import FORMS, text, xlsx
from tests.files.sheets.reading import messages, read, seats
from tournament.files.sheets import limits
from tournament.files.sheets.problems import FileRefused
from tournament.files.sheets.results import read_results
from tournament.files.sheets.roster import read_roster
from tournament.files.sheets.writing import Format, Listing, write

HEADER = ["round", "table", "player", "score"]
SHEET = "xl/worksheets/sheet1.xml"
fuzz = settings(max_examples=100, derandomize=True, deadline=None, database=None)


def zipped(parts, compression=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", compression, compresslevel=1) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return content.getvalue()


def parts_of(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


PARTS = parts_of(xlsx([HEADER, [1, 1, "Ana", 111], [1, 1, "Bo", 0.3]]))


def edited(old, new, part=SHEET):
    assert old in PARTS[part]
    return zipped({**PARTS, part: PARTS[part].replace(old, new)})


def with_rows(xml):
    return edited(b"</sheetData>", xml + b"</sheetData>")


def lying_about_its_size():
    content = bytearray(zipped({**PARTS, SHEET: b" " * 60_000_000}))
    struct.pack_into("<I", content, content.rindex(SHEET.encode()) - 22, 1000)
    return bytes(content)


def test_a_formula_counts_as_the_value_that_the_spreadsheet_showed():
    found = seats(edited(b"<v>111</v>", b"<f>0.1+0.2</f><v>0.30000000000000004</v>"))
    assert [seat[4:] for seat in found] == [(Fraction(3, 10), 1)] * 2


def test_a_formula_that_was_never_calculated_is_a_problem():
    assert messages(xlsx([HEADER, [1, 1, "Ana", "=1+1"], [1, 1, "Bo", 1]])) == [
        'sheet "Sheet1", row 2, column D (score): "#UNCALCULATED!" is not a number.'
    ]


def test_a_cell_with_both_a_value_and_an_inline_string_is_one_of_them():
    both = (
        b'<row r="4"><c r="A4"><v>1</v></c><c r="B4"><v>1</v></c><c r="C4" t="inlineStr"><v>7</v><is><t>Cy</t></is></c>'
    )
    assert [seat[3] for seat in seats(with_rows(both + b'<c r="D4"><v>2</v></c></row>'))] == ["Ana", "Bo", "Cy"]


def test_a_stored_number_is_never_ambiguous():
    assert seats(xlsx([HEADER, [1, 1, "Ana", 1.234], [1, 1, "Bo", "2,5"]]))[0][4] == Fraction("1.234")


def test_a_score_that_excel_turned_into_a_date_is_a_problem():
    (told,) = messages(xlsx([HEADER, [1, 1, "Ana", date(2027, 5, 1)], [1, 1, "Bo", 1]]))
    assert told.endswith('"2027-05-01" is not a number.')


def test_an_old_macs_dates_count_from_1904():
    assert seats(xlsx(epoch=MAC_EPOCH)) == seats(text())


def test_formatted_emptiness_in_the_far_corner_is_ignored():
    assert len(seats(with_rows(b'<row r="1048576"><c r="XFD1048576" s="0"/></row>'))) == 2


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", ".xls"),
        (zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}, zipfile.ZIP_STORED), ".ods"),
        (zipped({"Index/Document.iwa": ""}), "Numbers"),
        (b"%PDF-1.7", "PDF"),
        (b"\n<html><table>", "web page"),
        (zipped({"results.csv": text()}), "zip file"),
        (FORMS["xlsx"][:-200], "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_format_is_named_with_the_way_out(content, named):
    (told,) = messages(content)
    assert named in told
    assert "xlsx or CSV" in told


OVERSIZED = {
    "bytes": (lambda: b"x" * (limits.MOST_BYTES + 1), "larger than 20 MB"),
    "commas": (lambda: b"round,table,player,score\n" + b"," * 6_000_000 + b"1", "more than 5,000,000 cells"),
    "one cell": (lambda: b"round,table,player,score\n" + b"x" * 6_000_000, "far too long"),
    "zip bomb": (lambda: zipped({**PARTS, SHEET: b" " * 30_000_000}), "20 MB once unpacked"),
    "lying zip bomb": (lying_about_its_size, "damaged"),
    "entities": (lambda: edited(b"<worksheet", b'<!DOCTYPE w [<!ENTITY a "aaaa">]><worksheet'), "damaged"),
    "nesting": (lambda: with_rows(b"<a>" * 2_000_000), "damaged"),
    "far column": (lambda: with_rows(b'<row><c r="XFD9"><v>1</v></c></row>'), "more than 1,000 columns"),
    "sparse": (
        lambda: with_rows(b"".join(b'<row><c r="ALL%d"><v>1</v></c></row>' % row for row in range(9, 5100))),
        "more than 5,000,000 cells",
    ),
    "far corner": (lambda: with_rows(b'<row><c r="ALL90000"><v>1</v></c></row>'), "too much memory"),
}


@pytest.mark.parametrize("kind", OVERSIZED)
def test_an_oversized_file_is_refused_in_little_memory(kind):
    make, reason = OVERSIZED[kind]
    content = make()
    tracemalloc.start()
    try:
        (told,) = messages(content)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert reason in told
    assert peak < 100_000_000


def test_one_row_past_the_limit_is_refused():
    assert messages("player\n" + "Ana\n" * 200_001, read_roster) == ["The file has more than 200,000 rows. Split it."]


@pytest.mark.parametrize("format", Format)
def test_names_that_look_like_formulas_stay_text_and_come_back(format):
    names = ["=1+1", "+44", "-x", "@Bo", "'=1+1", "'Tis", "007", 'Bo "K", Jr', "Zoë", "1/2"]
    scores = [Fraction(1, 3), Fraction("-1.125"), Fraction("0.12345678901234567"), *range(7)]
    content = write(Listing("Results", HEADER, [[1, 1, *pair] for pair in zip(names, scores, strict=True)]), format)
    (table,) = read(content).rounds[0].tables
    assert ([person.name for person in table.people], list(table.result.scores)) == (names, scores)
    if format is Format.CSV:
        assert b"1,1,'=1+1,1/3\r\n1,1,'+44,-1.125\r\n" in content
    else:
        cell = load_workbook(io.BytesIO(content)).active["C2"]
        assert (cell.value, cell.data_type) == ("=1+1", "s")


def gives_a_result_or_a_refusal(content):
    for reader in (read_results, read_roster):
        with suppress(FileRefused):
            assert read(content, reader)


def spliced(originals, pieces):
    def splice(original, edits):
        for at, length, piece in edits:
            at %= len(original) + 1
            original = original[:at] + piece + original[at + length :]
        return original

    edits = st.lists(st.tuples(st.integers(0, 99_999), st.integers(0, 6), pieces), min_size=1, max_size=4)
    return st.builds(splice, st.sampled_from(originals), edits)


AWKWARD = ["", '"', ",", "\n", "\0", "bye", "Final", "Total", "1e9", "²", "٣", "-", "0", "1/2", "Round 2", "row_type"]
ODD_LETTERS = "019.,/-+=e#:' TRa½①ß\u200b\u0301\x1b"
AS_BYTES = [form.encode() if isinstance(form, str) else form for form in FORMS.values()]


@fuzz
@given(spliced(AS_BYTES, st.binary(max_size=4) | st.sampled_from(AWKWARD).map(str.encode)) | st.binary())
def test_any_bytes_give_a_result_or_a_refusal(content):
    gives_a_result_or_a_refusal(content)


@fuzz
@given(
    st.lists(
        st.lists(st.sampled_from([*AWKWARD, "1", "2", "Ana"]) | st.text(ODD_LETTERS, max_size=8), max_size=8),
        max_size=6,
    )
)
def test_any_cells_give_a_result_or_a_refusal(rows):
    gives_a_result_or_a_refusal(text([[*HEADER, "place", "date", "row_type", "adjustment"], *rows], escapechar="\\"))


@fuzz
@given(st.data())
def test_any_xml_in_a_workbook_gives_a_result_or_a_refusal(data):
    part = data.draw(st.sampled_from([SHEET, SHEET, "xl/workbook.xml", "xl/styles.xml", "xl/_rels/workbook.xml.rels"]))
    pieces = st.sampled_from([b"", b"-1", b"nan", b"e999", b"s", b"9" * 30, b"_xD800_", b'<mergeCell ref="A1:C"/>'])
    gives_a_result_or_a_refusal(zipped({**PARTS, part: data.draw(spliced([PARTS[part]], pieces))}))
