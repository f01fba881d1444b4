def test_settings_act_at_once_and_outlast_a_power_cut(handheld):
    handheld.open("Settings")
    handheld.set("Music", "Off")
    handheld.set("Effects", "Off")
    handheld.set("Brightness", "20%")
    handheld.set("Lights", "Off")
    for _ in range(2):
        assert handheld.display.brightness == 0.2 and not handheld.hardware.amplifier
        handheld.restart()
    handheld.start("duel")
    assert set(handheld.hardware.lights) == {(0, 0, 0)}


def test_the_lights_show_the_turn_and_the_result(handheld):
    handheld.start("duel")
    assert [any(light) for light in handheld.hardware.lights] == [True] + [False] * 4
    handheld.play_out()
    assert all(any(light) for light in handheld.hardware.lights)


def test_speed_shortens_animations_and_a_skips_them(boot):
    times = []
    for speed, skip in (("Slow", False), ("Fast", False), ("Slow", True)):
        handheld = boot()
        handheld.open("Settings")
        handheld.set("Animations", speed)
        handheld.press("B")
        handheld.start("masters")
        handheld.hint()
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
    handheld.start("duel")
    handheld.pause("Save and leave")
    for keys, kept in (("A A", True), ("A B", True), ("A DOWN A A", False)):
        handheld.open("Settings")
        handheld.go_to("Erase saves")
        handheld.press(keys)
        handheld.restart()
        assert handheld.shows("Continue Duel") == kept


def test_the_pause_menu_cannot_erase(handheld):
    handheld.start("duel")
    handheld.pause("Settings")
    assert handheld.shows("Brightness") and not handheld.shows("Erase")
