"""A second reading of the rules, which tries every deal. It shares nothing with the referee but the list of cards.

A world is concrete: each hand (None once out), the cards that Leia buried, and the cards that nobody has drawn yet,
one of which is the set-aside card. Those are dealt out in every possible way as they are needed.
"""

from collections import defaultdict
from itertools import permutations

from games.jabbas_palace.cards import CARDS

NUMBER = {face: card.number for face, card in CARDS.items()}
FACTION = {face: card.faction for face, card in CARDS.items()}


def _without(cards, card):
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


def _with_hand(world, seat, hand):
    hands, buried, undrawn = world
    return (*hands[:seat], hand and tuple(sorted(hand)), *hands[seat + 1 :]), buried, undrawn


def pile_size(world):
    return len(world[1]) + len(world[2]) - 1


def _draws(world, seat, count=1):
    hands, buried, undrawn = world
    if not count:
        yield world
    elif len(undrawn) == 1 and buried:
        yield from _draws(_with_hand((hands, buried[1:], undrawn), seat, (*hands[seat], buried[0])), seat, count - 1)
    else:
        for card in set(undrawn):
            drawn = _with_hand((hands, buried, _without(undrawn, card)), seat, (*hands[seat], card))
            yield from _draws(drawn, seat, count - 1)


def dealt(cards, seats):
    worlds = {(((),) * seats, (), tuple(sorted(cards)))}
    for seat in range(seats):
        worlds = {drawn for world in worlds for drawn in _draws(world, seat)}
    return worlds


def losers(hands, line):
    seat, target, card = line["seat"], line.get("target"), line["card"]
    held = {other: hand[0] for other, hand in enumerate(hands) if hand}
    if card == "rancor":
        lowest = min((NUMBER[face] for face in held.values() if NUMBER[face]), default=None)
        return [other for other, face in held.items() if NUMBER[face] == lowest]
    if target not in held:
        return []
    mine, theirs, faction = NUMBER[held[seat]], NUMBER[held[target]], FACTION[held[target]]
    hit = {
        "guard": theirs == line.get("guess"),
        "c3po": theirs == line.get("guess"),
        "mercenary": theirs < mine,
        "chewbacca": faction == "palace" and theirs <= 4,
        "luke": faction == "palace",
        "jabba": faction == "rebel",
    }
    return [target] if hit.get(card) else [seat] if card == "mercenary" and mine < theirs else []


def _put_out(world, seats):
    shown = {seat: world[0][seat][0] for seat in seats}
    for seat in seats:
        world = _with_hand(world, seat, None)
    return shown, world


def _plays(start, line):
    seat, card, target = line["seat"], line["card"], line.get("target")
    for world in _draws(start, seat):
        if card in world[0][seat]:
            world = _with_hand(world, seat, _without(world[0][seat], card))
            if card == "boba" and target is not None:
                shown = {target: world[0][target][0]}
                yield from ((shown, drawn) for drawn in _draws(_with_hand(world, target, ()), target))
            elif card == "leia":
                yield from (({}, drawn) for drawn in _draws(world, seat, min(2, pile_size(world))))
            else:
                yield _put_out(world, losers(world[0], line))


def _mishaps(start, line):
    """The worlds hold no card for the turn that is due, so whose turn it is makes no difference to them."""
    seat, seen = line["seat"], line.get("card")
    if line["kind"] != "extra-card":
        yield from [start] * (seen in (None, *start[0][seat]))
        return
    for hands, buried, undrawn in _draws(start, seat):
        for card in {card for card in hands[seat] if seen in (None, card)}:
            under = (*buried, card) if line["fate"] == "bottom" else buried
            yield _with_hand((hands, under, undrawn), seat, _without(hands[seat], card))


def _results(world, line, previous):
    hands, buried, undrawn = world
    seat = line.get("seat")
    match line["do"]:
        case "play":
            yield from _plays(world, line)
        case "guess":
            yield _put_out(world, [previous["seat"]] * (NUMBER[hands[previous["seat"]][0]] == line["guess"]))
        case "trade":
            other = previous["target"] if line["trade"] else seat
            yield {}, _with_hand(_with_hand(world, seat, hands[other]), other, hands[seat])
        case "keep":
            for kept, *rest in permutations(hands[seat]):
                yield {}, _with_hand((hands, (*buried, *rest), undrawn), seat, (kept,))
        case "irregular":
            yield from (({}, result) for result in _mishaps(world, line))
        case "showdown":
            yield _put_out(world, [other for other, hand in enumerate(hands) if hand])


def outcomes(worlds, line, previous):
    """For each set of cards that the line could turn up, the worlds that would be left."""
    found = defaultdict(set)
    for world in worlds:
        for shown, result in _results(world, line, previous):
            found[tuple(sorted(shown.items()))].add(result)
    return found
