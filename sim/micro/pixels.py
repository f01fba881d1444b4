"""The screens that the installed bytecode draws on MicroPython."""

from collections.abc import Iterable, Iterator

import numpy as np

from sim.micro.flashed import ROOMY_KB, Firmware, Flash
from sim.micro.machine import KEYS
from sim.simulator.display import HEIGHT, RGB, WIDTH, Picture


def screens(firmware: Firmware, keys: Iterable[str], chance: bytes) -> Iterator[Picture]:
    """After power-on, and after each key. `chance` is all that `os.urandom` is to give."""
    flash = Flash(firmware.image, firmware.files)
    with flash.folder:
        (flash.path / "chance.bin").write_bytes(chance)
        flash.run("code.py", ROOMY_KB * 1024, 0, bytes(map(KEYS.index, keys)), "standins.replay")
        pixels = np.fromfile(flash.path / "screens.bin", "<u2")
    return (RGB[screen] for screen in pixels.reshape(-1, HEIGHT, WIDTH))
