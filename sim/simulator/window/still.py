"""The window's picture, made without a window."""

from PIL import Image

from sim.simulator.machine import Machine
from sim.simulator.pictures import enlarge
from sim.simulator.window import key_bar
from sim.simulator.window.bindings import default_bindings
from sim.simulator.window.hints import button_hints, command_hints
from sim.simulator.window.keyboard import us_label
from sim.simulator.window.skin import SCREEN, Skin


def still(board: Machine, scale: int) -> Image.Image:
    skin = Skin(board.model)
    width, height = (size * scale for size in skin.size)
    window = Image.new("RGBA", (width, height + key_bar.HEIGHT))
    for draw, state in skin.parts(board.hardware, frozenset(), False):
        image, (x, y) = draw(scale, *state)
        window.alpha_composite(image, (x * scale, y * scale))
    window.paste(enlarge(board.image(), scale), (SCREEN[0] * scale, SCREEN[1] * scale))
    buttons = button_hints(board.model, default_bindings(), us_label)
    commands = command_hints(handheld=True, full_screen=False)
    window.paste(key_bar.key_bar((width, key_bar.HEIGHT), buttons, commands, ""), (0, height))
    return window.convert("RGB")
