"""Turns the scores into the two files of steps that pocket.device.track plays."""

import struct
from collections.abc import Iterator
from itertools import zip_longest

from sim.art import score
from sim.art.builder import Assets
from sim.art.instruments import INSTRUMENTS, Instrument
from sim.art.score import Note, Score
from sim.errors import UserError

_ENTRY = struct.Struct("<8sHHB3s")  # name, start, steps, blocks in a step, each voice's wave
_INDEX = 1024  # bytes
_EFFECT_STEPS = 24

_REST = bytes((120, 0))  # too high to be played, so synthio spends no time on it
_MUSIC_LEVELS, _EFFECT_LEVELS = (15, 8, 12), (15, 9)  # the highest, of each voice
_BREATH = 0.6  # what is left of a note in its last moment, so that the next is heard to start


def _steps(voice: list[Note], instrument: Instrument, blocks: int, top: int) -> Iterator[bytes]:
    for note in voice:
        if note.pitch is None:
            yield from [_REST] * note.steps
            continue
        shape = [
            instrument.level(half * blocks * score.BLOCK_S / 2) for half in range(2 * note.steps)
        ]
        shape[-1] *= _BREATH
        levels = [max(1, round(top * note.loudness * share)) for share in shape]
        for first, second in zip(levels[::2], levels[1::2], strict=True):
            yield bytes((note.pitch, first << 4 | second))


def _encode(sound: Score, tops: tuple[int, ...], steps: int) -> bytes:
    voices = [
        _steps(voice, instrument, sound.blocks, top)
        for voice, instrument, top in zip(sound.voices, sound.instruments, tops, strict=False)
    ]
    rows = [b"".join(row) for row in zip_longest(*voices, fillvalue=_REST)]
    rows += [b""] * (steps - len(rows))
    return b"".join(row + _REST * (len(tops) - len(row) // 2) for row in rows)


def _file(sounds: list[Score], tops: tuple[int, ...], steps: int = 0) -> bytes:
    """An index, the waves, then each sound's steps."""
    used = [each for each in INSTRUMENTS.values() if any(each in s.instruments for s in sounds)]
    index, body = b"", b"".join(instrument.wave() for instrument in used)
    for sound in sounds:
        name = sound.name.encode()
        if len(name) > 8 or [other.name for other in sounds].count(sound.name) > 1:
            raise UserError(f"the sound {sound.name} needs a name of its own, of up to 8 letters")
        if len(sound.voices) > len(tops) or steps and sound.steps >= steps:
            raise UserError(f"{sound.name} may have {len(tops)} voices and {steps - 1} steps")
        if len(index) == _INDEX or _INDEX + len(body) >= 1 << 16:
            raise UserError(f"there is no room for the sound {sound.name}")
        waves, length = bytes(map(used.index, sound.instruments)), steps or sound.steps
        index += _ENTRY.pack(name.ljust(8), _INDEX + len(body), length, sound.blocks, waves)
        body += _encode(sound, tops, length)
    return index.ljust(_INDEX, b"\0") + body


def build() -> Assets:
    return {
        "music.bin": _file(score.pieces(), _MUSIC_LEVELS),
        "effects.bin": _file(score.effects(), _EFFECT_LEVELS, _EFFECT_STEPS),
    }
