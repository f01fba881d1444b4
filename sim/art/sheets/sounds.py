"""Turns sim/art/tunes.txt into the bare MIDI tracks that synthio plays."""

import re
from collections.abc import Iterator
from pathlib import Path

from sim import fields
from sim.art.builder import Assets
from sim.errors import UserError

_SOURCE = Path(__file__).parent.parent / "tunes.txt"
_LONGEST = 500  # bytes; pocket.device.speaker reads no more
_NOTE = re.compile(r"(?:-|([A-G])(#?)(\d))(?::(\d+))?")
_SEMITONES = dict(zip("CDEFGAB", (0, 2, 4, 5, 7, 9, 11)))
_NOTE_OFF, _NOTE_ON = 0x80, 0x90
_END = b"\xff\x2f\x00"
_FADE = 5  # ticks left for the last note's release


def _events(voice: str, step: int) -> Iterator[tuple[int, int, int]]:
    """The tick, status and pitch of each note's start and end."""
    tick = 0
    for word in voice.split():
        note = _NOTE.fullmatch(word)
        if not note:
            raise ValueError(f"{word} is not a note")
        letter, sharp, octave, steps = note.groups()
        length = step * int(steps or 1)
        if letter:
            pitch = 12 * (int(octave) + 1) + _SEMITONES[letter] + len(sharp)
            yield tick, _NOTE_ON, pitch
            yield tick + length, _NOTE_OFF, pitch
        tick += length


def _delay(ticks: int) -> bytes:
    return bytes([ticks] if ticks < 128 else [0x80 | ticks >> 7, ticks & 127])


def track(step: int, voices: list[str]) -> bytes:
    data, now = b"", 0
    for tick, status, pitch in sorted(event for voice in voices for event in _events(voice, step)):
        data += _delay(tick - now) + bytes((status, pitch, 127))
        now = tick
    data += _delay(_FADE) + _END
    if len(data) > _LONGEST:
        raise ValueError(f"the tune takes {len(data)} bytes, and may take {_LONGEST}")
    return data


def build() -> Assets:
    assets: Assets = {}
    for number, line in fields.read(_SOURCE).items():
        try:
            name, step, *voices = line
            assets[f"sounds/{name}.trk"] = track(int(step), voices)
        except ValueError as error:
            raise UserError(f"{_SOURCE.name}, line {number}: {error}") from None
    return assets
