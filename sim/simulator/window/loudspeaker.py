"""Plays the board's sound on this PC, if it has a device for it."""

from functools import lru_cache

import numpy as np
import pygame

from sim.simulator.hardware import Track
from sim.simulator.synth import render
from sim.simulator.window.quiet import quietly

_RATE = 44100


class Loudspeaker:
    def __init__(self) -> None:
        self._sound = lru_cache(64)(self._make_sound)
        self.channel: pygame.mixer.Channel | None = None
        try:
            with quietly():
                pygame.mixer.init(_RATE, -16, 1, 512, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        self.channel = pygame.mixer.Channel(0)

    def play(self, track: Track | None) -> None:
        """Replace what is playing; None is silence."""
        if self.channel and track:
            self.channel.play(self._sound(track))
        elif self.channel:
            self.channel.stop()

    def _make_sound(self, track: Track) -> pygame.mixer.Sound:
        return pygame.mixer.Sound(buffer=np.pad(render(track, _RATE), (0, 1)).tobytes())
