"""The heap and the estimated board times of the installed game, from runs on MicroPython."""

import json
from collections import defaultdict
from copy import copy
from itertools import cycle
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from pocket.core.assets import choices
from sim import BOARD_TREE, catalog, fields
from sim.bench import waiting
from sim.driver import tour
from sim.errors import UserError
from sim.micro import heap, standins
from sim.micro.flashed import BUDGET_KB, ROOMY_KB, Firmware
from sim.micro.machine import Machine, Press
from sim.micro.standins import kinds
from sim.micro.timing import Span, Timeline
from sim.storage.ring import SAVE_FILE

Report = dict[str, Any]
Timed = dict[str, list[tuple[Span, str]]]  # by figure: what it covers, and the press responsible

# key: what it is, and the most that it may be
LIMITS: dict[str, tuple[str, float | None]] = {
    "heap_kb": ("smallest heap that gets through everything", BUDGET_KB),
    "in_use_kb": ("the most that is in use while waiting for a press", None),
    "first_pixels_s": ("code.py starting to the title's picture", 1),
    "boot_s": ("code.py starting to a menu that takes input", 0.8),
    "switch_s": ("the power switch to that menu", None),
    "open_s": ("choosing a game to its first screen", 0.6),
    "deal_s": ("starting a match to its table", 0.8),
    "resume_s": ("Continue to the longest saved match, less the quickest opening", 1.2),
    "continue_s": ("the same, opening included", 1),
    "review_s": ("Select on the result of Masters to its review", 5),
    "menu_s": ("leaving a game or a page to the menu", 0.5),
    "press_ms": ("a cursor press to its pixels, 95th percentile", 45),
    "slowest_press_ms": ("the same, the slowest", 50),
    "screen_ms": ("a whole new screen once loaded, 95th percentile", 160),
    "median_screen_ms": ("the same, median", 115),
    "label_screen_ms": ("the same for the title and menu, in Labels, 95th percentile", 260),
    "frame_ms": ("a frame in the middle of a movement, 95th percentile", 33),
    "median_frame_ms": ("the same, median", 33),
    "save_ms": ("a frame that saves a move, 95th percentile", None),
    "think_s": ("a master's move, 95th percentile", 3),
    "longest_think_s": ("a master's move, the longest", 5),
    "slice_ms": ("thinking with no input read, 99th percentile", 30),
    "waiting_s": ("the default match's animations at Normal speed, with no thinking", None),
    "deal_waiting_s": ("one deal's share of waiting_s", None),
    "longest_wait_s": ("its longest stretch, there or with the most players", None),
}

# How often the heap is swept depends on its size. This one leaves the room that the board has.
TIMED_KB = 208
_RUNS = 3  # that are timed
_ORDERS = 6
_FIRMWARE_S = 2.0  # from the power switch to code.py under emulation, less our own boot.py
_PONDER_KB = 4  # for its own code, and the saved matches that it compares
_THOUGHTS = 300
_RANKS = {"": 95, "median_": 50, "slowest_": 100}  # percentiles, by a key's prefix


def orders(count: int) -> list[list[str]]:
    """All the parts: forwards, backwards, then shuffled. The order moves the heap's holes."""
    parts = tour.all_parts()
    shuffled = [Random(seed).sample(parts, len(parts)) for seed in range(count)]
    return [parts, parts[::-1], *shuffled][:count]


def _toured(firmware: Firmware, parts: list[str]) -> Machine:
    with Machine(firmware, ROOMY_KB) as machine:
        tour.tour(machine, parts)
    return machine


def _timeline(firmware: Firmware, keys: bytes, heap_kb: int, script: str = "code.py") -> Timeline:
    return Timeline([firmware.run(keys, heap_kb, script=script)[0] for _ in range(_RUNS)])


def _tables(game: str) -> list[dict[str, int]]:
    """The default table, the largest, then the presets in turn with a seeded sample of the rest."""
    forms = {path.stem: fields.read(path) for path in BOARD_TREE.glob(f"assets/{game}/*.txt")}
    presets = [dict(choices(row[1])) for row in forms.get("presets", {}).values()] or [{}]
    rows = forms.get("setup", {}).values()
    offered = {row[0]: [value for _, value in choices(row[2])] for row in rows}
    rng = Random(1)
    sample = [{key: rng.choice(values) for key, values in offered.items()} for _ in range(100)]
    mixed = [table for pair in zip(cycle(presets), sample) for table in pair]
    return [{}, {key: max(values) for key, values in offered.items()}, *mixed]


def _thinking(game: str, heap_kb: int) -> tuple[Report, float]:
    """The master's figures, and the seconds to replay the longest match."""
    lines = "\n".join(json.dumps(line) for line in [[game, _THOUGHTS], *_tables(game)])
    script = Path(standins.__file__).with_name("ponder.py").read_bytes()
    firmware = Firmware.flashed({"code.py": script, "tables.json": lines.encode()})
    timeline = _timeline(firmware, b"", heap_kb + _PONDER_KB)
    marks = timeline.places(kinds.MARK)
    *moves, replay = zip(marks[::2], marks[1::2])
    if len(moves) < _THOUGHTS:  # then the last is a thought too
        raise UserError(f"{game} stopped for a key after {len(moves)} of the master's moves")
    thoughts = [timeline.span(*move).total / 1000 for move in moves]
    polls = ([start, *timeline.places(kinds.POLL, start, end), end] for start, end in moves)
    return {
        "think_s": np.percentile(thoughts, 95),
        "longest_think_s": max(thoughts),
        "slice_ms": np.percentile([ms for places in polls for ms in timeline.lengths(places)], 99),
    }, timeline.span(*replay).total / 1000


def _resume_after_cut(firmware: Firmware, keys: bytes, heap_kb: int) -> Span:
    """Play the keys, switch off and on, and choose Continue on the title."""
    later, flash = copy(firmware), firmware.power_on(heap_kb, 0)
    with flash.folder:
        flash.run("code.py", firmware.heap_bytes(heap_kb), 0, keys)
        later.image = flash.image
    with Machine(later, heap_kb) as machine:
        machine.open("Continue")
    return _timeline(later, bytes(machine.keys), heap_kb).first_picture(len(machine.keys))


def _timed(timeline: Timeline, presses: list[Press], part: str) -> Timed:
    timed: Timed = defaultdict(list)
    for number, press in enumerate(presses):
        if press.part != part or not number:
            continue
        cause = f"{press.key} (press {number}) drew {' / '.join(press.texts)[:70]!r}"
        if press.purpose in ("open", "deal", "resume", "review", "menu"):
            timed[f"{press.purpose}_s"].append((timeline.first_picture(number), cause))
        elif press.purpose == "cursor":
            response = timeline.response(number)
            if response.pixels and not response.is_screen:  # which would be a new page
                timed["press_ms"].append((response, cause))
                continue
        frames = list(timeline.frames(number))
        for before, frame, after in zip([None, *frames], frames, [*frames[1:], None]):
            if frame.is_screen:
                key = "label_screen_ms" if timeline.has_labels(frame) else "screen_ms"
                timed[key].append((timeline.once_loaded(frame), cause))
            elif frame.writing and frame.importing < 1:
                timed["save_ms"].append((frame, cause))
            # Next to a rest, a slow frame is a new picture and no break in a movement.
            elif not frame.writing and frame.follows(before) and after and after.follows(frame):
                timed["frame_ms"].append((frame, cause))
    return timed


def _figures(timed: Timed) -> Report:
    figures = {}
    for key, found in timed.items():
        totals = [span.total for span, _ in found]
        if key.endswith("_s"):
            figures[key] = max(totals) / 1000
        for prefix, rank in _RANKS.items():
            if key.endswith("_ms") and prefix + key in LIMITS:
                figures[prefix + key] = np.percentile(totals, rank)
    return figures


def _slowest(found: list[tuple[Span, str]]) -> list[str]:
    ranked = sorted(found, key=lambda pair: -pair[0].total)
    return [f"{span}\n{'':14}{cause}" for span, cause in ranked[:3]]


def measure(parts: list[str] | None = None, think: bool = True, profile: bool = False) -> Report:
    """Every figure for each part, and the worst of them at the top."""
    known = [*catalog.on_menu(), "console"]
    for part in set(parts or ()) - set(known):
        raise UserError(f"there is no part {part!r}; choose from {', '.join(known)}")
    firmware = Firmware.flashed({SAVE_FILE: tour.save_file()})
    first, *others = [parts] if parts else orders(_ORDERS)
    machine = _toured(firmware, first)
    keys, presses = bytes(machine.keys), machine.presses
    heap_kb = heap.smallest_kb(firmware, keys, max(press.in_use for press in presses) // 1024)
    for other in (bytes(_toured(firmware, order).keys) for order in others):
        while not heap.fits(firmware, other, heap_kb):
            heap_kb += 1
    timed_kb = max(TIMED_KB, heap_kb)
    timeline = _timeline(firmware, keys, timed_kb)
    by_part: dict[str, Report] = {}
    for part in dict.fromkeys(press.part for press in presses):
        timed = _timed(timeline, presses, part)
        deals = [at for at, p in enumerate(presses) if (p.part, p.purpose) == (part, "deal")]
        if deals and "resume_s" not in timed:  # only the power switch leaves a Quest's duel
            span = _resume_after_cut(firmware, keys[: deals[0]], timed_kb)
            timed["resume_s"].append((span, "Continue, on the title"))
        figures = by_part[part] = _figures(timed) | waiting.figures(part)
        figures["in_use_kb"] = max(p.in_use for p in presses if p.part == part) // 1024
        if think and (part in catalog.having("rivals") or part not in tour.all_parts()):
            thinking, replay_s = _thinking(part, timed_kb)
            figures |= thinking | {"resume_s": figures["resume_s"] + replay_s}
        if deals:
            figures["continue_s"] = figures["resume_s"]
            opening_s = min(span.total for span, _ in timed["open_s"]) / 1000
            figures["resume_s"] = max(0.0, figures["resume_s"] - opening_s)
        if profile:
            figures["slowest"] = {key: _slowest(found) for key, found in timed.items()}
    boot_s = timeline.response(0).total / 1000
    booting = _timeline(firmware, b"", timed_kb, "boot.py")
    worst = {
        "heap_kb": heap_kb,
        "first_pixels_s": timeline.first_picture(0).total / 1000,
        "boot_s": boot_s,
        "switch_s": _FIRMWARE_S + booting.whole(0).total / 1000 + boot_s,
    }
    for key in LIMITS:
        if values := [figures[key] for figures in by_part.values() if key in figures]:
            worst[key] = max(values)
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
            lines += [f"{part} {key}", *(f"  {span}" for span in spans)]
    return "\n".join(lines)
