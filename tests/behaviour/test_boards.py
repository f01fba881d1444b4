"""Boards that are not a PyGamer: the PicoSystem, and one that only the manual knows."""

import ast
import re
from dataclasses import replace

import numpy as np
import pytest

from sim import BOARD_TREE
from sim.art import lettering
from sim.install.tree import fresh_files, program_files
from sim.simulator.headless import Headless
from sim.simulator.models import MODELS, Model
from sim.storage.chip import RP2040
from tests.programs import with_console

LANTERN = Model(
    "lantern",
    (320, 240),
    RP2040,
    switches={
        f"D{pin}": name
        for pin, name in enumerate(["UP", "DOWN", "LEFT", "RIGHT", "A", "B", "START"])
    },
    lacks=("analogio", "audioio", "audiopwmio", "neopixel_write", "pwmio"),
)


@pytest.fixture(scope="module")
def drive(tmp_path_factory):
    """Flashed, and then given the manual's board file."""
    folder = tmp_path_factory.mktemp("drive")
    page = (BOARD_TREE / "docs/developing/add-a-board.md").read_text(encoding="utf-8")
    board_file = re.search("```python\n(.*?)```", page, re.S)[1].encode()
    files = fresh_files(program_files()) | {"lib/pocket/device/boards/lantern.py": board_file}
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def is_written(handheld, words):
    """Whether the screen has these very glyphs anywhere, in any one colour."""
    colors = handheld.picture() @ (1 << 16, 1 << 8, 1)
    full_height, width = colors.shape
    height = min(full_height, width * 128 // 160)
    rows = (full_height - height) // 2 - (-np.arange(128) * height // 128)
    unenlarged = colors[rows][:, -(-np.arange(160) * width // 160)]
    ink = lettering.text(words).pixels[:7] != 0
    places = np.lib.stride_tricks.sliding_window_view(unenlarged, ink.shape)
    color = places[..., ink][..., :1]
    same = (places[..., ink] == color).all(-1) & (places[..., ~ink] != color).all(-1)
    return same.any()


def test_a_dropped_file_makes_a_board_with_seven_buttons_and_no_sound_play(boot, drive):
    lantern = boot(board=LANTERN, tree=drive)
    assert lantern.image().size == (320, 240)
    assert lantern.picture().any(axis=2).all()
    lantern.open("Settings")
    assert lantern.shows("Animations")
    assert not any(map(lantern.shows, ("Music", "Effects", "Brightness", "Lights")))
    lantern.press("B")
    lantern.start("Wars")
    assert is_written(lantern, "Hold C Hint")
    lantern.play_move()
    assert lantern.match.hints == 1
    lantern.pause("Resume")
    moves = bytes(lantern.match.moves)
    lantern.restart()
    lantern.open("Continue")
    assert bytes(lantern.match.moves) == moves != b""
    lantern.play_out()


def test_a_screen_that_cannot_dim_swallows_no_press(boot, drive):
    lantern = boot(board=LANTERN, tree=drive)
    lantern.clock.advance(61)
    lantern.press("1 A")
    assert lantern.at_menu


def test_quick_taps_of_the_shared_button_all_count(boot, drive):
    program = with_console("while True: print(console.key())")
    lantern = boot(board=LANTERN, tree=drive, program=program)
    for pressed in (True, False, True, False):
        lantern.hardware.set_button("START", pressed)
    lantern.press("1 SELECT A")
    assert "".join(lantern.serial).split() == ["2", "2", "3", "1"]


@pytest.mark.parametrize("screen", [(240, 240), (320, 240)])
def test_every_frame_is_a_pygamers_enlarged(boot, screen):
    """Labels, cursor and moving cards too, though only what changed is redrawn."""
    films = []
    for each in ("pygamer", replace(MODELS["picosystem"], screen=screen)):
        handheld = boot(board=each)
        film = {}  # by time, as a frame may be sent in several refreshes
        handheld.on_refresh = lambda film=film, h=handheld: film.update(
            {h.clock.now // 10**7: h.picture()}  # reading the clock moves it, by microseconds
        )
        films.append(film.values())
        handheld.start("Masters")
        handheld.press("A A")
    width, full_height = screen
    height = min(full_height, width * 128 // 160)
    top = (full_height - height) // 2
    rows, columns = np.arange(height) * 128 // height, np.arange(width) * 160 // width
    above_prompts = rows < 118  # which name other buttons
    assert len(films[0]) == len(films[1]) > 20
    for small, large in zip(*films):
        wanted = small[rows][:, columns]
        assert np.array_equal(large[top : top + height][above_prompts], wanted[above_prompts])


def test_a_cursor_press_redraws_little_of_a_picosystem(boot):
    pico = boot(board="picosystem")
    pico.picture()  # Blinka counts a layer as changed until it has been drawn twice
    pico.start("Masters")
    pico.press("A")
    pico.picture()
    pico.press("RIGHT")
    assert 0 < sum(area.size() for area in pico.display._get_refresh_areas()) < 240 * 192 // 3


def test_the_picosystem_has_its_own_buttons_light_battery_and_sound(boot):
    pico = boot(board="picosystem")
    peaks = []
    pico.hardware.on_sound = lambda samples, rate: peaks.append(max(samples))
    pico.start("Wars")
    assert pico.shows("Select Hint")
    assert is_written(pico, "Ⓨ Hint") and not is_written(pico, "Select")
    assert any(peaks) and any(pico.hardware.lights[0])
    for pico.hardware.battery_volts, is_low in ((3.502, False), (3.498, True)):
        pico.play_move()
        assert pico.shows("battery is low") == is_low
    assert len(pico.storage.nvm) == 4096


@pytest.mark.parametrize(
    ("board", "module"), [("picosystem", "audioio"), ("pygamer", "audiopwmio")]
)
def test_a_module_that_the_firmware_lacks_is_refused(board, module):
    with Headless(None, board, program=f"import {module}") as handheld:
        assert f"no module named '{module}'" in handheld.errors.pop()


def test_a_pygamer_loads_nothing_that_is_for_other_boards(handheld):
    assert not [name for name in handheld.modules if re.search("adapt|zoom|long_", name)]


def test_only_its_own_file_names_a_board():
    names = "|".join(model.board_id for model in MODELS.values())
    for path in [*BOARD_TREE.glob("lib/**/*.py"), *BOARD_TREE.glob("games/**/*.py")]:
        assert not re.search(names, path.read_text(encoding="utf-8")), path


def all_texts():
    for path in BOARD_TREE.glob("assets/**/*.txt"):
        for line in path.read_text(encoding="utf-8").splitlines():
            if not line.startswith("#"):
                yield from (field.strip() for field in line.split("|"))
    for path in [*BOARD_TREE.glob("lib/pocket/*/*.py"), *BOARD_TREE.glob("games/**/*.py")]:
        nodes = list(ast.walk(ast.parse(path.read_bytes())))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        for node in nodes:
            is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
            if is_text and node not in docstrings:
                yield node.value


def test_every_text_names_start_and_select_by_their_glyphs():
    """On the Lantern ⓢ reads "Hold C", which nobody can be told to press."""
    objects = "a|an|the|one|your|this|it"
    spelled = rf"\bSelect\b|\bStart\b(?! ({objects}|anew|again|over|with|from|by|at)\b)"
    assert [text for text in all_texts() if re.search(spelled + "|ress ⓢ", text)] == []
