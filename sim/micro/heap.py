"""Finds the smallest heap in which some presses can be played."""

from bisect import bisect_left
from functools import partial

from sim.micro.flashed import BUDGET_KB, CrashError, Firmware


def fits(firmware: Firmware, keys: bytes, heap_kb: int) -> bool:
    try:
        firmware.run(keys, heap_kb)
    except CrashError as error:
        if "MemoryError" not in str(error):
            raise
        return False
    return True


def smallest_kb(firmware: Firmware, keys: bytes, least: int) -> int:
    """The smallest size, from `least` up, that passes along with the next three.

    A heap can fail where a smaller one passed, by the luck of its holes.
    """
    passes = partial(fits, firmware, keys)
    size = bisect_left(range(least + BUDGET_KB // 3), True, least, key=passes)
    passed = 0
    while passed < 4:
        size, passed = (size, passed + 1) if passes(size + passed) else (size + passed + 1, 0)
    return size
