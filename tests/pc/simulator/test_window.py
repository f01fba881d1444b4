"""The window, on SDL's drivers that need no screen or speaker."""

import time

import numpy as np
import pygame
import pytest
from PIL import Image

from sim.simulator import skin
from sim.simulator.live import Live
from sim.simulator.window import Window, fitting_scale, open_display

# Prints each press, turns a light red, and makes a sound.
ECHO = """
from pocket.main import _power_on
console = _power_on()
print("on")
while True:
    key = console.key()
    console.glow(6, 1)
    console.sound("title")
    print(key)
"""


@pytest.fixture
def opened(monkeypatch):
    windows = []

    def start(board="pygamer", audio="dummy", program=ECHO):
        monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
        monkeypatch.setenv("SDL_AUDIODRIVER", audio)
        open_display()
        windows.append(window := Window(Live(None, board, program=program), 2))
        window.board.power_on()
        until(window, lambda: window.board.serial)
        return window

    yield start
    for window in windows:
        window.board.power_off()
        assert not window.board.errors
    pygame.quit()


def until(window, done):
    for _ in range(6000):
        finished = done()
        window.update()
        if finished:
            return
        time.sleep(0.005)
    pytest.fail("the window never got there")


def post(kind, **details):
    pygame.event.post(pygame.event.Event(kind, **details))


def tap(*keys):
    for key in keys:
        post(pygame.KEYDOWN, key=key, mod=0)
        post(pygame.KEYUP, key=key, mod=0)


def presses(window, count):
    until(window, lambda: len(window.board.serial) > count)
    return "".join(window.board.serial[1:]).split()


def pixels(window, x, y, width, height):
    area = window.surface.subsurface([2 * size for size in (x, y, width, height)])
    return pygame.surfarray.array3d(area).swapaxes(0, 1).astype(int)


@pytest.mark.parametrize("board", ["pygamer", "pybadge"])
def test_keys_tapped_within_one_frame_all_arrive(opened, board):
    window = opened(board)
    tap(pygame.K_z, pygame.K_x, pygame.K_RETURN, pygame.K_TAB, pygame.K_RIGHT, pygame.K_RIGHT)
    tap(pygame.K_DOWN, pygame.K_UP, pygame.K_LEFT)
    assert presses(window, 9) == list("012344567")


def test_controller_and_mouse(opened):
    window = opened()
    post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_B)
    for value in (5000, -30000, -15000, -30000, 0):  # one push, with a wobble
        post(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTY, value=value)
    post(pygame.MOUSEBUTTONDOWN, button=1, pos=[2 * at for at in skin.BUTTONS["START"][:2]])
    assert presses(window, 3) == ["0", "6", "2"]


def test_it_shows_screen_brightness_buttons_and_lights(opened):
    window = opened()
    window.board.display.brightness = 1
    window.update()
    screen = pixels(window, *skin.SCREEN, 160, 128)
    assert screen.any()
    assert np.array_equal(screen, window.board.frame.repeat(2, 0).repeat(2, 1))
    button, light = pixels(window, 290, 70, 3, 3), pixels(window, 132, 168, 1, 1)[0, 0]
    post(pygame.KEYDOWN, key=pygame.K_x, mod=0)
    window.board.display.brightness = 0.05
    presses(window, 1)
    assert pixels(window, *skin.SCREEN, 160, 128).sum() < screen.sum() / 2
    assert pixels(window, 290, 70, 3, 3).sum() < button.sum()
    assert light[0] < 100 and pixels(window, 132, 168, 1, 1)[0, 0, 0] == 255
    assert np.abs(pygame.sndarray.array(window.loudspeaker.channel.get_sound())).max() > 500


def test_no_sound_device_is_no_error(opened):
    window = opened(audio="absent")
    tap(pygame.K_x)
    assert presses(window, 1) == ["1"]
    assert window.loudspeaker.channel is None


def test_the_simulators_own_keys(opened, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    window = opened()
    tap(pygame.K_F12, pygame.K_EQUALS, pygame.K_F12, pygame.K_F2, pygame.K_F5)
    until(window, lambda: window.board.serial == ["on\n", "on\n"])
    assert window.board.storage.usb_connected
    assert window.surface.get_size() == (3 * skin.SIZE[0], 3 * skin.SIZE[1])
    assert [Image.open(path).width for path in sorted(tmp_path.iterdir())] == [320, 480]
    post(pygame.QUIT)
    window.run()


def test_it_stays_open_to_show_what_a_finished_program_printed(opened):
    window = opened(program="print('Bye')")
    until(window, lambda: not window.board.running)
    assert window.is_open and pixels(window, *skin.SCREEN, 18, 12).any()


@pytest.mark.parametrize(
    ("desktop", "scale"), [((320, 200), 1), ((1366, 768), 3), ((1920, 1080), 4), ((1080, 1920), 2)]
)
def test_the_default_size_fits_the_desktop(desktop, scale):
    assert fitting_scale(desktop) == scale
