"""What the speaker's own code makes of a piece or an effect, as samples."""

from array import array

from sim.simulator.headless import Headless

_PROGRAM = """
from pocket.console import EFFECTS, MUSIC
from pocket.startup import power_on
console = power_on()
console.settings[EFFECTS] = console.settings[MUSIC] = 4
console.apply_settings()
console.key()
{start}
while True:
    console.wait()
"""


def record(start: str, blocks: int, board: str = "pygamer") -> tuple["array[int]", int]:
    """The first blocks after some lines of board code, at the loudest, and their sample rate."""
    heard: list[tuple[array[int], int]] = []
    with Headless(board=board, program=_PROGRAM.format(start=start)) as handheld:
        handheld.tap("DOWN")
        handheld.on_refresh = lambda: setattr(
            handheld.hardware, "on_sound", lambda *block: heard.append(block)
        )
        handheld.run_until(lambda: len(heard) >= blocks)
    if handheld.errors:
        raise RuntimeError(handheld.errors[0])
    return array("h", b"".join(samples for samples, _ in heard[:blocks])), heard[0][1]
