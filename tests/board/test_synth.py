"""The synthesizer that the stand-ins and the simulator share."""

import subprocess
import sys

from sim import BOARD_TREE

SCRIPT = """
from standins.synth import LFO, Note, Playback, Synthesizer
synth = Synthesizer(sample_rate=7200)
bend = LFO((69, 81), rate=5, scale=32768 / 12, interpolate=False)
synth.press(Note(8.1758, bend=bend, amplitude=LFO((32767, 0), once=True), waveform=None))
Playback(synth, 0).run_to(0.25, lambda samples, rate: print(rate, list(samples)))
"""


def test_a_host_on_micropython_hears_what_the_simulator_does(micropython):
    there, here = (
        subprocess.check_output([python, "-c", SCRIPT], cwd=BOARD_TREE / "sim/micro").splitlines()
        for python in ("micropython", sys.executable)
    )
    assert there == here and len(set(here)) == 7
