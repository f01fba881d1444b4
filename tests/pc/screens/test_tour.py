"""The tour, its sheets, the reference screenshots, and the same tour on MicroPython."""

import zlib

import numpy as np
import pytest
from PIL import Image

from sim.cli import main
from sim.driver.tour import save_file
from sim.micro import pixels
from sim.micro.flashed import Firmware
from sim.screens.camera import Camera, photograph
from sim.screens.references import MAIN_SCREENS, reference_path
from sim.screens.vision import as_seen
from sim.simulator.reach import unreached
from sim.storage.ring import SAVE_FILE
from tests.pc.screens.recorded import tour


def waits_for_a_press(code):
    return {"ask", "pick", "acknowledge"} & {*code.co_names} or (
        "key" in code.co_names and "console" in code.co_names + code.co_varnames
    )


def test_the_tour_meets_no_fault_and_calls_every_function_that_waits_for_a_press():
    _, faults, functions, _ = tour()
    assert not faults
    assert not [name for code, name in functions.items() if waits_for_a_press(code)]
    with unreached() as everything:
        assert sum(bool(waits_for_a_press(code)) for code in everything) > 20


def test_the_main_screens_match_their_references(tmp_path):
    images = {shot.name: shot.image for shot in tour()[0]}
    changed = []
    for name in MAIN_SCREENS:
        path = reference_path(name)
        if images[name].tobytes() != Image.open(path).convert("RGB").tobytes():
            images[name].save(tmp_path / path.name)
            changed.append(name)
    assert not changed, f"See {tmp_path}. If they are right, run `pocket screens --renew`."


def test_the_installed_bytecode_draws_the_same_pixels_on_micropython(micropython, tmp_path):
    for part, simulated in tour()[3].items():
        firmware = Firmware.flashed({SAVE_FILE: save_file([part])})
        drawn = pixels.screens(firmware, simulated.keys, simulated.chance)
        for press, (packed, screen) in enumerate(zip(simulated.screens, drawn, strict=True)):
            wanted = np.frombuffer(zlib.decompress(packed), np.uint8).reshape(screen.shape)
            if not np.array_equal(wanted, screen):
                Image.fromarray(np.hstack([wanted, screen])).save(path := tmp_path / "both.png")
                pytest.fail(f"{part}, press {press}: {path} has the simulator's screen on the left")


def test_the_command_writes_a_sheet_for_each_vision(tmp_path):
    assert main(["screens", str(tmp_path / "s.png"), "--only", "home", "--scale", "1"]) == 0
    sheets = {path.name: Image.open(path) for path in tmp_path.iterdir()}
    assert set(sheets) == {"s.png", "s-grey.png", "s-protanopia.png", "s-deuteranopia.png"}
    assert len({sheet.tobytes() for sheet in sheets.values()}) == 4
    title = photograph("console", Camera())[0][0].image
    assert sheets["s.png"].crop((8, 8, 168, 136)).tobytes() == title.tobytes()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--only", "chess"], "no route"),
        (["--only", "home", "--renew"], "every route"),
        (["nowhere/s.png"], "no folder"),
    ],
)
def test_bad_input(words, cause, capsys):
    assert main(["screens", *words]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("vision", ["protanopia", "deuteranopia"])
def test_red_and_green_become_one_hue_and_blue_stays(vision):
    for color in ("red", "lime"):
        red, green, blue = as_seen(Image.new("RGB", (1, 1), color), vision).getpixel((0, 0))
        assert 1 < red / green < 1.2 and blue < green / 2
    red, green, blue = as_seen(Image.new("RGB", (1, 1), "blue"), vision).getpixel((0, 0))
    assert blue > 2 * max(red, green)
