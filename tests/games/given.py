"""Setting up positions in a few words."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from itertools import chain, pairwise, starmap
from random import Random

import pytest

from benchmarks.replay import random_header
from games.bots import play_out, random_move
from games.illegal import IllegalMove
from games.jabbas_palace.cards import CARDS
from games.match import Header, Match
from games.record import table_lines
from games.sabacc.cards import DECK

NAMES = ("Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def start(game, mode, seats, **options):
    return Match.start(Header(game, mode, NAMES[:seats], options))


def after(match, *lines):
    for line in lines:
        match = match.play(line)
    return match


def refusal(match, line):
    with pytest.raises(IllegalMove) as refused:
        match.play(line)
    return str(refused.value)


def only(cards):
    """The option `copies` for a deck of just these cards."""
    return dict.fromkeys(CARDS, 0) | Counter(cards)


def palace(hands, draws, *, first=0, aside="crumb", short=False, **options):
    """A round of Jabba's Palace with these hands and these cards on top of the pile; if `short`, no others."""
    hands, draws = hands.split(), draws.split()
    deck = [aside, *["guard"] * 3 * (len(hands) == 2), *hands, *draws, *["guard"] * 9 * (not short)]
    match = start("jabbas-palace", "full", len(hands), copies=only(deck), **options)
    return match.play({"do": "deal", "first": first, "deck": deck})


def palace_table(seats=3, **options):
    face_up = {"face_up": ["guard"] * 3} if seats == 2 else {}
    return start("jabbas-palace", "table", seats, **options).play({"do": "deal", "first": 0} | face_up)


def play(seat, card, target=None, guess=None, shown=None):
    keys = {"target": target, "guess": guess, "shown": shown and {str(seat): face for seat, face in shown.items()}}
    return {"do": "play", "seat": seat, "card": card} | {key: value for key, value in keys.items() if value is not None}


def do(verb, seat=None, **keys):
    return {"do": verb} | ({} if seat is None else {"seat": seat}) | keys


def irregular(kind, seat=None, **keys):
    return do("irregular", seat, kind=kind, **keys)


def spike_deal(hands, top=5, draws=(), dealer=None):
    """Unless another dealer is named the last seat deals, so that seat 0 is first."""
    dealer = len(hands) - 1 if dealer is None else dealer
    order = [*hands[dealer + 1 :], *hands[: dealer + 1]]
    deck = [*(hand[n] for n in range(2) for hand in order), top, *draws]
    return do("deal", dealer=dealer, deck=[*deck, *(Counter(DECK.cards) - Counter(deck)).elements()])


def spike(hands, top=5, draws=(), *, length=3, ranking="simple"):
    return start("sabacc", "full", len(hands), hands=length, ranking=ranking).play(spike_deal(hands, top, draws))


def spike_table(seats=2, top=5, **options):
    return start("sabacc", "table", seats, **options).play(do("deal", dealer=seats - 1, top=top))


def stand_round(match, dice=(1, 2), **told):
    while match.to_move is not None:
        match = match.play(do("stand", match.to_move))
    return match.play(do("roll", dice=list(dice), **told))


def stand_out(match):
    """Everyone stands, and no doubles come, until the hand's third roll."""
    while match.to_move is not None or match.view(None)["phase"] == "roll":
        match = stand_round(match)
    return match


def hands(match, viewer="all"):
    return [seat["hand"] for seat in match.view(viewer)["seats"]]


def out(match):
    return [seat["seat"] for seat in match.view(None)["seats"] if seat["out"]]


@lru_cache(maxsize=64)
def random_positions(game, seed, mode="full"):
    """Every position of one random game, from its start."""
    if mode == "table":
        full = random_positions(game, seed)
        positions = [Match.start(replace(full[0].header, mode="table"))]
        for line in chain.from_iterable(starmap(table_lines, pairwise(full))):
            positions.append(positions[-1].play(line))
        return positions
    rng = Random(seed)
    first = Match.start(random_header(game, rng))
    return [first, *play_out(first, rng, random_move)]
