"""A club in which every kind of event has happened. `freeze.py` keeps what a release makes of it."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from random import Random

import time_machine

from games.bots import play_out
from games.match import Match
from games.record import to_table
from tests.club import NAMES, Run, make_account
from tests.scheduler import run_scheduler
from tournament.access import identify
from tournament.actions import (
    appointments,
    disputes,
    drafts,
    floor,
    games,
    leagues,
    moves,
    night,
    people,
    plays,
    results,
    roster,
    rounds,
    tokens,
    warnings,
)
from tournament.actions.calendar import plan_calendar, take_back_dates
from tournament.actions.erasure import erase_player
from tournament.actions.presence import set_absence
from tournament.actions.series import SeriesPlan, create_series
from tournament.actions.table_games import choose_game
from tournament.competition.finals import Finals
from tournament.competition.format import Settings
from tournament.competition.points import Scoring
from tournament.competition.results import Result
from tournament.files.imports import ImportOptions, Kind, import_file
from tournament.files.imports.undoing import undo_import
from tournament.files.records.exporting import export_record
from tournament.models import Game
from tournament.state.loading import load_game

START = datetime(2026, 10, 1, 18, 30, tzinfo=UTC)


def play_everything():
    """Gives an API token, and the record of every game."""
    with time_machine.travel(START - timedelta(days=2), tick=False) as clock:
        organiser = identify(make_account("olive", "organiser"))
        make_account("jude", "judge")
        pub_night(organiser, clock)
        online_league(organiser, clock)
        days = tournament_day(organiser, clock), cafe(organiser)
        create_series(organiser, "year", SeriesPlan("The year", list(zip(days, (2, Fraction(1, 2)), strict=True))))
        games.start_friendly(organiser, "jabbas-palace", "full", ["Zoë"], bots=2)
        token = tokens.create_token(organiser, "The club's site", read_only=True)
    played = Game.objects.order_by("league", "round", "table").values_list("id", flat=True)
    return token, [export_record(load_game(game)) for game in played]


def pub_night(organiser, clock):
    calendar = plan_calendar(START, "Europe/London", timedelta(days=7), 1)
    settings = Settings(table_size=3, calendar=calendar, finals=Finals(3, level="ask"), round_minutes=40)
    league = leagues.create_league(organiser, "pub", "jabbas-palace", settings, name="Pub night")
    run = Run(league, organiser)
    ana, bo, cy, dee, eli, fay, gus = run.add(*NAMES[:7])
    thirds = Scoring("places", ((Fraction(10, 3), Fraction(1, 5), Fraction(0)),), tiebreaks=("head_to_head", "sos"))
    leagues.change_settings(organiser, league, replace(settings, scoring=thirds))
    clock.move_to(START)
    run_scheduler()
    night.check_in(organiser, league, run.season.players)
    night.check_out(organiser, league, gus)
    night.keep_apart(organiser, league, ana, bo)
    night.hold_at_table(organiser, league, ana, 1)
    drafts.draft_round(organiser, league)
    drafts.discard_draft(organiser, league)
    recorded, reported = run.seat()
    drafts.grant_bye(organiser, league, gus, round=1)
    keep_score(run, recorded)
    results.enter_result(run.actor(reported.players[0]), league, *reported.key, Result.of(scores=[5, 2, 2]))
    results.object_to_result(run.actor(reported.players[1]), league, *reported.key, "I had three tokens.")
    results.enter_result(organiser, league, *reported.key, Result.of(scores=[5, 3, 2]))

    rounds.enter_table(organiser, league, 2, [ana, cy, *run.add("Dee again")], Result.of([2, 1, 2]))
    rounds.enter_table(organiser, league, 2, [bo, eli, fay], Result.of([1, 2, 3]))
    people.merge_players(organiser, run.player("Dee"), run.player("Dee again"))
    run.rule("set-result", round=2, table=2, result=Result.of([3, 2, 1]))
    run.rule("penalty", player=dee, points=Fraction(1, 3))
    run.rule("bonus", player=eli, points=Fraction(2))
    roster.drop(organiser, league, cy)
    roster.bring_back(organiser, league, cy)
    erase_player(organiser, run.player("Gus"))
    night.close_check_in(organiser, league)
    [final] = run.seat(finals=True)
    results.enter_result(organiser, league, *final.key, Result.of([1, 1, 3]))
    results.decide_tie(organiser, league, *final.key, [final.players[1]])
    leagues.end_season(organiser, league)
    leagues.reopen_season(organiser, league)
    leagues.end_season(organiser, league)


def record_a_game(run, table, *, mishap=None):
    """The first seat keeps score to the end. A `mishap` is an irregular line, to follow the first deal."""
    keeper = run.actor(table.players[0])
    game = load_game(games.start_scorekeeping(keeper, run.league, *table.key))
    header = replace(game.opening.header, mode="full")
    _, lines = to_table(header, [match.line for match in play_out(Match.start(header), Random(1))])
    for line in (lines[0], *([mishap] if mishap else []), *lines[1:]):
        game = moves.make_move(keeper, game.id, game.seq, line).game
    return game


def keep_score(run, table):
    """Every move, an undo of the last, a dispute and a correction."""
    keeper, other, _third = map(run.actor, table.players)
    game = record_a_game(run, table)
    last = game.steps[-1].line
    game = moves.undo_move(keeper, game.id, game.seq)
    game = moves.make_move(keeper, game.id, game.seq, last).game
    results.confirm_result(other, run.league, *table.key)
    step = next(step for step in game.steps if step.line.get("card") == "guard" and "shown" not in step.line)
    dispute = disputes.open_dispute(other, run.league, *table.key, "That was not the guess.", step.seq)
    disputes.answer_dispute(keeper, run.league, dispute, "I may have misheard.")
    run.rule("correct", dispute=dispute, line=step.line | {"guess": (step.line["guess"] + 1) % 9})
    run.rule("uphold", dispute=dispute)


def online_league(organiser, clock):
    settings = Settings("online", table_size=3, options={"hands": 2}, turn_seconds=60, on_timeout="forfeit")
    run = Run(leagues.create_league(organiser, "online", "sabacc", settings, public=False), organiser)
    run.add(*NAMES[:3])
    run.seat()
    run.play(turns=1)
    run.rule("rewind", round=1, table=1)
    run.play(turns=1)
    run.rule("reverse", ruling=run.rule("void", round=1, table=1).ruling)
    clock.shift(61)
    run_scheduler()
    run.play()
    run.seat()
    run.play(2, turns=1)


def tournament_day(organiser, clock):
    start = START + timedelta(days=2)
    calendar = plan_calendar(start, "Europe/London", timedelta(days=7), 2)
    settings = Settings(table_size=3, calendar=calendar, round_minutes=40, auto_rounds=2, judge_calls=True, cap=6)
    run = Run(league := leagues.create_league(organiser, "open", "jabbas-palace", settings), organiser)
    ana, bo, *_ = run.add(*NAMES[:6])
    appointments.appoint_player(organiser, league, ana)
    set_absence(run.actor(bo), league, bo, start)
    set_absence(run.actor(bo), league, bo, start, away=False)
    clock.move_to(start + timedelta(days=7, minutes=-5))  # The server's clock is a week ahead.
    run_scheduler()
    clock.move_to(start - timedelta(minutes=5))
    take_back_dates(organiser, league)
    night.check_in(organiser, league, run.season.players)
    recorded, calling = run.seat()
    for stopped in (True, False):
        night.hold_publishing(organiser, league, held=stopped)
        floor.pause_clock(organiser, league, 1, paused=stopped)
        clock.shift(60)
    floor.set_extra_time(organiser, league, *calling.key, 5)
    for player in calling.players[1:]:
        floor.call_judge(run.actor(player), league, *calling.key)
    floor.withdraw_call(run.actor(calling.players[1]), league, *calling.key)
    floor.take_call(organiser, league, *calling.key)
    warnings.withdraw_warning(organiser, league, warnings.give_warning(organiser, league, bo, "Slow play."))
    mend_a_record(run, recorded)
    run.finish(calling)
    warnings.give_warning(organiser, league, bo, "Marked cards.", disqualify=True)
    return league


def mend_a_record(run, table):
    """An irregular line, an objection that is withdrawn, and each ruling on a record's lines, seats and table."""
    at = {"round": table.key[0], "table": table.key[1]}
    game = record_a_game(run, table, mishap={"do": "irregular", "kind": "other", "harmless": True, "note": "A spill."})
    doubter = run.actor(table.players[1])
    results.object_to_result(doubter, run.league, *table.key, "I make it one more.")
    run.rule("reverse", ruling=run.rule("detach", **at).ruling)
    moves.withdraw_report(doubter, run.league, *table.key)
    line = {"do": "irregular", "kind": "other", "harmless": True, "note": "The pile was knocked over."}
    run.rule("insert", move=game.steps[4].seq, line=line, **at)
    run.rule("correct-setup", order=table.players[::-1], **at)


def cafe(organiser):
    run = Run(league := leagues.create_league(organiser, "cafe", "other", Settings(format="free")), organiser)
    ana, bo, cy = run.add(*NAMES[:3])
    for sheet in ("Date,Game name,Winner,Loser\n2026-03-04,Azul,Cy,Bo\n", "Winner,Loser\nAna,Quill\n"):
        import_file(organiser, league, Kind.RESULTS, sheet, ImportOptions(all_new=True))
    undo_import(organiser, league)
    scores = [Fraction(26), Fraction(80), Fraction(103)]
    logged = plays.log_game(run.actor(ana), league, [ana, bo, "Kit"], scores=scores, game_name="Hearts", low_wins=True)
    results.confirm_result(run.actor(bo), league, *logged.key)
    roster.admit_guest(organiser, league, logged.players[2])
    logged = plays.log_game(organiser, league, [ana, cy, "Lu"], places=[1, 2, 3], game_name="Catan")
    choose_game(organiser, league, *logged.key, game_name="Azul")
    return league
