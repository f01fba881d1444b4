"""A sequencer that needs no Python to keep time: synthio's LFOs step through tables of notes.

docs/developing/sound.md has the design, and the format of the files.
"""

from __future__ import annotations

import struct

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from synthio import LFO, Synthesizer

SAMPLE_RATE = const(7200)  # so that the two blocks of 256 samples outlast a flash erase

# A voice's table is its wave, a pitch for each step, and two levels for each.
PITCHES = const(64)
STEPS = const(24)
LEVELS = const(PITCHES + STEPS + 1)  # an LFO that plays once never reaches its last value
VOICE = const(LEVELS + 2 * STEPS + 1)

_BLOCK = const(256)  # samples
_PAGE = const(128)  # bytes of the index, read at a time
_INDEX = const(1024)
_NAME = const(8)
_WAVES = const(_NAME + 5)  # in an entry of the index


class Track:
    """Plays the sounds of one file. An effect fits the tables; for music they are a ring."""

    def __init__(
        self, synth: Synthesizer, file: BinaryIO, tables: memoryview, lfos: list[LFO]
    ) -> None:
        """The LFOs are each voice's pitch and level, and last the fader that scales the levels."""
        self._synth = synth
        self._file = file
        self._tables = tables
        self.lfos = lfos
        self.fader = lfos[-1]
        self._first = self._length = self._next = self._slot = 0

    def start(self, name: str, semitones: int, hurry: bool = False, go_on: bool = False) -> None:
        """With `hurry` each step is a block shorter. With `go_on` it keeps its place."""
        file, key, fader = self._file, f"{name:8}".encode(), self.fader
        file.seek(0)
        while (entry := (page := file.read(_PAGE)).find(key)) < 0:
            if not page or file.tell() >= _INDEX:
                raise ValueError("no sound " + name)
        self._first, self._length, blocks = struct.unpack_from("<HHB", page, entry + _NAME)
        volume = fader.scale
        fader.scale = fader.rate = self._slot = 0  # it is playing all the while
        for voice in range(len(self._tables) // VOICE):
            file.seek(_INDEX + 2 * PITCHES * page[entry + _WAVES + voice])
            file.readinto(self._tables[voice * VOICE :][:PITCHES])  # type: ignore[attr-defined]
        self._next = self._next - STEPS if go_on else 0
        self._read_steps(STEPS)
        turn = (blocks - hurry) * STEPS
        for index in range(len(self.lfos) - 1):
            lfo = self.lfos[index]
            lfo.rate = SAMPLE_RATE / _BLOCK / turn
            lfo.phase_offset = -0.7 / turn  # no block then falls on the edge between two values
            lfo.offset = 0 if index % 2 else semitones / 12
        self._synth.change(retrigger=self.lfos)
        fader.scale = volume

    def feed(self) -> None:
        """Replace the steps of the ring that have been played. If it is late, they repeat."""
        if self._length:
            self._read_steps((int(self.lfos[0].phase * STEPS) - self._slot) % STEPS)

    def _read_steps(self, count: int) -> None:
        """Each voice has a byte of pitch, and one with the levels of the step's two halves."""
        tables = self._tables
        size = 2 * len(tables) // VOICE
        for _ in range(count):
            self._next %= self._length
            self._file.seek(self._first + self._next * size)
            step = self._file.read(size)
            pitch, level = PITCHES + self._slot, LEVELS + 2 * self._slot
            for at in range(0, len(step) - 1, 2):
                tables[pitch] = step[at]
                tables[level] = step[at + 1] >> 4 << 11
                tables[level + 1] = (step[at + 1] & 15) << 11
                pitch += VOICE
                level += VOICE
            self._next += 1
            self._slot = (self._slot + 1) % STEPS
