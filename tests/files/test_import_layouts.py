"""Layouts that clubs keep, under their own headings: read as they are, or after a question that offers the answer."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.files.importing import record, refusal, results
from tests.files.sheets.forms import xlsx
from tests.files.sheets.test_formats import AWKWARD, fuzz, spliced
from tournament.files.imports import ImportOptions, Kind, preview_file
from tournament.files.imports.options import ONE_OF
from tournament.files.sheets.headings import Field

# A bar ends a row. Beside each sheet are the games played and won.
GUESSED = {
    "chess results": (
        "Date,White,Black,Result|2026-03-04,Ana,Bo,1-0|2026-03-04,Cy,Ana,0-1|2026-03-11,Bo,Cy,1-0",
        "Ana 2/2, Bo 2/1, Cy 2/0",
    ),
    "two seats and their scores": (
        "played_at,player_a,player_b,score_a,score_b|2026-03-04 19:00,Ana,Bo,11,7|2026-03-04 19:20,Ana,Bo,9,11",
        "Ana 2/1, Bo 2/1",
    ),
    "home and away": (
        "Week,Home,Home Score,Away Score,Away|1,Ana,3,1,Bo|1,Cy,0,2,Di|2,Ana,2,1,Di|2,Bo,4,0,Cy",
        "Ana 2/2, Bo 2/1, Cy 2/0, Di 2/1",
    ),
    "a winner beside the seats": (
        "Date,Player 1,Player 2,Player 3,Player 4,Winner|13/3/2026,Ana,Bo,Cy,,Cy|20/3/2026,Ana,Bo,Cy,Di,Ana",
        "Ana 2/1, Bo 2/0, Cy 2/1, Di 1/0",
    ),
    "players in one cell": (
        'Date,Game,Players,Winner|2026-03-04,Azul,"Ana, Bo, Cy",Bo|2026-03-04,Catan,"Ana, Bo, Di",Di',
        "Ana 2/0, Bo 2/1, Cy 1/0, Di 1/1",
    ),
    "a winner and the rest": (
        "date,winner,losers|2026-03-04,Ana,Bo;Cy|2026-03-05,Cy,Ana;Bo;Di",
        "Ana 2/1, Bo 2/0, Cy 2/1, Di 1/0",
    ),
    "an id and a flag": (
        "game_id,player_name,deck,won|a9f,Ana,Elves,TRUE|a9f,Bo,Rats,FALSE|a9f,Cy,Elves,FALSE|77c,Bo,Rats,TRUE"
        "|77c,Ana,Cats,FALSE",
        "Ana 2/1, Bo 2/1, Cy 1/0",
    ),
    "numbers that start again each night": (
        "Date,Game #,Name,Points|2026-03-04,1,Ana,5|2026-03-04,1,Bo,3|2026-03-04,2,Ana,1|2026-03-04,2,Bo,4"
        "|2026-03-11,1,Ana,9|2026-03-11,1,Bo,2",
        "Ana 3/2, Bo 3/1",
    ),
    "a date on a game's first row only": (
        "Datum;Spieler;Punkte|04.03.2026;Ana;5|;Bo;3|;Cy;4|11.03.2026;Ana;1|;Bo;7",
        "Ana 2/1, Bo 2/1, Cy 1/0",
    ),
    "the winner on each player's row": (
        "match,player,vp,winner|1,Ana,10,Ana|1,Bo,10,Ana|1,Cy,4,Ana|2,Ana,6,Cy|2,Cy,10,Cy",
        "Ana 2/1, Bo 1/0, Cy 2/1",
    ),
    "the winds of mahjong": (
        "Date,East,East Score,South,South Score,West,West Score,North,North Score"
        "|2026-03-04,Ana,32000,Bo,18000,Cy,41000,Di,9000|2026-03-04,Bo,50000,Cy,20000,Di,20000,Ana,10000",
        "Ana 2/0, Bo 2/1, Cy 2/1, Di 2/0",
    ),
    "medals": ("Night,Gold,Silver,Bronze|1,Ana,Bo,Cy|2,Cy,Ana,Di", "Ana 2/1, Bo 1/0, Cy 2/1, Di 1/0"),
    "a place that is a pub": (
        "Date,Place,Player,Score|2026-03-04,Red Lion,Ana,5|2026-03-04,Red Lion,Bo,7|2026-03-11,Home,Ana,2"
        "|2026-03-11,Home,Bo,1",
        "Ana 2/1, Bo 2/1",
    ),
    "games won in a match": (
        "Round,Player 1,Player 2,P1 Wins,P2 Wins|1,Ana,Bo,2,1|1,Cy,Di,0,2|2,Ana,Di,2,0|2,Bo,Cy,1,2",
        "Ana 2/2, Bo 2/0, Cy 2/1, Di 2/1",
    ),
    "a player's own log": (
        "date,player,opponent,result|2026-03-04,Ana,Bo,W|2026-03-05,Ana,Cy,L|2026-03-06,Ana,Bo,W",
        "Ana 3/2, Bo 2/0, Cy 1/1",
    ),
    "a winner's and a loser's score": (
        "timestamp,winner_name,winner_score,loser_name,loser_score|2026-03-04T19:00:00Z,Ana,21,Bo,15"
        "|2026-03-04T19:30:00Z,Bo,21,Cy,3",
        "Ana 1/1, Bo 2/1, Cy 1/0",
    ),
    "a rank that only breaks a tie": (
        "game,player,score,rank|1,Ana,9,2|1,Bo,9,1|1,Cy,4,3|2,Ana,5,1|2,Bo,2,2",
        "Ana 2/1, Bo 2/1, Cy 1/0",
    ),
    "seasons, and games within them": (
        "Season,Game,Player,Place|2025,1,Ana,1|2025,1,Bo,2|2025,2,Ana,2|2025,2,Bo,1|2026,1,Ana,1|2026,1,Bo,2",
        "Ana 3/2, Bo 3/1",
    ),
    "a player that is a seat, beside a name": (
        "gameNum,player,name,points|1,1,Ana,10|1,2,Bo,7|2,1,Bo,10|2,2,Ana,8",
        "Ana 2/1, Bo 2/1",
    ),
    "a player that is a colour, beside a name": (
        "game,player,name,points|1,Red,Ana,10|1,Green,Bo,7|2,Red,Bo,10|2,Blue,Ana,8",
        "Ana 2/1, Bo 2/1",
    ),
    "ids that part two namesakes": ("game,player,name,points|1,7,Sam,10|1,8,Sam,7", "7 1/1, 8 1/0"),
    "headings that are run together": (
        "gameid,winnername,winnerscore,losername,loserscore|1,Ana,400,Bo,350|2,Cy,420,Ana,300",
        "Ana 2/1, Bo 1/0, Cy 1/1",
    ),
    "names with their scores in one cell": (
        'Date,Results|2026-03-04,"Ana 61, Bo 48, Cy 70"|2026-03-05,"Ana: -5, Bo (6)"',
        "Ana 2/0, Bo 2/1, Cy 1/1",
    ),
    "names that end in a figure": ('Date,Players,Winner|2026-03-04,"Sam 1, Jo 2",Sam 1', "Jo 2 1/0, Sam 1 1/1"),
    "an order with arrows": (
        "date,result|2026-03-04,Ana = Bo > Cy|2026-03-05,Cy > Ana",
        "Ana 2/1/2, Bo 1/1/2, Cy 2/1",
    ),
    "a finishing order beside the players": (
        'Date,Players,Finishing order|2026-03-04,"Ana, Bo, Cy","Cy, Ana, Bo"|2026-03-05,"Ana, Bo","Ana, Bo"',
        "Ana 2/1, Bo 2/0, Cy 1/1",
    ),
    "lists that a program wrote": (
        "date,players,scores|2026-03-04,\"['Ana', 'Bo']\",\"[5, 3]\"|2026-03-05,\"['Cy', 'Bo']\",\"[1, 3]\"",
        "Ana 1/1, Bo 2/1, Cy 1/0",
    ),
    "one flag for both sides": (
        "date,white,black,black_won|2026-03-04,Ana,Bo,1|2026-03-05,Ana,Cy,0",
        "Ana 2/1, Bo 1/1, Cy 1/0",
    ),
    "a forfeit at chess": ("Rd,Bd,White,Res,Black|1,1,Ana,-/+,Bo|1,2,Cy,1 - 0,Di", "Ana 1/0, Bo 1/1, Cy 1/1, Di 1/0"),
    "games won, lost and drawn": (
        "Round,Player 1,Player 2,Result|1,Ana,Bo,2-1-0|1,Cy,Di,0-2-1",
        "Ana 1/1, Bo 1/0, Cy 1/0, Di 1/1",
    ),
    "a result in words": (
        "Date,Player 1,Player 2,Result|2026-03-04,Ana,Bo,Bo won 2-0|2026-03-06,Cy,Ana,1-1-0 Draw",
        "Ana 2/1/2, Bo 1/1, Cy 1/1/2",
    ),
    "a place out of so many": (
        "Date,Player,Place|2026-03-04 1930,Ana,2/2|2026-03-04 1930,Bo,1 of 2",
        "Ana 1/0, Bo 1/1",
    ),
    "headings that pandas has numbered": (
        "Date,Player,Score,Player.1,Score.1,Player.2,Score.2|2026-03-04,Ana,9,Bo,5,Cy,3",
        "Ana 1/1, Bo 1/0, Cy 1/0",
    ),
    "seats that are counted from nought": (
        "Date,Player0,Player1,Winner|2026-03-04,Ana,Bo,0|2026-03-05,Cy,Bo,1",
        "Ana 1/1, Bo 2/1, Cy 1/0",
    ),
    "first and last names": (
        "Date,First,Last,Score|2026-03-04,Ana,Ek,3|2026-03-04,Bo,Li,5",
        "Ana Ek 1/0, Bo Li 1/1",
    ),
    "a podium and who came last": ("Date,Winner,Second,Last|2026-03-04,Ana,Bo,Cy", "Ana 1/1, Bo 1/0, Cy 1/0"),
    "a podium and who else played": (
        "Date,Winner,Second,Also played|2026-03-04,Ana,Bo,Cy & Di",
        "Ana 1/1, Bo 1/0, Cy 1/0, Di 1/0",
    ),
}

# Beside each sheet are the answers, in the order in which they are offered.
ASKED = {
    "a rank that is the overall rank": (
        "round,table,player,score,Rank|1,1,Ana,3,2|1,1,Bo,9,1|1,2,Cy,8,4|1,2,Di,2,3",
        [("trust", "score")],
        "Ana 1/0, Bo 1/1, Cy 1/1, Di 1/0",
    ),
    "a position that is the seat": (
        "round,table,Position,player,score|1,1,1,Ana,3|1,1,2,Bo,9|1,1,3,Cy,5",
        [("trust", "score")],
        "Ana 1/0, Bo 1/1, Cy 1/0",
    ),
    "a rank that shows the lowest score to win": (
        "game,player,score,rank|1,Ana,3,1|1,Bo,9,2|2,Ana,12,2|2,Bo,4,1|3,Ana,0,1|3,Bo,1,2",
        [("low_wins", "yes")],
        "Ana 3/2, Bo 3/1",
    ),
    "places against the winner": (
        "game,player,place,winner|1,Ana,1,Bo|1,Bo,2,Bo|2,Ana,1,Ana|2,Bo,2,Ana",
        [("trust", "place")],
        "Ana 2/2, Bo 2/0",
    ),
    "two sides that disagree": (
        "round,player,opponent,result|1,Ana,Bo,win|1,Bo,Ana,win|1,Cy,Di,win|1,Di,Cy,loss",
        [("sides", "first")],
        "Ana 1/1, Bo 1/0, Cy 1/1, Di 1/0",
    ),
    "an unknown column that parts games": (
        "date,corner,player,score|2026-03-04,bar,Ana,5|2026-03-04,bar,Bo,3|2026-03-04,window,Cy,2|2026-03-04,window,Di,1",
        [("column", "corner=game")],
        "Ana 1/1, Bo 1/0, Cy 1/1, Di 1/0",
    ),
    "headings in another language": (
        "Kierros,Pelaaja,Pisteet,pvm|a,Ana,5,2026-03-04|a,Bo,3,2026-03-04|b,Ana,2,2026-03-11|b,Bo,8,2026-03-11",
        [("column", "Pelaaja=player"), ("column", "Pisteet=score")],
        "Ana 2/1, Bo 2/1",
    ),
    "a column for each player": (
        "Date,Game,Ana,Bo,Cy|2026-03-04,Azul,61,48,70|2026-03-11,Azul,55,,40|2026-03-11,Catan,7,10,",
        [("grid", "scores")],
        "Ana 3/1, Bo 2/1, Cy 2/1",
    ),
    "places under each player": (
        "Date,Ana,Bo,Cy|2026-03-04,1,3,2|2026-03-11,2,1,|2026-03-18,1,2,3",
        [("grid", "places")],
        "Ana 3/2, Bo 3/1, Cy 2/0",
    ),
    "a pub and its town beside the players' columns": (
        'Date,Place,Ana,Bo|2026-03-04,"Red Lion, Leeds",61,48|2026-03-11,"Crown, York",5,7',
        [("grid", "scores")],
        "Ana 2/1, Bo 2/1",
    ),
    "a grid of weeks, with a total": (
        "Name,Wk 1,Wk 2,Total|Ana,12,4,16|Bo,7,9,16|Cy,,6,6",
        [("grid", "scores")],
        "Ana 2/1, Bo 2/1, Cy 1/0",
    ),
    "a grid of weeks, with a win rate and two ticks": (
        "Name,Wk 1,Wk 2,Win %,Paid,Junior|Ana,12,4,50%,yes,no|Bo,7,9,50%,no,yes",
        [("grid", "scores")],
        "Ana 2/1, Bo 2/1",
    ),
    "wins and losses under each player": (
        "Date,Game,Ana,Bo,Cy|2026-03-04,Azul,W,L,L|2026-03-11,Azul,L,,W",
        [("grid", "wins")],
        "Ana 2/1, Bo 1/0, Cy 2/1",
    ),
    "wins and losses for each week": (
        "Player,Week 1,Week 2|Ana,W,L|Bo,L,W|Cy,L,",
        [("grid", "wins")],
        "Ana 2/1, Bo 2/1, Cy 1/0",
    ),
    "a name that is the game's": (
        "Date,Name,Player,Score|2026-03-04,Azul,Ana,5|2026-03-04,Azul,Bo,7|2026-03-04,Catan,Cy,9|2026-03-04,Catan,Di,7",
        [("column", "Name=game_name")],
        "Ana 1/0, Bo 1/1, Cy 1/1, Di 1/0",
    ),
    "two words for a round": (
        "Week,Session,Player,Score|1,1,Ana,5|1,1,Bo,3|1,2,Cy,2|1,2,Di,1",
        [("column", "Session=game")],
        "Ana 1/1, Bo 1/0, Cy 1/1, Di 1/0",
    ),
    "money won and lost": (
        "Date,Player,Net|2026-03-04,Ana,-$15|2026-03-04,Bo,($20)|2026-03-11,Ana,£5.50|2026-03-11,Bo,6 €",
        [("column", "Net=score")],
        "Ana 2/1, Bo 2/1",
    ),
    "columns headed by their place": (
        "date,1,2,3|2026-03-04,Ana,Bo,|2026-03-05,Cy,Ana,Bo",
        [("column", "1=winner")],
        "Ana 2/1, Bo 2/0, Cy 1/1",
    ),
    "players who are listed from first to last": (
        'Date,Players|2026-03-04,"Cy, Ana, Bo"|2026-03-05,"Ana, Bo"',
        [("column", "Players=order")],
        "Ana 2/1, Bo 2/0, Cy 1/1",
    ),
    "players who did not finish": (
        "Game,Player,Place|1,Cy,DNF|1,Ana,1|1,Bo,dq",
        [("unfinished_last", "yes")],
        "Ana 1/1, Bo 1/0, Cy 1/0",
    ),
    "one side's games won and lost": (
        "Round,Player,Opponent,Wins,Losses|1,Ana,Bo,2,1|1,Cy,Di,1,2",
        [("column", "Wins=score"), ("column", "Losses=opponent_score")],
        "Ana 1/1, Bo 1/0, Cy 1/0, Di 1/1",
    ),
    "a seat for a guest": (
        "Date,Player 1,Player 2,Guest,Winner|2026-03-04,Ana,Bo,Kit,Ana|2026-03-05,Bo,Ana,,Bo",
        [("column", "Guest=player")],
        "Ana 2/1, Bo 2/1, Kit 1/0",
    ),
    "a second winner": (
        "Date,Winner,Co-winner,Loser|2026-03-04,Ana,,Bo|2026-03-05,Bo,Cy,Ana",
        [("column", "Co-winner=winner")],
        "Ana 2/1, Bo 2/1/2, Cy 1/1/2",
    ),
    "a name that is a deck's": (
        "Game,Name,Pilot,Place|1,Elves,Ana,1|1,Rats,Bo,2|2,Elves,Bo,1|2,Cats,Ana,2",
        [("column", "Pilot=player")],
        "Ana 2/1, Bo 2/1",
    ),
    "a name that is a game's, beside a list": (
        "Date,Name,Winner,Players|2026-03-04,Azul,Ana,Ana;Bo|2026-03-05,Catan,Bo,Ana;Bo;Cy",
        [("column", "Players=players")],
        "Ana 2/1, Bo 2/1, Cy 1/0",
    ),
    "more rows than players": (
        "Date,Player,Score,Num Players|2026-03-04,Ana,5,2|2026-03-04,Bo,4,2|2026-03-04,Cy,3,2|2026-03-04,Di,2,2",
        [("rows", "runs")],
        "Ana 1/1, Bo 1/0, Cy 1/1, Di 1/0",
    ),
    "a table and a score for each round": (
        "Player,R1 Table,R1 Score,R2 Table,R2 Score|Ana,1,5,1,1|Bo,1,3,2,4|Cy,2,9,1,3|Di,2,1,2,2",
        [("grid", "scores")],
        "Ana 2/1, Bo 2/1, Cy 2/2, Di 2/0",
    ),
}


@pytest.fixture
def run(new_league):
    return new_league("other")


def sheet(rows):
    return rows.replace("|", "\n")


def offers(problems):
    return {(choice.option, str(choice.value)) for problem in problems for choice in problem.choices}


@pytest.mark.parametrize("layout", GUESSED)
def test_a_layout_is_read_with_no_answer_and_only_once(run, layout):
    rows, right = GUESSED[layout]
    results(run, sheet(rows))
    assert record(run) == right
    assert not results(run, sheet(rows)).changes


@pytest.mark.parametrize("layout", ASKED)
def test_what_is_in_doubt_is_asked_and_the_answers_are_remembered(run, layout):
    rows, answers, right = ASKED[layout]
    for count, answer in enumerate(answers):
        assert answer in offers(refusal(results, run, sheet(rows), *answers[:count]))
        assert run.season.tables == {}
    results(run, sheet(rows), *answers)
    assert record(run) == right
    assert not results(run, sheet(rows)).changes


def test_a_column_headed_place_decides_with_a_note(run):
    report = results(run, sheet("game,player,score,place|1,Ana,3,1|1,Bo,9,2"))
    assert record(run) == "Ana 1/1, Bo 1/0"
    assert any("The places decided" in note for note in report.notes)


def test_a_score_is_never_offered_as_what_tells_games_apart(run):
    problems = refusal(results, run, sheet("player,score,turns|Ana,3,7|Bo,1,7|Ana,2,9|Cy,5,9"))
    assert offers(problems) == {("column", "turns=game"), ("column", "turns=ignore")}


def test_more_players_on_a_date_than_a_table_holds_is_asked_about(new_league):
    run = new_league("jabbas-palace")
    rows = "".join(f"2026-03-04,Player {number},{number}\n" for number in range(8))
    problems = refusal(results, run, "date,player,score\n" + rows)
    assert "Nothing parts these 8 players into tables" in problems[0].cause
    assert ("rows", "together") not in offers(problems)


@pytest.mark.parametrize(
    "rows",
    [
        "date,team 1,team 2,score 1,score 2|2026-03-04,Ana & Bo,Cy & Di,10,6|2026-03-05,Ana & Cy,Bo & Di,4,10",
        "game,team,player,score|1,red,Ana,5|1,red,Bo,5|1,blue,Cy,3|1,blue,Di,3",
        "date,winner 1,winner 2,loser 1,loser 2|2026-03-04,Ana,Bo,Cy,Di|2026-03-05,Ana,Cy,Bo,Di",
    ],
)
def test_team_games_are_refused_as_such(run, rows):
    (problem,) = refusal(results, run, sheet(rows))
    assert "These are team games" in problem.cause


def tables(*games):
    return [["Table", "Player", "Score"], *([1, name, score] for game in games for name, score in game.items())]


def test_every_sheet_that_is_named_for_a_round_is_read(run):
    sheets = {
        "Week 1": tables({"Ana": 3, "Bo": 1, "Cy": 2}),
        "Week 3 (Xmas)": tables({"Ana": 1, "Bo": 4, "Cy": 2}),
        "Final": tables({"Ana": 1, "Bo": 2}),
    }
    results(run, xlsx(None, **sheets))
    assert {round.number: round.stage for round in run.season.rounds.values()} == {1: "league", 3: "league", 4: "final"}


def test_a_sheet_in_another_layout_is_not_skipped_without_a_question(run):
    duels = [["Date", "Winner", "Loser"], ["2026-03-04", "Cy", "Bo"], ["2026-03-05", "Cy", "Ana"]]
    content = xlsx(None, **{"Week 1": tables({"Ana": 3, "Bo": 1}), "Extra": duels})
    assert len(offers(refusal(results, run, content))) == 2
    results(run, content, *(("read_sheet", name) for name in ("Week 1", "Extra")))
    assert record(run) == "Ana 2/1, Bo 2/0, Cy 2/2"


def test_a_row_that_says_final_begins_a_round_of_the_finals(run):
    rows = "round,table,player,score|1,1,Ana,3|1,1,Bo,1|1,2,Cy,2|1,2,Di,0|Semi-final|,1,Ana,3|,1,Di,1|,2,Cy,2|,2,Bo,0"
    results(run, sheet(rows + "|Final|,1,Ana,1|,1,Cy,2"))
    assert [(round.stage, len(round.tables)) for round in run.season.rounds_in_order()] == [
        ("league", 2),
        ("knockout", 2),
        ("final", 1),
    ]
    assert record(run) == "Ana 1/1, Bo 1/0, Cy 1/1, Di 1/0"


def test_two_spellings_that_never_meet_are_asked_about(run):
    names = ["Katherine Long"] * 3 + ["Katharine Long"] * 2
    rows = "".join(f"{round},1,{name},3\n{round},1,Bo,1\n" for round, name in enumerate(names, start=1))
    content, same = "round,table,player,score\n" + rows, ("same", "Katharine Long=Katherine Long")
    assert same in offers(refusal(results, run, content))
    results(run, content, same)
    assert record(run) == "Bo 5/0, Katherine Long 5/5"


@pytest.mark.parametrize(
    ("content", "cause"),
    [('{"results": [{"name": "Ana"}]}', "not an export of the BG Stats app"), ('{"players": [{"id', "cut short")],
)
def test_other_json_is_refused_with_its_true_cause(run, content, cause):
    (problem,) = refusal(results, run, content)
    assert cause in problem.cause


def play(game, *scores, **more):
    seats = [{"playerRefId": player, "score": score} for player, score in enumerate(scores, start=1)]
    return {"gameRefId": game, "playDate": "2026-03-04 20:00:00", "playerScores": seats, **more}


BG_STATS = {
    "players": [{"id": 1, "name": "Ana"}, {"id": 2, "name": "Bo"}],
    "games": [
        {"id": 1, "name": "Azul"},
        {"id": 2, "name": "Hearts", "highestWins": False},
        {"id": 3, "name": "Pandemic", "cooperative": True},
    ],
    "plays": [
        play(1, "3+20", "9"),
        play(2, "5", "26"),
        play(1, "4"),
        play(3, "", ""),
        play(1, "1", "2", usesTeams=True),
    ],
}


def test_bg_stats_plays_that_nobody_won_alone_are_left_out_with_a_note(run):
    notes = results(run, json.dumps(BG_STATS)).notes
    assert record(run) == "Ana 2/2, Bo 2/0"
    assert sum(note.endswith("were left out: 1.") for note in notes) == 3


SHEETS = [sheet(case[0]) for case in (*GUESSED.values(), *ASKED.values())]
ROLES = st.tuples(st.sampled_from("ABCDEF"), st.sampled_from(Field)).map(
    lambda it: ("column", "column {}={}".format(*it))
)
ANSWERS = ROLES | st.sampled_from([(option, value) for option, values in ONE_OF.items() for value in values])


@settings(fuzz, max_examples=400, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(SHEETS) | spliced(SHEETS, st.sampled_from(AWKWARD)), st.lists(ANSWERS, max_size=4))
def test_any_layout_under_any_mapping_gives_standings_or_problems(run, content, answers):
    report = preview_file(run.organiser, run.league, Kind.RESULTS, content, ImportOptions.of(answers))
    assert report.problems or all(row.standing.rank for row in report.outlook())
    assert json.dumps(report.as_json())


@settings(fuzz, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(spliced([json.dumps(BG_STATS)], st.sampled_from(["", "0", "9" * 30, "e999", "-", "null", "\\ud800", "\\u0000"])))
def test_any_damage_to_a_bg_stats_export_gives_standings_or_problems(run, content):
    report = preview_file(run.organiser, run.league, Kind.RESULTS, content)
    assert report.problems or report.outlook()


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Ян", "windows-1251"), ("田中", "shift-jis"), ("Michał", "windows-1250"), ("Müller", "mac-roman")],
)
def test_one_name_in_another_encoding_is_asked_about_and_not_garbled(run, name, encoding):
    content = sheet(f"round,table,player,score|1,1,Ana,1|1,1,{name},2").encode(encoding)
    assert ("encoding", encoding) in offers(refusal(results, run, content))
    results(run, content, ("encoding", encoding))
    assert record(run) == f"Ana 1/0, {name} 1/1"
