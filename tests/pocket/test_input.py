import pytest

from tests.programs import with_console

LOG_KEYS = with_console("""
while True:
    print(console.key())
""")
A, B, RIGHT, DOWN = "1", "0", "4", "5"


def presses(handheld):
    return "".join(handheld.serial).split()


@pytest.mark.parametrize("board", ["pygamer", "pybadge"])
def test_a_held_direction_repeats_after_a_delay_and_a_held_button_does_not(boot, board):
    handheld = boot(board=board, program=LOG_KEYS)
    handheld.hardware.set_button("A", True)
    handheld.run(30)
    handheld.hardware.set_button("DOWN", True)
    handheld.run(9)
    assert presses(handheld) == [A, DOWN]
    handheld.run(21)
    handheld.hardware.set_button("DOWN", False)
    handheld.run(30)
    assert presses(handheld) == [A] + [DOWN] * 7


def test_two_buttons_at_once_both_arrive(boot):
    handheld = boot(program=LOG_KEYS)
    handheld.press("A+B RIGHT")
    assert sorted(presses(handheld)) == [B, A, RIGHT]


def test_the_stick_has_a_dead_zone_and_hysteresis(boot):
    handheld = boot(program=LOG_KEYS)
    for lean in (0.3, 0.5, 0.6, 0.45, 0.6, 0.45, 0.6):
        handheld.hardware.tilt = (lean, 0.1)
        handheld.run(1)
    assert presses(handheld) == [RIGHT]
    for lean in (0.2, 0.6):
        handheld.hardware.tilt = (lean, 0.1)
        handheld.run(1)
    assert presses(handheld) == [RIGHT, RIGHT]


def test_an_idle_screen_dims_and_the_next_press_only_wakes_it(boot):
    handheld = boot(program=LOG_KEYS)
    bright = handheld.display.brightness
    handheld.run(30 * 58)
    assert handheld.display.brightness == bright
    handheld.run(30 * 12)  # past the first wrap of the tick counter, too
    assert handheld.display.brightness < bright / 4
    handheld.press("A B")
    assert (handheld.display.brightness, presses(handheld)) == (bright, [B])
