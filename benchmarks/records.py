"""The rules' own measurements, as rows."""

from collections.abc import Iterator

from benchmarks import referee, repairs, replay
from benchmarks.report import Row


def rows() -> Iterator[Row]:
    for game, found in replay.measure().items():
        behind = f"{found['replay_us']:.1f} µs against {found['json_us']:.1f} µs a line"
        yield Row(f"Replaying `full` records, {game}", found["ratio"], "× `json.loads`", behind, replay.TARGET)
    for kind, found in referee.measure().items():
        behind = f"slowest of {found['lines']:,} lines: {found['max_ms']:.1f} ms"
        yield Row(f"Refereeing real cards, {kind}", found["p99_ms"], "ms for 99 in 100", behind, referee.TARGET_MS)
    for game, found in repairs.measure().items():
        behind = f"of {found['slips']} noticed slips; {found['first_three']:.0f} in 100 in the first three groups"
        yield Row(f"Repairs that find the slip, {game}", found["found"], "in 100", behind, None, repairs.FOUND_IN_100)
        behind = f"CPU time; median {found['median_s']:.2f} s, slowest {found['max_s']:.1f} s"
        work = f"Searches for repairs within {repairs.QUICK_SECONDS} s, {game}"
        yield Row(work, found["quick"], "in 100", behind, None, repairs.QUICK_IN_100)
