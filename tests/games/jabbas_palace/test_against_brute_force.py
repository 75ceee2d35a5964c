"""On small decks, the referee accepts exactly the lines, true or falsified, that some deal explains."""

from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from games.illegal import IllegalMove
from games.jabbas_palace.cards import CARDS
from games.jabbas_palace.targets import legal
from games.lines import to_json
from tests.games.given import NAMES, do, irregular, only, start
from tests.games.jabbas_palace.brute_force import dealt, outcomes

DECKS = {
    "buried cards come back": "leia leia leia guard guard luke jabba chewbacca han boba",
    "trades and ties": "lando lando mercenary mercenary mercenary chewbacca c3po guard bib",
    "Boba and the set-aside card": "boba boba boba leia luke jabba r2d2 han",
    "the Rancor and many Hans": "rancor rancor han han han guard c3po bib leia",
    "any cards": None,
}


def moves(match, faces):
    phase = match.view(None)["phase"]
    if phase in ("keep", "showdown"):
        return [do(phase, match.to_move)]
    return [to_json(move) for move in legal(match.table, faces)]


def mishap(match, faces, rng):
    seat = rng.choice([seat for seat in match.table.standing if seat != match.to_move])
    extra = irregular("extra-card", seat, fate=rng.choice(["bottom", "removed"]))
    seen = {"card": rng.choice(faces)}
    turns = [irregular("out-of-turn", seat), irregular("skipped", match.to_move)]
    return rng.choice([*turns, irregular("exposed", seat, **seen), extra, extra | seen])


def claims(match, line, faces, rng):
    """Things that a table might say the line turned up."""
    standing = match.table.standing
    if line["do"] in ("keep", "trade", "irregular"):
        return [()]
    sizes = [len(standing)] if line["do"] == "showdown" else range(3 if line.get("card") == "rancor" else 2)
    groups = [seats for size in sizes for seats in combinations(standing, size)]
    said = [tuple(zip(seats, cards, strict=True)) for seats in groups for cards in product(faces, repeat=len(seats))]
    return rng.sample(said, min(len(said), 25))


def verdict(match, line, shown):
    try:
        after = match.play(line | {"shown": {str(seat): face for seat, face in shown}})
    except IllegalMove:
        return "illegal", None
    for finding in after.findings:
        assert finding.words(NAMES).endswith("true.")
        return finding.kind, None
    return "explained", after


def compare_one_round(cards, seats, rng, careless):
    faces, tally = sorted(set(cards)), Counter()
    face_up = rng.choices(sorted(CARDS), k=3) if seats == 2 else []
    match = start("jabbas-palace", "table", seats, copies=only(cards + face_up))
    match = match.play(do("deal", first=rng.randrange(seats), face_up=face_up))
    worlds, previous = dealt(cards, seats), None
    while match.deal_open:
        line = rng.choice(moves(match, [rng.choice(cards)]))
        if careless and match.table.phase == "play" and rng.random() < 0.4:
            line = mishap(match, faces, rng)
        possible = outcomes(worlds, line, previous)
        for shown in {*possible, *claims(match, line, faces, rng)}:
            found, _ = verdict(match, line, shown)
            assert found in (["explained"] if shown in possible else ["contradiction", "illegal"]), (line, shown)
            tally[found] += 1
        if possible:
            # Rounds in which nobody goes out are the long and interesting ones.
            shown = () if () in possible and rng.random() < 0.8 else rng.choice(sorted(possible))
            match, worlds, previous = verdict(match, line, shown)[1], possible[shown], line
            known = match.knowledge(None)
            for seat in set(match.table.standing) - {match.to_move} if match.deal_open else ():
                assert set(known.may_hold(seat)) == {face for hands, _, _ in worlds for face in hands[seat]}
    return tally


@pytest.mark.parametrize("careless", [False, True])
@pytest.mark.parametrize("name", DECKS)
def test_the_referee_agrees_with_a_search_over_all_deals(name, careless):
    rng, tally = Random(name), Counter()
    for _ in range(18):
        cards = DECKS[name].split() if DECKS[name] else rng.choices(sorted(CARDS), k=9)
        tally += compare_one_round(cards, rng.randint(2, 4), rng, careless)
    assert min(tally[found] for found in ("explained", "contradiction", "illegal")) > 100
