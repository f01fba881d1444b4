"""What the window remembers, in a file beside the saves."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from sim.errors import UserError
from sim.simulator.window import keyboard
from sim.simulator.window.bindings import KINDS, Bindings, default_bindings, kind_of, names_of

FILE = "window.json"


@dataclass
class Preferences:
    handheld: bool = False  # whether it is drawn round the screen
    width: int = 0  # while it is neither maximised nor full screen; 0 to suit the desktop
    height: int = 0
    maximised: bool = False
    full_screen: bool = False
    bindings: Bindings = field(default_factory=default_bindings)

    @classmethod
    def load(cls, folder: Path) -> "Preferences":
        path = folder / FILE
        try:
            return cls(**_checked(json.loads(path.read_bytes())))  # type: ignore[arg-type]
        except FileNotFoundError:
            return cls()
        except (ValueError, RecursionError) as error:
            raise UserError(f"{path}: {error}. Correct the file, or delete it") from None

    def save(self, folder: Path) -> None:
        scratch = folder / f"{FILE}.new"
        scratch.write_text(json.dumps(asdict(self), indent=2) + "\n", encoding="utf-8")
        scratch.replace(folder / FILE)


def _checked(found: object) -> dict[str, object]:
    defaults = asdict(Preferences())
    if not isinstance(found, dict):
        raise ValueError("it is not a JSON object")
    for name, value in found.items():
        if name not in defaults:
            raise ValueError(f"{name!r} is not one of {', '.join(defaults)}")
        if type(value) is not type(defaults[name]):
            raise ValueError(f"{name!r} must be of type {type(defaults[name]).__name__}")
    bindings = default_bindings()
    for button, sources in found.get("bindings", {}).items():
        if button not in bindings:
            raise ValueError(f"{button!r} is not one of {', '.join(bindings)}")
        if not (isinstance(sources, list) and all(kind_of(str(it)) in KINDS for it in sources)):
            raise ValueError(f'{button} needs a list such as ["key X", "pad A"]')
        for name in names_of(sources, "key"):
            if not keyboard.is_key(name):
                raise ValueError(f"no key is called {name!r}; F1 in the window sets any key")
        bindings[button] = sources
    return found | {"bindings": bindings}
