from sim.screens.steps import go_to_row, set_option
from tests.pocket.visits import leave, start


def test_settings_act_at_once_and_outlast_a_power_cut(handheld):
    handheld.open("Settings")
    set_option(handheld, "volume", 0)
    set_option(handheld, "brightness", 1)
    set_option(handheld, "lights", 0)
    for _ in range(2):
        assert handheld.display.brightness == 0.2 and not handheld.hardware.amplifier
        handheld.restart()
    start(handheld, "duel")
    assert set(handheld.hardware.lights) == {(0, 0, 0)}


def test_the_lights_show_the_turn_and_the_result(handheld):
    start(handheld, "duel")
    assert [any(light) for light in handheld.hardware.lights] == [True] + [False] * 4
    handheld.play_out()
    assert all(any(light) for light in handheld.hardware.lights)


def test_speed_shortens_animations_and_a_skips_them(boot):
    times = []
    for speed, skip in ((0, False), (2, False), (0, True)):
        handheld = boot()
        handheld.open("Settings")
        set_option(handheld, "speed", speed)
        handheld.press("B")
        start(handheld, "masters")
        handheld.press("SELECT")
        while not handheld.match.moves:
            began = handheld.clock.now
            handheld.tap("A")
            handheld.run(2)
        while skip and len(handheld.match.moves) < 2:
            handheld.tap("A")
            handheld.run(2)
        handheld.settle()
        times.append(handheld.clock.now - began)
    assert times[0] > times[1] and times[0] > times[2]


def test_erasing_asks_first(handheld):
    start(handheld, "duel")
    leave(handheld)
    for keys, kept in (("A A", True), ("A B", True), ("A DOWN A A", False)):
        handheld.open("Settings")
        go_to_row(handheld, "erase")
        handheld.press(keys)
        handheld.restart()
        assert handheld.shows("Continue Duel") == kept


def test_the_pause_menu_cannot_erase(handheld):
    start(handheld, "duel")
    handheld.press("START DOWN DOWN A")
    assert handheld.shows("Brightness") and not handheld.shows("Erase")
