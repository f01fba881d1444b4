"""Sound keeps clear of what would make it buzz, and the simulator's check of that can fail."""

import pytest

from sim.simulator.headless import Headless
from sim.simulator.overlaps import Overlaps
from tests.programs import with_console

PROGRAM = with_console("""
from pocket.loading import unloading
console.key()
{sabotage}
console.sound("win")
console.show()
{deed}
console.key()
""")
WRITE = "console.saves.put('x', b'1'); console.saves.commit()"
REDRAW = "console.screen.fill(0, 0, 160, 100, 1)"


def overlaps(version, deed, sabotage="", keys="A"):
    handheld = Headless(program=PROGRAM.format(deed=deed, sabotage=sabotage))
    handheld.version = version
    watcher = Overlaps(handheld)
    with handheld:
        handheld.press(keys)
    assert not handheld.errors and handheld.probe.sounds == ["win"]
    return watcher.found


@pytest.mark.parametrize("version", [(9, 0, 5), (9, 2, 9), (10, 2, 1)])
def test_a_tune_stops_for_a_flash_write(version):
    assert not overlaps(version, WRITE)
    sabotage = "console.saves.before_write = lambda: None"
    assert overlaps(version, WRITE, sabotage) == ["win plays during a flash write"]


def test_a_tune_stops_before_code_is_loaded():
    load = "from pocket.home import names"
    assert not overlaps((10, 2, 1), f"with unloading(console): {load}")
    assert not overlaps((10, 2, 1), f"console.key(); {load}", keys="A A")
    assert "win plays during the import of pocket.home.names" in overlaps((10, 2, 1), load)


def test_on_version_9_a_tune_stops_for_a_long_redraw():
    assert not overlaps((9, 2, 9), REDRAW)
    assert "redraw" in overlaps((9, 2, 9), REDRAW, "console.screen.before_long_redraw = None")[0]


def test_on_version_10_a_tune_plays_through_a_long_redraw(boot):
    handheld = boot(program=PROGRAM.format(deed=REDRAW, sabotage=""))
    tracks = []
    handheld.hardware.on_track = tracks.append
    handheld.press("A")
    assert tracks[-1] is not None


def test_firmware_with_the_older_bitmap_layout_draws_the_same_title():
    pictures = []
    for version in ((9, 0, 5), (10, 2, 1)):
        handheld = Headless()
        handheld.version = version
        with handheld:
            pictures.append(handheld.picture().tobytes())
    assert pictures[0] == pictures[1]
