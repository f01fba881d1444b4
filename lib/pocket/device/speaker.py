"""Effects and tunes. synthio plays them in the background, so they never hold up play."""

from __future__ import annotations

from array import array

import synthio
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.device.board import Board

_TICKS_A_SECOND = const(100)
_LONGEST = const(500)  # bytes of a track
_WAVE = (0, 5, 7, 6, 4, 4, 3, 1, 0, -1, -3, -4, -4, -6, -7, -5)  # softer than a square


class Speaker:
    def __init__(self, board: Board) -> None:
        self._output = board.audio
        self._amplifier = board.amplifier
        self._volume = 0
        self._envelope = synthio.Envelope(
            attack_time=0.004, decay_time=0.12, sustain_level=0.5, release_time=0.04
        )
        self._wave = array("h", _WAVE)

    def set_volume(self, volume: int) -> None:
        """From 0, off, to 4."""
        self._volume = volume
        if self._amplifier:
            self._amplifier.switch_to_output(volume > 0)
        for index, sample in enumerate(_WAVE):
            self._wave[index] = sample * 280 * volume * volume

    def stop(self) -> None:
        if self._output:
            self._output.stop()

    def play(self, name: str) -> None:
        """Start assets/sounds/<name>.trk, in place of whatever is playing."""
        if not (self._output and self._volume):
            return
        self.stop()
        try:
            with open(f"assets/sounds/{name}.trk", "rb") as file:
                notes = file.read(_LONGEST)
            self._output.play(
                synthio.MidiTrack(
                    notes, _TICKS_A_SECOND, waveform=self._wave, envelope=self._envelope
                )
            )
        except MemoryError:
            pass  # a missed sound is no reason to stop a game
