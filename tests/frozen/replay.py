"""Replays a recording of release 1.0.0, and notes what a player could observe after each press.

A recording's first line is the board, the seed and any save to start from. Each other line is

    button | picture's hash | sounds | the saved sections that changed, with their hashes

RESTART is the power switch. A picture of "-" is a home screen, which may look different.
Run as a script, this saves a picture: `python replay.py RECORDING PRESSES PICTURE.png`.
"""

import struct
import sys
import zlib
from pathlib import Path

from sim import BOARD_TREE
from sim.simulator.headless import Headless

SAVES = Path(__file__).parents[1] / "data" / "saves"
_SLOT = 4096
_HEADER = 20


def digest(data):
    return f"{zlib.crc32(data):08x}"


def saved_sections(ring):
    """The newest record in a save file, read without the board's code."""
    slots = [ring[start : start + _SLOT] for start in range(_SLOT, len(ring), 2 * _SLOT)]
    record = max(slots, key=lambda slot: struct.unpack_from("<I", slot, 12))
    sections, start = {}, _HEADER
    while start < struct.unpack_from("<H", record, 10)[0]:
        size, length = struct.unpack_from("<HB", record, start)
        body = record[start + 3 : start + size]
        sections[body[:length].decode()] = body[length:]
        start += size
    return sections


class Observed(Headless):
    def __init__(self, board, seed, save=None):
        super().__init__(board=board, seed=int(seed))
        if save:
            ring = bytes(_SLOT) + (SAVES / save).read_bytes()
            self.storage.save_file = ring.ljust(len(self.storage.save_file), b"\0")
        self.sections = saved_sections(self.storage.save_file)
        tracks = (BOARD_TREE / "assets" / "sounds").glob("*.trk")
        names = {path.read_bytes(): path.stem for path in tracks}
        self.heard = []
        self.hardware.on_track = lambda track: track and self.heard.append(names[track.notes])

    def step(self, button):
        self.heard.clear()
        if button == "RESTART":
            Headless.restart(self)
        else:
            Headless.press(self, button)
        before, self.sections = self.sections, saved_sections(self.storage.save_file)
        changes = [
            f"{name}:{digest(self.sections.get(name, b''))}"
            for name in sorted({*before, *self.sections})
            if before.get(name) != self.sections.get(name)
        ]
        return {
            "picture": digest(self.picture().tobytes()),
            "sounds": " ".join(name for name in self.heard if name != "move"),
            "saves": " ".join(changes),
        }


def read(path):
    head, *lines = Path(path).read_text().splitlines()
    return head.split(), [[field.strip() for field in line.split("|")] for line in lines]


if __name__ == "__main__":
    head, steps = read(sys.argv[1])
    with Observed(*head) as handheld:
        for button, *_ in steps[: int(sys.argv[2])]:
            handheld.step(button)
        handheld.screenshot(sys.argv[3])
