import numpy as np
import pytest

from sim.simulator.hardware import Track
from sim.simulator.synth import render

RATE = 8000


def sound(notes, envelope=(0, 0, 0, 1, 1)):
    return render(Track(bytes(notes), 100, (20000, -20000), envelope), RATE).astype(int)


def pitch(samples):
    return np.abs(np.fft.rfft(samples)).argmax() * RATE / len(samples)


def test_notes_have_their_pitch_and_length():
    samples = sound([0, 0x90, 69, 64, 50, 0x80, 69, 0, 0, 0x90, 81, 64, 0x81, 0x48, 0x80, 81, 0])
    assert len(samples) == 2.5 * RATE
    assert pitch(samples[: RATE // 2]) == 440
    assert pitch(samples[RATE // 2 :]) == 880


def test_the_envelope_shapes_a_note():
    samples = sound([0, 0x90, 69, 64, 50, 0x80, 69, 0, 50, 0xFF], (0.1, 0.1, 0.2, 1, 0.5))
    levels = [abs(samples[round(time * RATE)]) for time in (0.05, 0.1, 0.4, 0.6, 0.8)]
    assert levels == pytest.approx([5000, 10000, 5000, 2500, 0], abs=5)


@pytest.mark.parametrize("notes", [[], [0x80], [0, 0x90], [0, 0x90, 200, 0], [0, 5, 5, 5]])
def test_a_broken_track_is_silent(notes):
    assert not sound(notes).any()
