"""Random edits to real records: each keeps what it can, and its reversal is exact."""

from contextlib import suppress
from random import Random

import pytest

from games.jabbas_palace.agendas import AGENDAS
from tests.games.given import irregular
from tests.records import bot_record, lines_of, recorded_table
from tests.scheduler import mismatches
from tournament.errors import Conflict, Invalid
from tournament.files.records import export_record
from tournament.log.record_audit import check_record

GAMES = {"jabbas-palace": {}, "sabacc": {"hands": 2}}


def random_terms(rng, run):
    game = run.game()
    step = rng.choice(game.steps)
    seat = step.before.to_move
    odd = [irregular("other", note="A drink fell over"), irregular("skipped", seat), irregular("out-of-turn", 0)]
    line = rng.choice([*step.before.legal(seat or 0), *odd])
    options = {"agenda": rng.choice(list(AGENDAS))} if "agenda" in game.setup.options else {"ranking": "named-hands"}
    return rng.choice(
        [
            {"kind": "correct", "move": step.seq, "line": rng.choice([None, line])},
            {"kind": "insert", "move": game.steps[step.number - 2].seq if step.number > 1 else 1, "line": line},
            {"kind": "correct-setup", "options": options},
            {"kind": "correct-setup", "order": tuple(rng.sample(game.setup.players, 3))},
        ]
    )


def state_of(run):
    game, table = run.game(), run.season.tables[1, 1]
    return [step.seq for step in game.steps], game.setup, table.status, table.result, run.points()


@pytest.mark.parametrize("game", GAMES)
def test_any_pile_of_edits_is_reversed_exactly_and_every_download_verifies(new_league, game):
    rng, run = Random(0), new_league(game, options=GAMES[game])
    recorded_table(run)
    made = []
    for _ in range(24):
        if made and (rng.random() < 0.35 or not run.game().steps):
            ruling, found = made.pop()
            run.rule("reverse", ruling=ruling)
            assert state_of(run) == found
        else:
            with suppress(Invalid, Conflict):
                found = state_of(run)
                made.append((run.rule(round=1, table=1, **random_terms(rng, run)).ruling, found))
        checked = check_record(export_record(run.game()).encode())
        assert (checked.reaches_head, checked.replay.scores) == (True, run.game().match.scores)
    for ruling, found in reversed(made):
        run.rule("reverse", ruling=ruling)
        assert state_of(run) == found
    assert len(run.season.rulings) > 5
    assert mismatches() == []


@pytest.mark.parametrize("game", GAMES)
def test_striking_any_move_of_the_first_deal_strikes_nothing_in_later_deals(new_league, game):
    run = new_league(game, options=GAMES[game])
    played = recorded_table(run, bot_record(game))
    later = [step.line for step in played.steps if step.match.deals > 1]
    for step in (step for step in played.steps[1:] if step.match.deals == 1):
        ruling = run.rule("correct", round=1, table=1, move=step.seq).ruling
        assert lines_of(run.game())[-len(later) :] == later
        run.rule("reverse", ruling=ruling)
    assert lines_of(run.game()) == lines_of(played)
