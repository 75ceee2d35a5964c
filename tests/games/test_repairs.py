"""The search for repairs: against a plain search that tries everything, and in the cases that a judge meets."""

import json
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from benchmarks.repairs import KINDS, slipped
from games.bots import play_out, random_move
from games.illegal import IllegalMove
from games.jabbas_palace.agendas import AGENDAS
from games.match import Header, Match
from games.prompts import SETTLE, prompt
from games.questions import Question
from games.record import to_table, write_record
from games.repair_words import describe, groups, verdict
from games.repairs import find_repairs, other_counts, repairs_of_file
from tests.games.given import NAMES, do, irregular, only, play

DEAL = do("deal", first=0)
DENIED = [DEAL, play(0, "guard", 2, 5), play(1, "luke", 2, shown={2: "boba"})]


def palace(seats=3, **options):
    return Header("jabbas-palace", "table", NAMES[:seats], options)


def replayed(match, lines):
    """The last position, if there is no fault on the way."""
    try:
        for line in lines:
            match = match.play(line)
            if match.findings:
                return None
    except IllegalMove:
        return None
    return match


def tappable(match, answers=()):
    step = prompt(match, None, answers, NAMES)
    if not isinstance(step, Question):
        yield step
        return
    for choice in step.choices:
        if choice.value != SETTLE:
            yield from tappable(match, (*answers, choice.value))


def turns(match):
    """Each line that a scorekeeper could enter, and each pair that makes one turn."""
    for line in [] if match.finished else tappable(match):
        if after := replayed(match, [line]):
            yield [line]
            if "seat" in line and after.table.phase in ("guess", "trade", "keep", "discard"):
                yield from ([line, second] for second in tappable(after))


def every_repair_of_a_line(header, lines):
    match = Match.start(header)
    for at in range(len(lines)):
        edits = [("remove", [], at + 1)]
        edits += [(edit, moves, then) for moves in turns(match) for edit, then in (("insert", at), ("replace", at + 1))]
        for edit, moves, then in edits:
            if last := replayed(match, moves + lines[then:]):
                yield edit, at + 2, json.dumps(moves, sort_keys=True), last.scores
        if (match := replayed(match, [lines[at]])) is None:
            return


def every_repair_of_an_option(header, lines):
    copies = header.options["copies"]
    changes = [{"agenda": agenda} for agenda in AGENDAS] + [{"guess_one": False}]
    changes += [{"tokens": tokens} for tokens in range(1, 7)]
    changes += [{"copies": copies | {card: count}} for card in copies for count in [*range(9), 40, 99]]
    for change in changes:
        try:
            last = replayed(Match.start(replace(header, options=header.options | change)), lines)
        except IllegalMove:
            continue
        if last:
            yield json.dumps(change, sort_keys=True), last.scores


def small_slips(rng):
    decks = [
        "guard guard luke leia lando boba rancor han",
        "mercenary mercenary bib jabba chewbacca r2d2 leia han crumb",
    ]
    while True:
        options = {"copies": only(rng.choice(decks).split()), "agenda": rng.choice(list(AGENDAS)), "tokens": 2}
        first = Match.start(Header("jabbas-palace", "full", NAMES[:3], options))
        header, lines = to_table(first.header, [match.line for match in play_out(first, rng, random_move)])
        slip = slipped(rng.choice(KINDS[:3]), header, lines, rng)
        if slip.noticed:
            yield slip


def line_repairs(found):
    return [(it.edit, it.line, json.dumps(it.moves, sort_keys=True), it.scores) for it in found.repairs if it.line]


def test_on_small_decks_it_finds_exactly_the_repairs_that_trying_everything_finds(request):
    for slip in islice(small_slips(Random(1)), 15 if request.config.getoption("--full") else 4):
        found = find_repairs(slip.header, slip.lines)
        assert found.complete
        assert sorted(line_repairs(found)) == sorted(set(every_repair_of_a_line(slip.header, slip.lines)))
        counted = [
            it for it in found.repairs if it.options and not 8 < it.options.get("copies", {}).get(it.card, 0) < 99
        ]
        wanted = {it for it in every_repair_of_an_option(slip.header, slip.lines) if ": 40" not in it[0]}
        assert {(json.dumps(it.options, sort_keys=True), it.scores) for it in counted} == wanted


@pytest.mark.parametrize(
    ("header", "lines"),
    [
        (palace(copies=only(["c3po", "guard", "luke", "boba", "han", "han"])), [DEAL, play(1, "han")]),
        (
            Header("sabacc", "table", NAMES[:2], {}),
            [do("deal", dealer=1, top=5), do("stand", 0), do("stand", 0), do("roll", dice=[1, 2])],
        ),
    ],
)
def test_it_finds_whole_turns_as_trying_everything_does(header, lines):
    found = line_repairs(find_repairs(header, lines))
    assert sorted(found) == sorted(set(every_repair_of_a_line(header, lines)))
    assert any(len(json.loads(moves)) == 2 for _edit, _line, moves, _scores in found)


def test_a_forgotten_turn_may_have_put_a_player_out():
    found = find_repairs(palace(), [DEAL, play(2, "han")])
    wanted = {"edit": "insert", "line": 3, "moves": [play(0, "luke", 1, shown={1: "boba"})], "scores": [0, 0, 0]}
    assert wanted in [repair.as_json() for repair in found.repairs]


def test_a_doubled_entry_comes_first_and_is_told_once():
    found = find_repairs(palace(), [DEAL, play(0, "bib"), play(0, "bib"), play(1, "han")])
    first, *others = groups(found, NAMES)
    assert (first.words, len(first.repairs)) == ("It would explain the record if move 3 was entered twice.", 2)
    assert others
    assert not any("twice" in group.words for group in others)
    assert describe(found, first.repairs[1], NAMES) == "Play Bib Fortuna"


def test_another_agenda_explains_who_started_the_next_round_and_changes_the_scores():
    header = palace(copies=only(["han", "guard", "luke", "jabba", "bib"]))
    lines = [DEAL, play(0, "han"), do("showdown", shown={"0": "guard", "1": "luke", "2": "jabba"}), DEAL]
    found = find_repairs(header, lines)
    wanted = {"edit": "options", "options": {"agenda": "rescue-mission"}, "scores": [1, 0, 0]}
    assert wanted in [repair.as_json() for repair in found.repairs]
    assert (found.complete, found.agree) == (True, False)
    assert "give different scores. First place depends on which it was" in verdict(found, NAMES)
    told = {group.words: group.outcome for group in groups(found, NAMES)}
    words = "It would explain the record if the option “Agenda” was Rescue Mission."
    assert told[words] == "Ana would lead (Ana 1, Bo 0, Cy 0)."


def test_another_count_keeps_the_counts_that_the_header_had():
    header, lines = palace(copies={"guard": 3}), [DEAL, play(0, "han"), play(1, "han")]
    found = find_repairs(header, lines)
    assert {"copies": {"guard": 3, "han": 2}} in [repair.options for repair in found.repairs]
    told = [group.words for group in groups(found, NAMES)]
    assert "It would explain the record if the deck's count of Han Solo was 2 or more." in told
    assert found.agree
    counts = other_counts(header, lines)
    assert (counts[0], {"han": 2, "guard": 2} in counts, {"guard": 4} in counts) == ({"han": 2}, True, False)


def test_a_slip_in_an_earlier_deal_explains_a_game_that_ended_too_soon():
    def round_for(seat, first):
        return [do("deal", first=first), do("settle", winners=[seat])]

    lines = [*round_for(0, 0), do("settle", winners=[1]), *round_for(0, 1), do("settle", winners=[1])]
    found = find_repairs(palace(tokens=2), lines)
    assert {("remove", 7), ("options", None)} <= {(repair.edit, repair.line) for repair in found.repairs}
    found = find_repairs(palace(tokens=2), [do("settle", winners=[0]), *lines[2:]])
    assert ("remove", 2) in {(repair.edit, repair.line) for repair in found.repairs}


def test_no_repair_adds_a_settle_or_an_irregular_line_but_one_may_be_removed():
    found = find_repairs(palace(), [DEAL, irregular("skipped", 0), play(0, "han")])
    assert ("remove", 3) in {(repair.edit, repair.line) for repair in found.repairs}
    assert not {move["do"] for repair in found.repairs for move in repair.moves} & {"settle", "irregular"}


def test_two_slips_have_no_repair_and_neither_has_a_sound_record():
    found = find_repairs(palace(), [*DENIED, do("settle", winners=[0]), *DENIED])
    assert (found.repairs, found.fault) == ((), 4)
    assert verdict(found, NAMES) == "No single slip would explain this record."
    assert find_repairs(palace(), DENIED[:2]).fault is None


def test_a_search_that_is_cut_short_says_so_and_never_agrees():
    whole, cut = find_repairs(palace(), DENIED), find_repairs(palace(), DENIED, effort=2500)
    assert 0 < len(cut.repairs) < len(whole.repairs)
    assert (whole.agree, cut.complete, cut.agree) == (True, False, False)
    assert verdict(cut, NAMES).endswith("The search was cut short, so there may be other explanations.")


def test_a_sabacc_showdown_has_too_many_forms_so_only_near_ones_are_listed():
    stands = [do("stand", 0), do("stand", 1), do("roll", dice=[1, 2])] * 3
    lines = [do("deal", dealer=1, top=0), *stands, do("showdown", shown={"0": [0, 0], "1": [1, 2]})]
    found = find_repairs(Header("sabacc", "table", NAMES[:2], {}), lines)
    assert (do("showdown", shown={"0": [0, 9], "1": [1, 2]}),) in [repair.moves for repair in found.repairs]
    assert not found.complete


def test_lines_are_counted_as_in_the_file_and_one_that_is_not_json_can_be_repaired():
    first, deal, *rest = write_record(palace(), [DEAL, play(0, "han"), play(1, "bib")]).splitlines()
    found = repairs_of_file("\r\n".join([first, "", deal, '{"do": "pl', *rest]).encode("utf-16"))
    assert (found.fault, found.repairs[0].as_json()) == (4, {"edit": "remove", "line": 4, "scores": [0, 0, 0]})


def test_an_option_that_the_header_cannot_have_is_repaired_too():
    found = repairs_of_file(write_record(palace(agenda="random"), [DEAL]).encode())
    assert [repair.options for repair in found.repairs] == [{"agenda": agenda} for agenda in AGENDAS]


@pytest.mark.parametrize(
    "data", [b"", b"[]", b"\xff\xfe\x00", b'{"record": 1, "game": "go", "mode": "table", "players": []}']
)
def test_a_file_that_is_no_record_has_no_repairs(data):
    assert repairs_of_file(data) is None


def test_the_search_gets_past_a_sabacc_seat_that_may_be_left_with_no_card_to_junk():
    header = Header("sabacc", "table", ("Ana", "Bo"), {"draw": "discard-first"})
    lines = [do("deal", dealer=0, top=8), irregular("missed-draw", 1, fate="short"), do("swap", 0, card=-6)]
    assert repairs_of_file(write_record(header, lines).encode()).repairs
