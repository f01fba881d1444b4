"""Plays the board's sound on this PC, if it has a device for it."""

from array import array
from collections import deque

import numpy as np
import pygame
from numpy.typing import NDArray

from pocket.device.track import SAMPLE_RATE
from sim.simulator.window.quiet import quietly

_RATE = 6 * SAMPLE_RATE  # sound devices want a higher one
_LEAD = np.zeros(_RATE // 20, np.int16)  # of silence, so that a block may come a little late
_BACKLOG = 6  # blocks; older ones are dropped


class Loudspeaker:
    def __init__(self) -> None:
        self.channel: pygame.mixer.Channel | None = None
        self._blocks: deque[NDArray[np.int16]] = deque(maxlen=_BACKLOG)
        self._last = 0
        try:
            with quietly():
                pygame.mixer.init(_RATE, -16, 1, 512, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        self.channel = pygame.mixer.Channel(0)

    def hear(self, samples: "array[int]", rate: int) -> None:
        """On the board's thread."""
        places = np.arange(len(samples) * _RATE // rate) * rate / _RATE
        smooth = np.interp(places, range(len(samples) + 1), [self._last, *samples])
        self._blocks.append(smooth.astype(np.int16))
        self._last = samples[-1]

    def update(self) -> None:
        """On the window's. A channel queues one sound, so all that has come goes into one."""
        if self.channel and self._blocks and not self.channel.get_queue():
            blocks = [] if self.channel.get_busy() else [_LEAD]
            blocks += [self._blocks.popleft() for _ in range(len(self._blocks))]
            self.channel.queue(pygame.mixer.Sound(buffer=np.concatenate(blocks).tobytes()))
