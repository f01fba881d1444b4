"""The words for the keys."""

from collections.abc import Callable

from sim.simulator.models import BUTTONS, Model
from sim.simulator.window.bindings import Bindings, names_of
from sim.simulator.window.key_bar import Hints

_WAYS = ("UP", "LEFT", "DOWN", "RIGHT")


def button_titles(model: Model) -> dict[str, str]:
    """Each button's name on this handheld."""
    return {button: model.marks.get(button, button.title()) for button in BUTTONS}


def button_hints(model: Model, bindings: Bindings, label: Callable[[str], str]) -> Hints:
    """Each button's first key, as `label` names it."""
    keys = {button: [*names_of(sources, "key"), "none"][0] for button, sources in bindings.items()}
    ways = tuple(keys[way] for way in _WAYS)
    titles = button_titles(model)
    return (
        ("Arrows" if ways == _WAYS else " ".join(map(label, ways)), "Move"),
        *((label(keys[name]), f"is {titles[name]}") for name in ("A", "B", "START", "SELECT")),
    )


def command_hints(handheld: bool, full_screen: bool) -> Hints:
    """The window's own keys, the most wanted first."""
    return (
        ("F1", "Keys"),
        ("Esc", "Window") if full_screen else ("F11", "Full screen"),
        ("F3", "Screen only" if handheld else "Handheld"),
        ("+ / -", "Size"),
        ("F12", "Screenshot"),
        ("Ctrl+Q", "Quit"),
    )


def power_hints(plugged: bool) -> Hints:
    """Keys for testing, which only the list of keys shows."""
    return ("F5", "Switch off and on"), ("F2", "Unplug the PC" if plugged else "Plug in a PC")
