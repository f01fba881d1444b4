"""Looping music in three voices, and effects in two over it."""

from __future__ import annotations

from microcontroller import delay_us
from micropython import const
from supervisor import ticks_ms

from pocket.device.buttons import since
from pocket.device.track import Track

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.device.board import Board

_HIGHEST = const(24)  # semitones
_FADE_RATE = const(10)  # a tenth of a second
_FEED_MS = const(250)
_FRESH_MS = const(6)
_BLOCK_MS = const(36)


class Speaker:
    """Silent, until `voices.connect` has given it the tracks that its board can play."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.effects: Track | None = None
        self.music: Track | None = None
        self._piece = ""
        self._tense = self._due = False
        self._fed = self._refilled = ticks_ms()

    def set_volumes(self, effects: int, music: int) -> None:
        """From 0, off, to 4, at which the five voices together just do not clip."""
        board = self._board
        if board.amplifier:
            board.amplifier.switch_to_output(effects + music > 0)
        if self.effects:  # on a piezo even the faintest level is to be full
            self.effects.fader.scale = effects * (16 if board.piezo else 0.135)
        if self.music:
            self.music.fader.scale = music * 0.1

    def play(self, name: str, semitones: int = 0) -> None:
        """Start an effect, in place of any other."""
        if self.effects:
            self.effects.start(name, min(semitones, _HIGHEST))

    def cue(self, piece: str, tense: bool) -> None:
        """Another piece fades at once. This one starts at the next `feed`, after any loading."""
        if self.music and (piece != self._piece or tense != self._tense):
            if piece != self._piece:
                self.music.fader.rate = _FADE_RATE
            self._piece, self._tense, self._due = piece, tense, True

    def feed(self) -> None:
        """Keep the music supplied. Once in two seconds is often enough."""
        if self.music and self._piece and (self._due or since(self._fed) > _FEED_MS):
            self._fed = ticks_ms()
            self.music.feed()
            if self._due:
                self._due, tense = False, self._tense
                self.music.start(self._piece, tense, tense, not self.music.fader.rate)

    def await_refill(self) -> None:
        """Call this just before the firmware stalls: a stall is unheard if both blocks are full."""
        if self.music and self.music.fader.value > 0.01 and since(self._refilled) > _FRESH_MS:
            clock = self.music.lfos[0]
            phase = clock.phase
            for _ in range(4 * _BLOCK_MS):
                if clock.phase != phase:
                    break
                delay_us(250)
            self._refilled = ticks_ms()
