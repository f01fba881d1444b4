"""The tour in the simulator, made once, for other handhelds to follow."""

import zlib
from functools import cache
from random import Random

from sim.driver.tour import all_parts
from sim.screens.camera import Camera, photograph
from sim.simulator.reach import unreached


class Recorder(Camera):
    """Keeps all that another handheld needs to do the same, and each screen."""

    def __init__(self):
        super().__init__()
        twin = Random()
        twin.setstate(self.random.getstate())
        self.chance = twin.randbytes(4096)
        self.keys, self.screens = [], []

    def power_on(self):
        super().power_on()
        self.screens.append(zlib.compress(self.picture(), 1))

    def press(self, keys, purpose=""):
        for key in keys.split():
            super().press(key, purpose)
            if self.route != "trouble":  # which only the simulator can bring about
                self.keys.append(key)
                self.screens.append(zlib.compress(self.picture(), 1))


@cache
def tour():
    recorders = {part: Recorder() for part in all_parts()}
    with unreached() as functions:
        trips = [photograph(part, recorder) for part, recorder in recorders.items()]
    shots = [shot for shots, _ in trips for shot in shots]
    return shots, [fault for _, faults in trips for fault in faults], functions, recorders
