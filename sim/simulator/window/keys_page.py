"""F1's page, which lists every key and changes those of the handheld's buttons."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil

import pygame
from PIL import Image

from sim.simulator.window import keyboard
from sim.simulator.window.bindings import Bindings, default_bindings, names_of, rebind
from sim.simulator.window.key_bar import Hints
from sim.simulator.window.pen import BLACK, FAINT, GOLD, SILK, Pen

_SIZE = (400, 256)
_TOP, _ROW = 46, 17  # the middle of the first row, and the step
_COLUMNS = (14, 78, 250)
_TEXT = 10
_CHOSEN, _WAITING = "#2c4890", "#7c2448"
# The window and the desktop have a use for these.
_TAKEN = {
    *(f"F{number}" for number in (1, 2, 3, 5, 11, 12)),
    *(side + name for side in "LR" for name in ("ALT", "CTRL", "GUI", "META", "SUPER")),
    *("+", "-", "=", "KP_PLUS", "KP_MINUS"),
}


@dataclass(frozen=True)
class Listing:
    """The page as it looks at one moment."""

    rows: tuple[tuple[str, str, str], ...]  # the headings, then the buttons
    chosen: int
    waiting: bool
    commands: Hints

    @staticmethod
    def size_within(room: tuple[int, int], density: float) -> tuple[int, int]:
        scale = min(3 * density, room[0] / _SIZE[0], room[1] / _SIZE[1])
        return round(_SIZE[0] * scale), round(_SIZE[1] * scale)

    def draw(self, size: tuple[int, int]) -> Image.Image:
        width, height = _SIZE
        pen = Pen(ceil(size[0] / width), (0, 0, width, height))
        pen.box(width / 2, height / 2, width, height, 0, BLACK)
        color = _WAITING if self.waiting else _CHOSEN
        pen.box(width / 2, _TOP + self.chosen * _ROW, width - 16, _ROW, 3, color)
        for x, (heading, *cells) in zip(_COLUMNS, zip(*self.rows)):
            pen.text(heading, x, _TOP - 22, _TEXT + 2, GOLD, "lm")
            for row, words in enumerate(cells):
                pen.text(words, x, _TOP + row * _ROW, _TEXT, SILK, "lm")
        for place, (key, words) in enumerate(self.commands):
            column, row = divmod(place, 4)
            x, y = _COLUMNS[0] + 196 * column, 194 + 15 * row
            pen.text(key, x, y, _TEXT, GOLD, "lm")
            pen.text(words, x + 44, y, _TEXT, FAINT, "lm")
        return pen.finish().resize(size, Image.Resampling.LANCZOS)


class KeysPage:
    def __init__(self, bindings: Bindings, titles: Mapping[str, str]) -> None:
        """`titles` has each button's name as the player knows it."""
        self.is_open = False
        self.row = 0
        self.waiting = False  # for the new key of that row
        self._bindings = bindings
        self._titles = titles
        self._buttons = list(bindings)

    @property
    def hints(self) -> Hints:
        if self.waiting:
            return (("Esc", "Leave it as it is"),)
        return ("Arrows", "Choose"), ("Enter", "Change"), ("Delete", "Reset all"), ("Esc", "Back")

    def toggle(self) -> None:
        self.is_open ^= True
        self.waiting = False

    def key(self, event: pygame.event.Event) -> None:
        name = keyboard.position(event)
        if self.waiting and name == "ESCAPE":
            self.waiting = False
        elif self.waiting and not _TAKEN & {name, keyboard.legend(event)}:
            self.offer(f"key {name}")
        elif self.waiting:
            return
        elif name in ("UP", "DOWN"):
            self.row = (self.row + (1 if name == "DOWN" else -1)) % len(self._buttons)
        elif name in ("RETURN", "KP_ENTER"):
            self.waiting = True
        elif name == "DELETE":
            self._bindings.update(default_bindings())
        elif name == "ESCAPE":
            self.toggle()

    def click(self, share: float) -> None:
        """At this share of the way down the page."""
        row = round((share * _SIZE[1] - _TOP) / _ROW)
        self.waiting = 0 <= row < len(self._buttons)
        if self.waiting:
            self.row = row

    def offer(self, source: str) -> None:
        """A key or a controller's button was pressed."""
        if self.waiting:
            rebind(self._bindings, self._buttons[self.row], source)
            self.waiting = False

    def listing(self, commands: Hints, plain: bool) -> Listing:
        """`plain` lists the controls of a plain joystick, and not those of a known controller."""
        rows = [("Button", "Keyboard", "Joystick" if plain else "Controller")]
        for button, sources in self._bindings.items():
            keys = ", ".join(map(keyboard.label, names_of(sources, "key")))
            rows.append((self._titles[button], keys, _controller_words(sources, plain)))
        if self.waiting:
            title = rows[1 + self.row][0]
            rows[1 + self.row] = (title, "Press a key, or a button of the controller", "")
        return Listing(tuple(rows), self.row, self.waiting, commands)


def _controller_words(sources: list[str], plain: bool) -> str:
    if plain:
        groups = [(kind, names_of(sources, kind)) for kind in ("button", "hat", "axis")]
        words = [f"{kind} {', '.join(names)}" for kind, names in groups if names]
    else:
        words = [name.replace("DPAD_", "D-pad ") for name in names_of(sources, "pad")]
        words += [_stick_words(name) for name in names_of(sources, "stick")]
    return ", ".join(words).capitalize()


def _stick_words(name: str) -> str:
    ways = {"X-": "left", "X+": "right", "Y-": "up", "Y+": "down"}
    if name[-2:] in ways:
        return f"{name[:-2]} stick {ways[name[-2:]]}"
    return name.removeprefix("TRIGGER").removesuffix("+") + " trigger"
