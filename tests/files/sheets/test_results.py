from datetime import date
from fractions import Fraction

import pytest

from tests.files.sheets.forms import CLEAN, FORMS, ROWS, text, xlsx
from tests.files.sheets.reading import messages, notes, problems, read, seats

HEADER = "round,table,player,score\n"
PLACED = "round,table,player,place\n"


@pytest.mark.parametrize("form", FORMS)
def test_each_form_reads_as_the_clean_file(form):
    assert seats(FORMS[form]) == sorted(map(tuple, ROWS))


def test_place_decides_over_score():
    (table,) = read("round,table,player,score,place\n1,1,Ana,10,2\n1,1,Bo,10,1\n1,1,Cy,12,3").rounds[0].tables
    assert (table.result.places, table.result.scores) == ((2, 1, 3), (10, 10, 12))


def test_a_table_without_places_falls_back_on_its_scores():
    found = seats("round,table,player,score,place\n1,1,Ana,1,1\n1,1,Bo,2,2\n2,1,Ana,1,\n2,1,Bo,2,")
    assert [seat[-1] for seat in found] == [1, 2, 2, 1]


def test_one_missing_score_is_a_problem_until_the_places_are_said_to_be_enough():
    content = "round,table,player,score,place\n1,1,Ana,4,1\n1,1,Bo,,2"
    (problem,) = problems(content)
    assert (str(problem), problem.choices[0].option) == (
        "row 3, column D (score): The score is missing.",
        "places_only",
    )
    assert [seat[3:] for seat in seats(content, places_only=True)] == [("Ana", None, 1), ("Bo", None, 2)]


def test_columns_named_after_places_hold_the_players():
    found = seats("Round,Winner,2nd,3rd place\n1,Cy,Ana,Bo\n1,Dee,Eve,-")
    assert [(table, name, place) for _, _, table, name, _, place in found] == [
        (1, "Ana", 2),
        (1, "Bo", 3),
        (1, "Cy", 1),
        (2, "Dee", 1),
        (2, "Eve", 2),
    ]


def test_a_club_that_only_numbers_its_games_has_one_table_a_round():
    found = seats("Game,Name,Points\n7,Ana,3\n7,Bo,1")
    assert found == [(7, None, 1, "Ana", 3, 1), (7, None, 1, "Bo", 1, 2)]


def test_players_may_be_called_what_headings_are():
    found = read(HEADER + "1,1,Player 1,3\n1,1,Total,2\n1,1,Nan,1\n1,1,Name,0")
    assert [person.name for person in found.people] == ["Player 1", "Total", "Nan", "Name"]


def test_a_player_whose_name_means_a_total_keeps_their_seat():
    found = read(HEADER + "1,1,Ana,3\n,,Suma,2\n,,Mean,1\nSuma,,,6\n,,Total,6")
    assert [person.name for person in found.people] == ["Ana", "Suma", "Mean"]


@pytest.mark.parametrize(
    "header",
    [
        "RoundNumber,TableNumber,PlayerName,FinalPlace",
        "Round #,Table #,Player's name,Finishing order",
        "Runde,Tisch,SpielerName,Platz",
    ],
)
def test_headings_may_be_run_together_or_spelt_out(header):
    assert seats(header + "\n1,1,Ana,2\n1,1,Bo,1") == seats(PLACED + "1,1,Ana,2\n1,1,Bo,1")


@pytest.mark.parametrize("time", ["19:30", "at 7pm", "7 PM", "19h30"])
def test_a_time_after_the_date_is_left_out(time):
    found = read(f"round,date,table,player,score\n1,25 March 2027 {time},1,Ana,1\n1,,1,Bo,0")
    assert found.rounds[0].played_on == date(2027, 3, 25)


@pytest.mark.parametrize("rows", ["1,bye,Cy,", "1,,Cy,BYE", "1,2,Cy,3\n1,2,Bye,0", "1,2,Cy,\n1,2,BYE,"])
def test_a_bye_is_understood_as_clubs_write_it(rows):
    found = read(HEADER + "1,1,Ana,1\n1,1,Bo,0\n" + rows)
    assert [person.name for person in found.rounds[0].byes] == ["Cy"]
    assert [person.name for person in found.people] == ["Ana", "Bo", "Cy"]


def test_a_round_called_final_follows_the_others():
    found = read(HEADER + "Final,,Ana,1\nFinal,,Bo,0\n4,1,Ana,1\n4,1,Bo,0")
    assert [(each.number, each.stage) for each in found.rounds] == [(4, "league"), (5, "final")]


def test_every_problem_is_told_at_once_with_its_row_column_and_cause():
    rows = "1,1,Ana,3\n1,1,ANA ,2\n1,1,Bo,\n1,2,Cy,nan\n1,2,,4\n\n1,3,Bo,1\nsoon,1,Dee,1,5\n2,1,#REF!,1\n2,1,Cy,2"
    assert messages(HEADER + rows) == [
        'row 3, column C (player): "Ana" is at this table twice: see row 2.',
        "row 4, column D (score): The score is missing.",
        'row 5, column D (score): "nan" is not a number.',
        "row 6, column C (player): The player's name is missing.",
        'row 8, column C (player): "Bo" is in this round twice: see row 4.',
        'row 8, column C (player): Nobody else is at this table. If it was a bye, write "bye" as the table.',
        'row 9, column E: The row has more cells than the header. Put quotes around a value that contains ",".',
        'row 10, column C (player): "#REF!" is a spreadsheet\'s error, not a name.',
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "The file is empty."),
        (HEADER, "row 1: There are no results under the header."),
        ("round,table,score\n1,1,1", 'row 1: No column names the players. This row has: "round", '),
        ("round,table,player,score,Score\n1,1,A,1,2\n1,1,B,2,1", "row 1, column E (Score): Two columns have"),
        (HEADER + '1,1,Ana,1\n1,1,"Bo,2\n2,1,Ana,1', "row 3: A quotation mark opens here and is never closed."),
        (HEADER + "0,1,Ana,1", 'row 2, column A (round): "0" is not a round'),
        (HEADER + "-1,1,Ana,1", 'row 2, column A (round): "-1" is not a round'),
        (HEADER + "1.5,1,Ana,1", 'row 2, column A (round): "1.5" is not a round'),
        (HEADER + "about 3,1,Ana,1", 'row 2, column A (round): "about 3" is not a round'),
        (HEADER + ",1,Ana,1", "row 2, column A (round): The round is missing."),
        (HEADER + "1,n/a,Ana,1", 'row 2, column B (table): "n/a" is not a table'),
        (HEADER + "1,1,Ana,1\n1,1,Bo,2\n2,,Cy,1", "row 4, column B (table): The table is missing."),
        (HEADER + "1,1,A,1\n1,1,B,2\n1,,C,1\n1,2,D,1\n1,2,E,2", "row 4, column B (table): The table is missing."),
        (HEADER + "1,1,A,1\n1,1,B,2\n,1,C,1\n2,1,D,1\n2,1,E,2", "row 4, column A (round): The round is missing."),
        (HEADER + "1,1,Ana,1\n1,1,\x1b[1mBo,2", 'row 3, column C (player): The name "\ufffd[1mBo" has characters'),
        (HEADER + f"1,1,Ana,1\n1,1,{'o' * 81},2", "row 3, column C (player): A name can have at most 80"),
        (HEADER + "".join(f"1,1,P{n},1\n" for n in range(25)), "row 2, column C (player): This table has 25"),
        ("round" + ",player,score" * 25, "row 1: There are columns for more than 24 players"),
        (PLACED + "1,1,Ana,1\n1,1,Bo,", "row 3, column D (place): The place is missing."),
        (PLACED + "1,1,Ana,1\n1,1,Bo,DNF", 'row 3, column D (place): "DNF" is not a place.'),
        (PLACED + "1,1,Ana,1\n1,1,Bo,3", "row 3, column D (place): Place 3 is past the last of 2."),
        (PLACED + "1,1,Ana,2\n1,1,Bo,2", "row 2, column D (place): Nobody at this table has place 1."),
    ],
    ids=lambda value: value[-30:],
)
def test_a_fault_gets_one_message(content, message):
    (told,) = messages(content)
    assert told.startswith(message)


def test_a_file_of_nothing_but_problems_stops_at_a_thousand():
    told = messages(HEADER + "x,1,Ana,1\n" * 5000)
    assert (len(told), told[-1]) == (1001, "Stopped after 1000 problems.")


def test_one_question_asked_by_every_row_leaves_room_for_the_other_problems():
    rows = "".join(f"{round},1,{name},1,03/04/2027\n" for round in range(1, 600) for name in ("Ana", "Bo"))
    told = messages(f"round,table,player,score,date\n{rows}1,1,Cy,nan")
    assert (len(told), told[-1]) == (101, 'row 1200, column D (score): "nan" is not a number.')


def test_a_heading_of_the_clubs_own_can_be_explained():
    found = seats("round;table;Hero;Loot\n1;1;Ana;1\n1;1;Bo;2", columns={"hero": "player", "Loot": "score"})
    assert [seat[3:] for seat in found] == [("Ana", 1, 2), ("Bo", 2, 1)]


def test_whatever_is_skipped_is_noted():
    assert notes(text([[*row, "mood"] for row in CLEAN]) + "Total,,,,59") == [
        'Columns left out: "mood".',
        'Skipped row 13: "Total"',
    ]


def test_two_seasons_in_one_workbook_are_not_run_together():
    content = xlsx(None, Spring=CLEAN, Autumn=[CLEAN[0], [1, None, 1, "Gus", 1, 1], [1, None, 1, "Hal", 0, 2]])
    (problem,) = problems(content)
    assert [choice.value for choice in problem.choices] == ["Spring", "Autumn"]
    assert [seat[3] for seat in seats(content, sheet="autumn")] == ["Gus", "Hal"]


def scores(*cells, separator="\t", **options):
    rows = [HEADER.strip().split(","), *([1, 1, f"P{seat}", cell] for seat, cell in enumerate(cells))]
    return list(read(text(rows, separator), **options).rounds[0].tables[0].result.scores)


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["0.1", "1/3", "-2 1/2", "+4", ".5"], ["1/10", "1/3", "-5/2", "4", "1/2"]),
        (["1,234", "2.5"], ["1234", "5/2"]),
        (["1,234", "2,5"], ["1.234", "5/2"]),
        (["1.234", "1.234.567"], ["1234", "1234567"]),
        (["1,234", "0,125"], ["1.234", "1/8"]),
        (["1\xa0234,5", "1'000"], ["1234.5", "1000"]),
    ],
)
def test_scores_are_exact_and_their_column_shows_the_decimal_mark(cells, expected):
    assert scores(*cells) == list(map(Fraction, expected))


def test_a_number_with_no_clue_is_asked_about():
    (problem,) = problems(HEADER + '1,1,Ana,"1,234"\n1,1,Bo,900')
    assert str(problem).startswith('row 2, column D (score): "1,234" is ambiguous')
    assert [scores("1,234", "9", decimal=choice.value)[0] for choice in problem.choices] == [1234, Fraction("1.234")]


def test_the_separator_is_a_clue_to_the_decimal_mark():
    assert scores("1.125", "2", separator=",") == scores("1,125", "2", separator=";") == [Fraction(9, 8), 2]


@pytest.mark.parametrize("cell", ["nan", "inf", "1e999999", "1e-999999", "1e13", "9" * 5000, "1/0", "1,2,3", "-", "٣"])
def test_what_is_no_usable_number_is_refused(cell):
    (problem,) = problems(text([HEADER.strip().split(","), [1, 1, "Ana", cell], [1, 1, "Bo", 1]]))
    assert (problem.spot.row, problem.spot.letter) == (2, "D")


def on(day):
    return f"round,table,player,score,date\n1,1,Ana,1,{day}\n1,1,Bo,2,"


def test_a_date_with_no_clue_is_asked_about():
    (problem,) = problems(on("03/04/2027"))
    assert str(problem) == (
        'row 2, column E (date): The date "03/04/2027" is ambiguous: it could be 2027-04-03 or 2027-03-04.'
    )
    settled = [read(on("03/04/2027"), dates=choice.value).rounds[0].played_on for choice in problem.choices]
    assert settled == [date(2027, 4, 3), date(2027, 3, 4)]


@pytest.mark.parametrize(
    "day", ["04/04/2027", "4th April 2027", "4 de abril de 2027", "4 avr. 27", "20270404", "2027年4月4日", "4.4.27"]
)
def test_a_date_that_can_mean_one_day_only_needs_no_clue(day):
    assert read(on(day)).rounds[0].played_on == date(2027, 4, 4)


@pytest.mark.parametrize("day", ["31/02/2027", "April 2027", "4 April", "2027", "soon", "2027-13-01", "1/1/1"])
def test_half_a_date_or_an_impossible_one_is_refused(day):
    assert messages(on(day)) == [f'row 2, column E (date): "{day}" is not a date. Write it like 2027-03-25.']
