"""How often the search for repairs finds a scorekeeper's single slip in a whole game, and how long it takes."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from statistics import median
from time import process_time

from benchmarks.replay import random_header
from games.bots import choose_move, play_out, random_move
from games.lines import Action, Line
from games.match import Header, Match
from games.options import RANDOM
from games.prompts import SETTLE, prompt
from games.questions import Question
from games.record import read_record, to_table, write_record
from games.registry import GAMES
from games.repair_words import groups
from games.repairs import Repair, find_repairs

FOUND_IN_100, QUICK_IN_100, QUICK_SECONDS = 99, 95, 2
KINDS = ("forgotten", "mistapped", "doubled", "option")


@dataclass(frozen=True)
class Slip:
    kind: str
    header: Header
    lines: list[Line]
    true_header: Header
    true_lines: list[Line]

    @property
    def noticed(self) -> bool:
        return read_record(write_record(self.header, self.lines).encode()).reason is not None

    def undone_by(self, repair: Repair) -> bool:
        header, lines = repaired(self.header, self.lines, repair)
        return lines == self.true_lines and Match.start(header).header == self.true_header


def repaired(header: Header, lines: list[Line], repair: Repair) -> tuple[Header, list[Line]]:
    if repair.line is None:
        return replace(header, options=header.options | repair.options), lines
    at = repair.line - 2
    return header, [*lines[:at], *repair.moves, *lines[at + (repair.edit != "insert") :]]


def noticed_slips(game: str, rng: Random) -> Iterator[Slip]:
    """Whole games, half of them between bots and half at random, each with one slip that gives the record a fault."""
    while True:
        first = Match.start(random_header(game, rng))
        played = play_out(first, rng, rng.choice([choose_move, random_move]))
        header, lines = to_table(first.header, [match.line for match in played if match.line])
        if (slip := slipped(rng.choice(KINDS), header, lines, rng)).noticed:
            yield slip


def slipped(kind: str, header: Header, lines: list[Line], rng: Random) -> Slip:
    if kind == "option":
        return Slip(kind, _other_option(header, rng), lines, header, lines)
    return Slip(kind, header, _other_lines(kind, header, lines, rng), header, lines)


def _other_option(header: Header, rng: Random) -> Header:
    options = GAMES[header.game].options
    if not options:
        return header
    option = rng.choice(options)
    value = header.options[option.key]
    if option.kind == "counts":
        card = rng.choice(list(value))
        value = value | {card: value[card] + rng.choice([-1, 1])}
    elif option.kind == "number":
        value = max(value - 1, 1)
    else:
        value = rng.choice([choice for choice in option.one_of if choice != RANDOM] or [not value])
    return replace(header, options=header.options | {option.key: value})


def _other_lines(kind: str, header: Header, lines: list[Line], rng: Random) -> list[Line]:
    positions = read_record(write_record(header, lines).encode()).positions
    at = rng.randrange(len(lines))
    if kind == "doubled":
        return [*lines[: at + 1], *lines[at:]]
    if kind == "mistapped":
        return [*lines[:at], _mistapped(positions[at], lines[at], rng), *lines[at + 1 :]]

    def begun(match: Match) -> bool:
        return match.deal_open and match.rules.turns.mid_turn(match.table)

    at = rng.choice(
        [n for n in range(len(lines)) if isinstance(positions[n + 1].move, Action) and not begun(positions[n])]
    )
    end = next(n for n in range(at + 1, len(positions)) if not begun(positions[n]))
    return lines[:at] + lines[end:]


def _mistapped(match: Match, line: Line, rng: Random) -> Line:
    """Another line that the scorekeeper's buttons lead to; where hands are laid down, one wrong card."""
    if isinstance(line.get("cards"), list):
        return line | {"cards": _one_wrong(line["cards"], match, rng)}
    if hands := [seat for seat, hand in line.get("shown", {}).items() if isinstance(hand, list)]:
        seat = rng.choice(hands)
        return line | {"shown": line["shown"] | {seat: _one_wrong(line["shown"][seat], match, rng)}}
    answers: list[str] = []
    while isinstance(step := prompt(match, None, answers, match.header.players), Question):
        answers.append(rng.choice([choice.value for choice in step.choices if choice.value != SETTLE]))
    return step


def _one_wrong(cards: list[object], match: Match, rng: Random) -> list[object]:
    at = rng.randrange(len(cards))
    return [*cards[:at], rng.choice(match.table.deck.cards), *cards[at + 1 :]]


def _measure_game(game: str, slips: int) -> dict[str, float]:
    tally, times = Counter[str](), []
    for _count, slip in zip(range(slips), noticed_slips(game, Random(1)), strict=False):
        start = process_time()
        found = find_repairs(slip.header, slip.lines)
        times.append(process_time() - start)
        told = groups(found, slip.header.players)
        rank = next((at for at, group in enumerate(told) if any(map(slip.undone_by, group.repairs))), None)
        tally.update(found=rank is not None, first_three=rank in (0, 1, 2), quick=times[-1] <= QUICK_SECONDS)
        tally.update(complete=found.complete, agree=found.agree)
    shares = {name: 100 * count / slips for name, count in tally.items()}
    return shares | {"slips": slips, "median_s": median(times), "max_s": max(times)}


def measure(slips: int = 300) -> dict[str, dict[str, float]]:
    """By game, in 100 slips: how many were undone by a repair, by one of the first three groups, and so on."""
    return {game: _measure_game(game, slips) for game in GAMES}


if __name__ == "__main__":
    print(f"Target: {FOUND_IN_100} in 100 found, and {QUICK_IN_100} in 100 within {QUICK_SECONDS} s of CPU time")
    for name, row in measure().items():
        print(
            f"{name}: of {row['slips']} slips {row['found']:.1f}% found, {row['first_three']:.0f}% in the first three "
            f"groups; {row['quick']:.1f}% in time, median {row['median_s']:.2f} s, slowest {row['max_s']:.1f} s; "
            f"{row['complete']:.0f}% of searches complete, {row['agree']:.0f}% agree on the scores"
        )
