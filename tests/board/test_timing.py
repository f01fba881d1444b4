"""The estimate of board time, on programs whose cost is known."""

import struct

import pytest

from sim.micro.damage import Damage, area
from sim.micro.machine import Machine
from sim.micro.standins import kinds
from sim.micro.timing import Timeline, interpreter_times
from tests.programs import with_console

CANVAS, SPRITE = 1, 2


@pytest.fixture
def damage():
    """A canvas and a 10x10 sprite, both already on the screen."""
    damage = Damage()
    assert show(damage, 0) == 160 * 128 + 100
    return damage


def show(damage, x):
    damage.layer(CANVAS, area(0, 0, 160, 128), CANVAS)
    if x is not None:
        damage.layer(SPRITE, area(x, 0, 10, 10), SPRITE)
    return damage.refresh()


def test_changes_to_a_bitmap_are_redrawn_as_one_rectangle(damage):
    damage.touch(CANVAS, area(0, 0, 1, 1))
    damage.touch(CANVAS, area(99, 49, 1, 1))
    assert [show(damage, 0), show(damage, 0)] == [100 * 50, 0]


@pytest.mark.parametrize(("x", "pixels"), [(0, 0), (3, 130), (50, 200), (155, 150), (None, 100)])
def test_a_layer_that_moves_or_goes(damage, x, pixels):
    assert show(damage, x) == pixels


def test_a_new_colour_redraws_the_layers_that_use_its_palette(damage):
    damage.recolored.add(7)
    damage.layer(CANVAS, area(0, 0, 160, 128), CANVAS, 6)
    damage.layer(SPRITE, area(0, 0, 10, 10), SPRITE, 7)
    assert [damage.refresh(), show(damage, 0)] == [100, 0]


def log(loop, *gaps):
    records = [(0, kinds.LOOP, 1000, loop), *((gap, kinds.POLL, 0, 0) for gap in gaps)]
    return b"".join(struct.pack(kinds.RECORD, *record, 0, 0, 0, 0, 0) for record in records)


def test_each_run_is_scaled_by_its_own_loop_and_interruptions_are_dropped():
    runs = [log(50, 100, 0), log(100, 200, 2), log(50, 4000, 0)]
    assert list(interpreter_times(runs)) == pytest.approx([0, 9600, 96 / 3])


PROGRAM = with_console("""
console.screen.clear()
console.key()
console.screen.text("Hello ▶", 0, 0, 100)
console.screen.fill(0, 0, 100, 20, 1)
console.key()
console.screen.fill(0, 0, 10, 10, 1)
console.saves.put("a", b"1")
console.saves.commit()
console.wait()
import pocket.core.rng
console.screen.fill(0, 0, 20, 10, 1)
console.key()
""")


def test_a_run_is_split_into_what_was_drawn_saved_and_imported(running):
    firmware = running(PROGRAM)
    with Machine(firmware) as machine:
        machine.press("A")
        assert machine.texts == ["Hello ▶"]
        machine.press("A")
    timeline = Timeline([firmware.run(bytes(machine.keys))[0]])
    response = timeline.response(1)
    assert (response.pixels, response.redrawing) == (2000, pytest.approx(7.8, rel=0.01))
    assert (response.writing, response.importing, response.resting) == (0, 0, 7)
    saving, importing = timeline.frames(2)
    assert (saving.pixels, importing.pixels) == (100, 200)
    assert saving.writing == pytest.approx(60 + 18)  # the erase, and the wait for a sound refill
    assert importing.importing > saving.importing == 0


SHOWN_THEN_WAITED = with_console("""
console.key()
console.wait()
console.screen.fill(0, 0, 10, 10, 1)
console.screen.show()
console.screen.fill(0, 100, 20, 10, 1)
console.screen.show()
console.wait()
console.key()
""")


def test_a_frame_of_several_refreshes_is_not_taken_for_thinking(running):
    timeline = Timeline([running(SHOWN_THEN_WAITED).run(b"\1")[0]])
    (frame,) = timeline.frames(1)
    assert frame.pixels == 300 and timeline.kinds[frame.last] == kinds.SLEEP
