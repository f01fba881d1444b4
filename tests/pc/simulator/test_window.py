"""The window, on SDL's drivers that need no screen or speaker."""

import ctypes
import json
import os
import time
from types import SimpleNamespace

import numpy as np
import psutil
import pygame
import pytest
from PIL import Image

from sim.errors import UserError
from sim.simulator.live import Live
from sim.simulator.window import desktop as manners
from sim.simulator.window.desktop import open_display
from sim.simulator.window.preferences import Preferences
from sim.simulator.window.window import Window
from tests.programs import with_console

# Prints each press, and turns a light red.
ECHO = with_console("""
print("on")
while True:
    key = console.key()
    console.glow(6, 1)
    print(key)
""")


@pytest.fixture
def opened(monkeypatch, tmp_path_factory):
    windows = []
    folder = tmp_path_factory.mktemp("data")
    for name in manners.HINTS:  # which are set for the process
        monkeypatch.setenv(name, "")
        monkeypatch.delenv(name)

    def start(board="pygamer", audio="dummy", program=ECHO, scale=2, desktop=(1920, 1080)):
        monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
        monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
        monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
        monkeypatch.setenv("SDL_AUDIODRIVER", audio)
        open_display()
        windows.append(window := Window(Live(None, board, program=program), folder, scale))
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


def tap(*names, typing=None):
    """Keys by their places. `typing` is what they type, under a layout other than the US one."""
    for name in names:
        key = ord(typing) if typing else getattr(pygame, f"K_{name if name[1:] else name.lower()}")
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            post(kind, key=key, scancode=getattr(pygame, f"KSCAN_{name}"), mod=0)


def presses(window, count):
    until(window, lambda: len(window.board.serial) > count)
    return "".join(window.board.serial[1:]).split()


def pixels(window, x, y, width, height):
    """Of the handheld's picture, at twice its size."""
    area = pygame.Rect([2 * size for size in (x, y, width, height)]).move(
        window.layout.view.topleft
    )
    surface = window.frame.window.get_surface().subsurface(area)
    return pygame.surfarray.array3d(surface).swapaxes(0, 1).astype(int)


def loaded_sdl():
    maps = psutil.Process().memory_maps() if hasattr(psutil.Process, "memory_maps") else []
    paths = [each.path for each in maps if "libSDL2-" in each.path]
    if not paths:
        pytest.skip("SDL itself is reached only on Linux")
    return ctypes.CDLL(paths[0])


def show_handheld(window):
    tap("F3")
    window.update()
    window.layout.set_scale(2)
    window.update()


def told(window):
    """What the bar says of the handheld's buttons."""
    window.update()
    return ", ".join(map(" ".join, window.painter.scene.bar[0]))


@pytest.mark.parametrize("board", ["pygamer", "pybadge", "picosystem"])
def test_keys_tapped_within_one_frame_all_arrive(opened, board):
    window = opened(board)
    tap("Z", "X", "RETURN", "TAB", "RIGHT", "RIGHT", "DOWN", "UP", "LEFT")
    assert presses(window, 9) == list("012344567")


def test_controller_and_mouse(opened):
    window = opened()
    show_handheld(window)
    post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_B)
    for value in (5000, -30000, -15000, -30000, 0):  # one push, with a wobble
        post(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTY, value=value)
    post(
        pygame.MOUSEBUTTONDOWN,
        button=1,
        pos=[2 * at for at in window.layout.skin.buttons["START"][:2]],
    )
    assert presses(window, 3) == ["0", "6", "2"]


def test_it_shows_screen_brightness_buttons_and_lights(opened):
    window = opened()
    show_handheld(window)
    window.board.display.brightness = 1
    window.update()
    screen = pixels(window, 84, 28, 160, 128)
    assert screen.any()
    assert np.array_equal(screen, window.board.frame.repeat(2, 0).repeat(2, 1))
    button, light = pixels(window, 290, 70, 3, 3), pixels(window, 132, 168, 1, 1)[0, 0]
    post(pygame.KEYDOWN, key=pygame.K_x, scancode=pygame.KSCAN_X, mod=0)
    window.board.display.brightness = 0.05
    presses(window, 1)
    assert pixels(window, 84, 28, 160, 128).sum() < screen.sum() / 2
    assert pixels(window, 290, 70, 3, 3).sum() < button.sum()
    assert light[0] < 100 and pixels(window, 132, 168, 1, 1)[0, 0, 0] == 255


def test_the_boards_sound_reaches_the_mixer(opened):
    window = opened(program=with_console("console.music('title'); print(); console.key()"))
    playing = window.loudspeaker.channel.get_sound
    until(window, lambda: (sound := playing()) and pygame.sndarray.array(sound).max() > 500)


def test_no_sound_device_is_no_error(opened):
    window = opened(audio="absent")
    tap("X")
    assert presses(window, 1) == ["1"]
    assert window.loudspeaker.channel is None


def test_the_simulators_own_keys(opened, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    window = opened()
    tap("F12", "EQUALS", "F12", "F2", "F5")
    until(window, lambda: window.board.serial == ["on\n", "on\n"])
    assert window.board.storage.usb_connected
    assert window.layout.screen.size == (480, 384)
    assert [Image.open(path).width for path in sorted(tmp_path.iterdir())] == [320, 480]
    post(pygame.QUIT)
    window.run()


def test_it_stays_open_to_show_what_a_finished_program_printed(opened):
    window = opened(program="print('Bye')")
    until(window, lambda: not window.board.running)
    assert window.is_open and pixels(window, 0, 0, 18, 12).any()


@pytest.mark.parametrize("desktop", [(800, 480), (1366, 768), (1920, 1080), (1080, 1920)])
def test_it_grows_as_far_as_the_desktop_and_no_further(opened, desktop):
    window = opened(desktop=desktop, scale=12)
    for key in ("EQUALS", "F3", "EQUALS", "EQUALS", "F3", *["EQUALS"] * 4):
        tap(key)
        window.update()
        width, height = window.frame.window.size
        assert width < desktop[0] and height < desktop[1] - 60
        assert pygame.Rect(0, 0, width, height).contains(window.layout.view)
    assert width > desktop[0] * 0.8 or height > desktop[1] * 0.6


def test_a_dragged_size_the_view_and_the_keys_are_remembered(opened):
    window = opened(scale=None)
    assert window.layout.scale == 6
    tap("F3", "F1", "RETURN", "J", "ESCAPE")
    until(window, lambda: not window.frame._is_returning)
    window.frame.window.size = (1111, 777)
    post(pygame.QUIT)
    window.run()
    again = opened(scale=None)
    assert again.frame.window.size == (1111, 777)
    assert (again.preferences.handheld, again.layout.screen.size) == (True, (480, 384))
    assert "J is A" in told(again)


def test_maximised_and_full_screen_are_remembered_apart_from_the_size(opened):
    window = opened()
    size = window.frame.window.size
    until(window, lambda: not window.frame._is_returning)
    window.frame.window.size = (1920, 1060)
    window.update()
    post(pygame.WINDOWMAXIMIZED)
    tap("F11")
    post(pygame.QUIT)
    window.run()
    kept = opened(scale=None).preferences
    assert (kept.maximised, kept.full_screen, (kept.width, kept.height)) == (True, True, size)


def test_it_leaves_the_input_method_and_the_screensaver_alone(opened, monkeypatch):
    window = opened()
    assert not loaded_sdl().SDL_IsTextInputActive()
    tap("X")
    window.update()
    assert pygame.display.get_allow_screensaver()
    post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_A)
    window.update()
    assert not pygame.display.get_allow_screensaver()
    later = time.monotonic() + 121
    monkeypatch.setattr(manners, "time", SimpleNamespace(monotonic=lambda: later))
    window.update()
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize(("decor", "drivers"), [("libdecor-0.so.0", "wayland,x11"), (None, None)])
def test_wayland_is_preferred_where_it_will_have_a_title_bar(monkeypatch, decor, drivers):
    monkeypatch.setattr(os, "environ", {"WAYLAND_DISPLAY": "wayland-0", "SDL_APP_NAME": "Mine"})
    monkeypatch.setattr(manners, "find_library", lambda name: decor)
    monkeypatch.setattr(pygame.display, "init", lambda: None)
    with pytest.raises(UserError, match="no display"):
        open_display()
    assert (os.environ.get("SDL_VIDEODRIVER"), os.environ["SDL_APP_NAME"]) == (drivers, "Mine")
    assert os.environ["SDL_VIDEO_X11_WMCLASS"] == "elemental-pocket"


@pytest.mark.parametrize("density", [1.5, 2])
def test_a_scaled_desktop_gets_every_pixel_and_the_same_size(opened, monkeypatch, density):
    class Dense(pygame.Window):
        surface = pygame.Surface((1, 1))

        def get_surface(self):
            size = tuple(round(length * density) for length in self.size)
            if self.surface.size != size:
                self.surface = pygame.Surface(size)
            return self.surface

        def flip(self):
            pass

    monkeypatch.setattr(pygame, "Window", Dense)
    window = opened(scale=4)
    window.board.display.brightness = 1
    window.update()
    assert window.frame.window.size == (640, 512 + 48)
    scale, surface = round(4 * density), window.frame.window.get_surface()
    shown = pygame.surfarray.array3d(surface.subsurface(window.layout.screen)).swapaxes(0, 1)
    assert np.array_equal(shown, window.board.frame.repeat(scale, 0).repeat(scale, 1))
    tap("F3")
    window.update()
    view, place = window.layout.view, window.layout.skin.buttons["START"][:2]
    at = [(corner + window.layout.scale * each) / density for corner, each in zip(view, place)]
    post(pygame.MOUSEBUTTONDOWN, button=1, pos=at)
    assert presses(window, 1) == ["2"]


def test_esc_leaves_full_screen_and_only_otherwise_is_b(opened):
    window = opened()
    tap("F11", "F1", "ESCAPE")
    window.update()
    assert window.preferences.full_screen and ("Esc", "Window") in window.painter.scene.bar[1]
    assert not pygame.mouse.get_visible()
    tap("ESCAPE", "X", "ESCAPE")
    assert presses(window, 2) == ["1", "0"]
    assert not window.preferences.full_screen and pygame.mouse.get_visible()


def test_a_click_on_the_picture_points_at_the_keys(opened):
    window = opened()
    post(pygame.MOUSEBUTTONDOWN, button=1, pos=window.layout.screen.center)
    window.update()
    assert window.painter.scene.bar[2].startswith("Play with the keys above")


def test_a_minimised_window_is_not_painted(opened):
    window = opened()
    post(pygame.WINDOWMINIMIZED)
    tap("F1")
    window.update()
    assert not window.painter.scene.listing
    post(pygame.WINDOWRESTORED)
    window.update()
    assert window.painter.scene.listing


def test_keys_go_by_place_and_an_idle_place_by_its_letter(opened):
    window = opened()
    tap("X", typing="ч")  # Russian
    tap("Z", typing="я")
    tap("Y", typing="z")  # German
    tap("X", typing="q")  # Dvorak
    assert presses(window, 4) == list("1001")


def test_remapping_swaps_so_that_no_button_is_left_without_a_key(opened):
    window = opened()
    assert told(window) == "Arrows Move, X is A, Z is B, Enter is Start, Tab is Select"
    tap("F1", "RETURN", "LALT", "J", "DOWN", "RETURN", "J", "RETURN")
    post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_Y)
    tap("ESCAPE", "X", "J", "Z")
    post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_Y)
    assert presses(window, 3) == list("010")
    assert "Z is A, J is B" in told(window)
    tap("F1", "DELETE", "F1")
    assert "X is A, Z is B" in told(window)


def test_a_controller_that_sdl_cannot_map_is_told_of_and_plays(opened, capsys):
    window = opened()
    sdl = loaded_sdl()
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    flight_stick = 4  # SDL invents a mapping for a virtual gamepad
    index = sdl.SDL_JoystickAttachVirtual(flight_stick, 2, 12, 1)
    joystick = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))

    def move(part, number, value):
        for level in (0, value, 0):
            getattr(sdl, f"SDL_JoystickSetVirtual{part}")(joystick, number, level)
            window.update()

    move("Button", 0, 1)
    move("Hat", 0, pygame.HAT_LEFT)
    move("Axis", 1, 30000)
    tap("F1", "DOWN", "RETURN")
    move("Button", 11, 1)
    tap("F1")
    move("Button", 11, 1)
    assert presses(window, 4) == list("1750")
    assert "unknown controller" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("{", "line 1"),
        ("[]", "not a JSON object"),
        ('{"widht": 3}', "'widht' is not one of"),
        ('{"width": "wide"}', "must be of type int"),
        ('{"bindings": {"C": []}}', "'C' is not one of"),
        ('{"bindings": {"A": ["X"]}}', "needs a list such as"),
        ('{"bindings": {"A": ["key j"]}}', "no key is called 'j'"),
        ('{"bindings": {"A": ["key ENTER"]}}', "no key is called 'ENTER'"),
    ],
)
def test_a_bad_preferences_file_is_named_with_its_fault(tmp_path, content, cause):
    (tmp_path / "window.json").write_text(content)
    with pytest.raises(UserError, match=f"window.json: .*{cause}"):
        Preferences.load(tmp_path)


def test_a_preferences_file_may_be_partial_and_from_notepad(tmp_path):
    (tmp_path / "window.json").write_text(json.dumps({"bindings": {"A": ["key J"]}}), "utf-16")
    assert Preferences.load(tmp_path).bindings == Preferences().bindings | {"A": ["key J"]}
