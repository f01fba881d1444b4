"""What the voices sound like: a wave, and how a note dies away."""

from dataclasses import dataclass
from random import Random

import numpy as np

WAVE = 64  # samples


@dataclass(frozen=True)
class Instrument:
    """The sample rate is low, so those that play high have few harmonics."""

    harmonics: tuple[float, ...]  # the strength of each; with none, noise
    half_life: float  # in seconds, of the way down to
    sustain: float  # this share of the first level

    def wave(self) -> bytes:
        """Schroeder's phases keep the peak low, and so let the wave be loud."""
        turn, count = np.arange(WAVE) * 2 * np.pi / WAVE, len(self.harmonics)
        wave = np.zeros(WAVE) if count else np.array(Random(1).sample(range(WAVE), WAVE), float)
        for number, strength in enumerate(self.harmonics, 1):
            wave += strength * np.sin(number * turn - np.pi * number * (number - 1) / count)
        wave -= wave.mean()
        return bytes(np.round(wave / np.abs(wave).max() * 32767).astype("<i2"))

    def level(self, seconds: float) -> float:
        return float(self.sustain + (1 - self.sustain) * 0.5 ** (seconds / self.half_life))


INSTRUMENTS = {
    "flute": Instrument((1, 0.3, 0.06), 0.35, 0.55),
    "reed": Instrument((1, 0.08, 0.4), 0.25, 0.6),
    "horn": Instrument((1, 0.7, 0.3), 0.2, 0.55),
    "bell": Instrument((1, 0.45), 0.3, 0.08),
    "harp": Instrument((1, 0.5, 0.25, 0.12), 0.16, 0.1),
    "lute": Instrument((1, 0.7, 0.55, 0.35, 0.2), 0.09, 0.05),
    "strings": Instrument((1, 0.5, 0.33, 0.25, 0.15), 0.5, 0.7),
    # A tiny speaker has no low notes, so the ear must infer a bass from its harmonics.
    "bass": Instrument((0.8, 1, 0.9, 0.8, 0.6, 0.45, 0.3, 0.2), 0.3, 0.35),
    "pluck": Instrument((0.8, 1, 0.9, 0.8, 0.6, 0.45, 0.3, 0.2), 0.11, 0.1),
    "noise": Instrument((), 0.07, 0.05),
    "wind": Instrument((), 0.5, 0.6),
}
