"""The heap and the estimated board times of the installed game, from runs on MicroPython.

To tune one part, run `python -m sim.bench.board PART...`: it also lists what was slowest.
"""

import json
import sys
from bisect import bisect_left
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from sim.micro import player, tour
from sim.micro.machine import BUDGET_KB, ROOMY_KB, CrashError, Firmware, Machine, Press
from sim.micro.standins import kinds
from sim.micro.timing import Span, Timeline
from sim.micro.trace import Trace

Report = dict[str, Any]

# key: what it is, and the most that it may be
LIMITS: dict[str, tuple[str, float | None]] = {
    "heap_kb": ("smallest heap that gets through everything", BUDGET_KB),
    "first_pixels_s": ("code.py starting to the title's picture", 1),
    "boot_s": ("code.py starting to a menu that takes input", 3),
    "open_s": ("choosing a game to its first screen", 2),
    "deal_s": ("starting a match to its table, compiling included", None),
    "resume_s": ("Continue to the longest saved match, less the quickest opening", 2),
    "press_ms": ("a cursor press to its pixels, 95th percentile", 50),
    "screen_ms": ("a whole new screen once loaded, 95th percentile", 150),
    "median_screen_ms": ("the same, median", 150),
    "frame_ms": ("a frame in the middle of a movement, 95th percentile", 33.3),
    "median_frame_ms": ("the same, median", 33.3),
    "save_ms": ("a frame that saves a move, 95th percentile", None),
    "think_s": ("a master's move, 95th percentile", 2),
    "longest_think_s": ("a master's move, the longest", 5),
    "slice_ms": ("thinking with no input read, 99th percentile", 30),
}

_RUNS = 3
_PONDER_KB = 4  # for its own code, and the saved matches that it compares
_THOUGHTS = 300
_PONDER = Path(tour.__file__).with_name("standins") / "ponder.py"


def _percentile(values: Iterable[float], rank: int) -> float:
    return float(np.percentile(list(values) or [0.0], rank))


def _fits(firmware: Firmware, keys: bytes, heap_kb: int) -> bool:
    try:
        firmware.run(keys, heap_kb)
    except CrashError as error:
        if "MemoryError" not in str(error):
            raise
        return False
    return True


def smallest_heap_kb(firmware: Firmware, keys: bytes) -> int:
    """The smallest size that passes along with the next three.

    A heap can fail where a smaller one passed, by the luck of its holes.
    """
    fits = partial(_fits, firmware, keys)
    size = bisect_left(range(2 * BUDGET_KB), True, BUDGET_KB // 2, key=fits)
    passed = 1
    while passed < 4:
        if fits(size + passed):
            passed += 1
        else:
            size, passed = size + passed + 1, 0
    return size


def _tables(firmware: Firmware, game: str) -> list[dict[str, int]]:
    """The default table, the largest, and a seeded sample of the rest."""
    offered = {key: list(values.values()) for key, _, values in player.options(firmware, game)}
    rng = Random(1)
    sample = [{key: rng.choice(values) for key, values in offered.items()} for _ in range(100)]
    return [{}, {key: max(values) for key, values in offered.items()}, *sample[2:]]


def _thinking(firmware: Firmware, game: str, heap_kb: int) -> Report:
    lines = [json.dumps(line) for line in [[game, _THOUGHTS], *_tables(firmware, game)]]
    extra = {"ponder.py": _PONDER.read_bytes(), "tables.json": "\n".join(lines).encode()}
    pondering = Firmware({**firmware.files, **extra})
    logs = [pondering.run(b"", heap_kb, script="ponder.py")[0] for _ in range(3)]
    trace = Trace()
    trace.read(logs[0])
    timeline = Timeline(trace, logs)
    marks = timeline.places(kinds.MARK)
    *moves, resuming = zip(marks[::2], marks[1::2])
    thoughts = [timeline.span(*move).total / 1000 for move in moves]
    slices: list[float] = []
    for start, end in moves:
        polls = [start, *timeline.places(kinds.POLL, start, end), end]
        slices += timeline.lengths(polls)
    return {
        "think_s": _percentile(thoughts, 95),
        "longest_think_s": max(thoughts),
        "slice_ms": _percentile(slices, 99),
        "replay_s": timeline.span(*resuming).total / 1000,
    }


def _is_moving(frames: list[Span], index: int) -> bool:
    """Next to a rest, a slow frame is a new picture and no break in a movement."""
    return (
        0 < index < len(frames) - 1
        and frames[index - 1].last == frames[index].after
        and frames[index].last == frames[index + 1].after
    )


def _spans(timeline: Timeline, presses: list[Press]) -> dict[str, list[Span]]:
    """What is timed, under the key of its figure."""
    spans: dict[str, list[Span]] = {key: [] for key in LIMITS}
    for press in presses:
        if press.purpose in ("open", "deal", "resume"):
            spans[f"{press.purpose}_s"].append(timeline.first_picture(press))
        elif press.purpose == "cursor":
            response = timeline.response(press)
            if response.pixels and not response.is_screen:  # which would be a new page
                spans["press_ms"].append(response)
                continue
        frames = list(timeline.frames(press))
        for index, frame in enumerate(frames):
            if frame.is_screen:
                spans["screen_ms"].append(timeline.once_loaded(frame))
            elif frame.writing and frame.importing < 1:
                spans["save_ms"].append(frame)
            elif not frame.writing and _is_moving(frames, index):
                spans["frame_ms"].append(frame)
    return spans


def _figures(spans: dict[str, list[Span]]) -> Report:
    def totals(key: str) -> list[float]:
        return [span.total for span in spans[key]]

    opening = _percentile(totals("open_s"), 0)
    figures = {
        "open_s": _percentile(totals("open_s"), 100) / 1000,
        "deal_s": _percentile(totals("deal_s"), 100) / 1000,
        "resume_s": (_percentile(totals("resume_s"), 100) - opening) / 1000,
        "press_ms": _percentile(totals("press_ms"), 95),
        "screen_ms": _percentile((span.loaded for span in spans["screen_ms"]), 95),
        "median_screen_ms": _percentile((span.loaded for span in spans["screen_ms"]), 50),
        "frame_ms": _percentile(totals("frame_ms"), 95),
        "median_frame_ms": _percentile(totals("frame_ms"), 50),
        "save_ms": _percentile(totals("save_ms"), 95),
    }
    return {key: value for key, value in figures.items() if spans[key.removeprefix("median_")]}


def _slowest(spans: dict[str, list[Span]]) -> dict[str, list[str]]:
    slowest = {}
    for key, found in spans.items():
        ranked = sorted(found, key=lambda span: span.loaded if key == "screen_ms" else span.total)
        worst = [f"worst  {span}" for span in ranked[:-4:-1]]
        slowest[key] = worst + [f"median {span}" for span in ranked[len(ranked) // 2 :][:1]]
    return slowest


def measure(parts: list[str] | None = None, profile: bool = False) -> Report:
    """Every figure for each part, and the worst of them at the top."""
    firmware = Firmware(tour.drive())
    with Machine(firmware, ROOMY_KB) as machine:
        tour.tour(machine, parts)
    keys = bytes(machine.keys)
    heap_kb = smallest_heap_kb(firmware, keys)
    timed_kb = max(BUDGET_KB, heap_kb)  # how often the heap is swept depends on its size
    with Machine(firmware, timed_kb) as machine:  # and so may what is read from the drive
        tour.tour(machine, parts)
    timeline = Timeline(machine.trace, [firmware.run(keys, timed_kb)[0] for _ in range(_RUNS)])
    boot = machine.presses[0]
    by_part: dict[str, Report] = {}
    for part in dict.fromkeys(press.part for press in machine.presses):
        spans = _spans(timeline, [press for press in machine.presses[1:] if press.part == part])
        by_part[part] = _figures(spans)
        if part in player.games(firmware):
            by_part[part] |= _thinking(firmware, part, timed_kb + _PONDER_KB)
            by_part[part]["resume_s"] += by_part[part].pop("replay_s")
        if profile:
            by_part[part]["slowest"] = _slowest(spans)
    worst = {
        "heap_kb": heap_kb,
        "first_pixels_s": timeline.first_picture(boot).total / 1000,
        "boot_s": timeline.response(boot).total / 1000,
    }
    for key in LIMITS:
        values = [figures[key] for figures in by_part.values() if key in figures]
        worst |= {key: max(values)} if values and key not in worst else {}
    return _rounded(worst) | {"games": {part: _rounded(by_part[part]) for part in by_part}}


def _rounded(figures: Report) -> Report:
    return {
        key: round(float(value), 1 if key.endswith("_ms") else 2)
        if isinstance(value, float)
        else value
        for key, value in figures.items()
    }


def describe(report: Report) -> str:
    parts = report["games"]
    lines = [f"{'':17}{'worst':>7}{'limit':>7}  " + "".join(f"{part:>10}" for part in parts)]
    for key, (meaning, limit) in LIMITS.items():
        if key in report:
            cells = "".join(f"{figures.get(key, ''):>10}" for figures in parts.values())
            over = "!" if limit and report[key] > limit else " "
            lines.append(f"{key:17}{report[key]:>7}{limit or '':>7}{over} {cells}   {meaning}")
    lines.append("Times are estimates for the board, not measurements on one. ! is over the limit.")
    for part, figures in parts.items():
        for key, spans in figures.get("slowest", {}).items():
            lines += [f"{part} {key}", *(f"  {span}" for span in spans)] if spans else []
    return "\n".join(lines)


if __name__ == "__main__":
    print(describe(measure(sys.argv[1:] or None, profile=True)))
