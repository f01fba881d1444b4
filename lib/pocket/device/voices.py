"""Wires the synthesizer, once, at power-on. Sound then asks for no more memory."""

from __future__ import annotations

from array import array

from synthio import LFO, Note, Synthesizer

from pocket.device.track import LEVELS, PITCHES, SAMPLE_RATE, VOICE, Track

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.device.board import Board
    from pocket.device.speaker import Speaker

_NOTE_0 = 8.1758  # Hz; pitches are MIDI's
_SEMITONES = 32768 / 12  # a bend is in octaves
_MUTE = 10  # octaves up, where synthio spends no time on a voice that has yet to start


def connect(speaker: Speaker, board: Board) -> None:
    """The output is never stopped, as each start would click."""
    if board.audio:
        synth = Synthesizer(sample_rate=SAMPLE_RATE, channel_count=board.channels)
        speaker.effects = _track(synth, "effects", 2, True, board.piezo)
        if not board.piezo:  # which is heard only at full swing, and so with one voice
            speaker.music = _track(synth, "music", 3, False, False)
        board.audio.play(synth)  # type: ignore[arg-type]


def _track(synth: Synthesizer, name: str, voices: int, once: bool, piezo: bool) -> Track:
    """Each voice is a Note that stays pressed, with one LFO for its pitch and one for its level."""
    tables = memoryview(array("h", bytes(2 * VOICE * voices)))
    fader = LFO(array("h", (32767, 0)), rate=0, scale=0, once=True)
    lfos: list[LFO] = []
    for start in range(0, len(tables), VOICE):
        voice = tables[start:]
        if not (piezo and start):  # a Note has half of the full swing, so there two play the first
            pitches, levels = voice[PITCHES : LEVELS - 1 + once], voice[LEVELS : VOICE - 1 + once]
            lfos.append(LFO(pitches, scale=_SEMITONES, offset=_MUTE, once=once, interpolate=False))
            lfos.append(LFO(levels, scale=fader, once=once, interpolate=False))
        wave = None if piezo else voice[:PITCHES]  # None is a square
        synth.press(Note(frequency=_NOTE_0, bend=lfos[-2], amplitude=lfos[-1], waveform=wave))
    return Track(synth, open(f"assets/{name}.bin", "rb"), tables, lfos + [fader])
