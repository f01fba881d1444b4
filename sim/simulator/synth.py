"""Turns a synthio.MidiTrack into samples."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from sim.simulator.hardware import Track

_NOTE_OFF, _NOTE_ON = 8, 9
_DATA_BYTES = {8: 2, 9: 2, 10: 2, 11: 2, 12: 1, 13: 1, 14: 2}  # any other event ends the track


def _events(data: bytes) -> Iterator[tuple[int, int, int]]:
    """Each event's tick, kind and first data byte. As on the board, there is no running status."""
    stream = iter(data)
    tick = delay = 0
    for byte in stream:
        delay = delay << 7 | byte & 0x7F
        if byte & 0x80:
            continue
        tick, delay = tick + delay, 0
        kind = next(stream, 0) >> 4
        values = [next(stream, 0xFF) for _ in range(_DATA_BYTES.get(kind, 0))]
        if not values or max(values) > 0x7F:
            yield tick, 0, 0
            return
        yield tick, kind, values[0]


def seconds(track: Track) -> float:
    return max((tick for tick, _, _ in _events(track.notes)), default=0) / track.tempo


def render(track: Track, rate: int) -> NDArray[np.int16]:
    """The sound stops at the last event, even if a note is still dying away."""
    events = [(tick * rate // track.tempo, kind, note) for tick, kind, note in _events(track.notes)]
    length = events[-1][0] if events else 0
    attack, decay, release, peak, sustain = track.envelope
    wave = np.array(track.waveform)
    mix = np.zeros(length)
    for index, (start, kind, note) in enumerate(events):
        if kind != _NOTE_ON:
            continue
        ends = (at for at, *event in events[index:] if event == [_NOTE_OFF, note])
        held = (next(ends, length) - start) / rate
        time = np.arange(min(length - start, round((held + release) * rate))) / rate
        level = np.interp(np.minimum(time, held), (0, attack, attack + decay), (0, 1, sustain))
        if release:
            level *= np.clip(1 - (time - held) / release, 0, 1)
        phase = time * 440 * 2 ** ((note - 69) / 12) % 1
        mix[start : start + len(time)] += wave[(phase * len(wave)).astype(int)] * level * peak / 2
    return np.clip(mix, -32768, 32767).astype(np.int16)
