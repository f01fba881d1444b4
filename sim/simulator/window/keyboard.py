"""Keys by their position, and what is printed on them under the layout in use."""

from functools import cache
from typing import Any

import pygame

_NAMES = {
    code: name.removeprefix("KSCAN_")
    for name, code in reversed(vars(pygame).items())
    if name.startswith("KSCAN_")
}
_WORDS = {
    "RETURN": "Enter", "KP_ENTER": "Keypad Enter", "ESCAPE": "Esc",
    "LSHIFT": "Left Shift", "RSHIFT": "Right Shift",
}  # fmt: skip
_SCANCODES = 512
_LATIN = [*range(ord("!"), ord("A")), *range(ord("["), ord("~") + 1), *range(0xE0, 0x100)]


def position(event: pygame.event.Event) -> str:
    """The name that the key in this place has on a US keyboard."""
    return _NAMES.get(event.scancode, f"#{event.scancode}")


def is_key(name: str) -> bool:
    """Whether `position` or `legend` can give this name."""
    return name in _NAMES.values() or name[:1] == "#" or len(name) == 1 and not name.islower()


def legend(event: pygame.event.Event) -> str:
    """The Latin character that a key types, in capitals; for any other key, its position."""
    return chr(event.key).upper() if event.key in _LATIN else position(event)


@cache
def label(name: str) -> str:
    """Under a Russian or Greek layout, a key keeps the Latin letter that is printed on it too."""
    places: Any = range(_SCANCODES)
    scancode_of = pygame.key.ScancodeWrapper(places)  # which is indexed by key code
    typed = (chr(key).upper() for key in _LATIN if _NAMES.get(scancode_of[key]) == name)
    return next((char for char in typed if char.isascii()), us_label(name))


def us_label(name: str) -> str:
    return _WORDS.get(name) or name.replace("KP_", "Keypad ").title()
