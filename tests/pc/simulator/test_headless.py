import sys

import pytest

import pocket.core.match
from sim.install.tree import fresh_files, lay_out, program_files
from sim.simulator import headless
from sim.simulator.headless import StuckError
from tests.programs import with_console

SCREEN = with_console("screen = console.screen\n")
ECHO = SCREEN + "while True:\n    print(console.key(), end='')"


def drawn(boot, lines):
    return boot(program=f"{SCREEN}screen.clear()\n{lines}\nconsole.key()")


@pytest.mark.parametrize("board", ["pygamer", "pybadge"])
def test_every_press_arrives_once(boot, board):
    handheld = boot(board=board, program=ECHO)
    handheld.press("B A START SELECT RIGHT DOWN UP LEFT LEFT 30 a+b UP+A")
    assert "".join(handheld.serial[:11]) == "01234567710"
    assert sorted(handheld.serial[11:]) == ["1", "6"]


@pytest.mark.parametrize("board", ["pygamer", "pybadge"])
def test_a_held_direction_repeats_across_the_wrap_of_the_ticks(boot, board):
    def repeats(wrap):
        handheld = boot(board=board, program=ECHO)
        if wrap:
            handheld.run(30 * 50)
            handheld.press("A")
            assert handheld.clock.skip_to_wrap(500)
        before = handheld.clock.ticks_ms()
        handheld.hardware.set_button("DOWN", True)
        handheld.run(30)
        assert (handheld.clock.ticks_ms() < before) == wrap
        return handheld.serial.count("5")

    assert repeats(True) == repeats(False) > 4


def test_a_number_is_thirtieths_of_a_second(handheld):
    before = handheld.clock.seconds()
    handheld.press("60")
    assert handheld.clock.seconds() - before == pytest.approx(2, abs=0.01)


def test_a_seed_fixes_all_chance(boot):
    program = "import os; print(os.urandom(8))"
    first, again, other = (boot(seed=seed, program=program).serial for seed in (1, 1, 2))
    assert first == again != other


def test_drawing_every_frame_gives_the_same_pictures_as_drawing_on_request(boot):
    eager, lazy = boot(), boot()
    eager.on_refresh = eager.image
    for script in ("A", "A B A", "SELECT", "A A", "DOWN A RIGHT", "B", "START", "DOWN A", "B B"):
        eager.press(script)
        lazy.press(script)
        lazy.display._core.full_refresh = True
        assert eager.image() == lazy.image()


def test_boards_share_nothing_with_each_other_or_the_tests(boot):
    first, second = boot(), boot()
    title = second.image()
    first.open("Settings")
    assert second.image() == title != first.image()
    assert first.modules["pocket.draw.screen"] is not second.modules["pocket.draw.screen"]
    first.press("B")
    first.power_off()
    assert sys.modules["pocket.core.match"] is pocket.core.match and pocket.core.match.Match
    second.press("A")
    assert second.at_menu


def test_saves_outlast_the_power_and_the_process(boot, tmp_path):
    handheld = boot(tmp_path / "saves")
    handheld.open("Settings")
    handheld.go_to("Brightness")
    handheld.press("LEFT")
    brightness = handheld.display.brightness
    assert brightness != boot().display.brightness
    handheld.restart()
    assert handheld.display.brightness == brightness
    handheld.power_off()
    assert boot(tmp_path / "saves").display.brightness == brightness


def test_a_flashed_tree_uses_only_its_own_libraries(boot, tmp_path):
    tree = tmp_path / "drive"
    tree.mkdir()
    lay_out(tree)
    handheld = boot(tree=tree)
    handheld.press("A")
    assert "Masters" in handheld.texts
    assert handheld.modules["pocket"].__path__[0].startswith(str(tree))
    (tree / "lib" / "adafruit_display_text" / "label.py").unlink()
    handheld.restart()
    assert "no module named 'adafruit_display_text.label'" in handheld.errors.pop()


def test_bytecode_runs_as_its_source_unless_it_is_not_ours(boot, tmp_path):
    for name, data in fresh_files(program_files()).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    (tmp_path / "games/mine").mkdir()
    (tmp_path / "games/mine/main.py").write_text(
        "from pocket.ui.dialogs import say\ndef run(console, resume): say(console, 'Hello')"
    )
    handheld = boot(tree=tmp_path)
    handheld.open("Mine")
    handheld.expect("Hello")
    handheld.press("A")
    assert handheld.at_menu
    with (tmp_path / "games/duel/rules.mpy").open("ab") as file:
        file.write(b"changed")
    handheld.open("Duel")
    assert "no source for" in handheld.errors.pop()


def test_a_long_run_keeps_only_its_latest_prints_and_sounds(boot):
    handheld = drawn(boot, "for n in range(1500): print(n); console.speaker.play('back')")
    assert len(handheld.serial) == len(handheld.probe.sounds) == 1000
    assert handheld.serial[-1] == "1499\n"


def test_modules_know_their_place_on_the_drive(boot):
    names = "games, games.wars.rules, pocket.core.rng, adafruit_ticks"
    handheld = boot(program=f"import {names}\nprint(*(m.__file__ for m in ({names})))")
    assert handheld.serial[0].split() == [
        "games/__init__.py",
        "games/wars/rules.py",
        "/lib/pocket/core/rng.py",
        "/lib/adafruit_ticks.py",
    ]


def test_an_error_that_the_error_screen_catches_is_recorded(handheld):
    handheld.missing.add("assets/settings.txt")
    handheld.open("Settings")
    assert handheld.shows("Something went wrong")
    assert "No such file/directory: /assets/settings.txt" in handheld.errors.pop()


def test_when_code_py_ends_the_screen_shows_what_it_printed(boot):
    handheld = boot(program="print('one\\ntwo\\nthree')")
    assert not handheld.running
    assert handheld.image() != boot(program="").image()
    assert handheld.image().getbbox()[3] > 30


def test_a_board_that_never_wants_input_is_reported(boot, monkeypatch):
    monkeypatch.setattr(headless, "_PATIENCE_S", 5)
    with pytest.raises(StuckError, match="never wants input"):
        boot(program=SCREEN + "while True: console.wait()")


def test_lights_and_battery(boot):
    handheld = drawn(boot, "console.glow(6, 0b00010); print(console.battery())")
    assert handheld.hardware.lights == [(0, 0, 0), (14, 4, 3), *[(0, 0, 0)] * 3]
    handheld.hardware.battery_volts = 3.6
    handheld.restart()
    assert handheld.serial == ["4\n", "1\n"]


def test_texts_are_those_that_can_still_be_read(boot):
    handheld = drawn(
        boot,
        """
screen.text("Covered", 0, 0, 160)
screen.fill(0, 0, 160, 9, 4)
screen.text("Score 1", 0, 10, 160)
screen.text("Score 10", 0, 10, 160)
screen.paragraph("These words take two lines", 0, 30, 80, 2)
""",
    )
    assert handheld.texts == ["Score 10", "These words take", "two lines"]
    assert handheld.shows("take two") and not handheld.shows("Covered")


LABEL = """
from adafruit_display_text.label import Label
from pocket.home.widgets import LabelFont
screen.root.append(Label(LabelFont(screen.font), text={!r}, x={}, y=20))
"""


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        ("screen.text('Too wide', 0, 0, 20)", "pixels and has 20"),
        ("screen.paragraph('One¶Two', 0, 0, 100, 1)", "needs 2 lines and has 1"),
        ("screen.text('Edge', 150, 0, 100)", "runs off the screen"),
        ("screen.text('Low', 0, 122, 100)", "runs off the screen"),
        ("screen.text('Café', 0, 0, 100)", "'é', which is not in the font"),
        (LABEL.format("Edge", 150), "runs off the screen"),
        (LABEL.format("Café", 0), "not in the font"),
    ],
)
def test_misfits(boot, lines, fault):
    misfits = drawn(boot, lines).misfits
    assert fault in misfits.pop()
    assert not misfits
