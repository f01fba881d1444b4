"""Which keys and controller buttons press each of the handheld's buttons.

A source is a kind and a name: "key X", "pad START", "stick LEFTX-", or from a joystick for which
SDL has no mapping, "button 3", "hat UP" and "axis 0-". Keys are named as on a US keyboard.
"""

Bindings = dict[str, list[str]]

KINDS = ("key", "pad", "stick", "button", "hat", "axis")

_DEFAULTS = {
    "A": "key X, key A, key SPACE, pad A, button 0",
    "B": "key Z, key B, key BACKSPACE, key ESCAPE, pad B, button 1",
    "START": "key RETURN, key KP_ENTER, pad START, button 3, button 7, button 9",
    "SELECT": "key TAB, key RSHIFT, pad BACK, button 2, button 6, button 8",
    "UP": "key UP, pad DPAD_UP, stick LEFTY-, hat UP, axis 1-",
    "DOWN": "key DOWN, pad DPAD_DOWN, stick LEFTY+, hat DOWN, axis 1+",
    "LEFT": "key LEFT, pad DPAD_LEFT, stick LEFTX-, hat LEFT, axis 0-",
    "RIGHT": "key RIGHT, pad DPAD_RIGHT, stick LEFTX+, hat RIGHT, axis 0+",
}


def default_bindings() -> Bindings:
    return {button: sources.split(", ") for button, sources in _DEFAULTS.items()}


def kind_of(source: str) -> str:
    return source.partition(" ")[0]


def names_of(sources: list[str], kind: str) -> list[str]:
    return [source.partition(" ")[2] for source in sources if kind_of(source) == kind]


def button_of(bindings: Bindings, source: str) -> str | None:
    return next((button for button, sources in bindings.items() if source in sources), None)


def rebind(bindings: Bindings, button: str, source: str) -> None:
    """Make this the button's one source of its kind. A button left with none gets the old ones."""
    kind, former = kind_of(source), button_of(bindings, source)
    replaced = [each for each in bindings[button] if kind_of(each) == kind]
    bindings[button] = [source, *(each for each in bindings[button] if each not in replaced)]
    if former and former != button:
        bindings[former].remove(source)
        if not names_of(bindings[former], kind):
            bindings[former] += replaced
