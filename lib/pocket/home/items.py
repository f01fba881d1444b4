"""What is on the menu: the lines of assets/menu.txt, then any other game that is in games/."""

from __future__ import annotations

import os

from micropython import const

from pocket.core.assets import lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.saves.store import Saves

_CARTRIDGE = const(9)  # a frame of ui/icons


class Item:
    """A line of assets/menu.txt. What the menu may not need stays bytes until it is asked for."""

    def __init__(self, line: bytes) -> None:
        key, label, icon, *self._rest = line.split(b"|") + [b"", b""]
        self.key = key.strip().decode()
        self.label = label.strip().decode()
        self.icon = int(icon)

    @property
    def section(self) -> str:
        """Of the saves; while it exists, there is something to continue."""
        return self._rest[0].strip().decode()

    @property
    def prompt(self) -> str:
        return self._rest[1].strip().decode()

    @property
    def best(self) -> str:
        return self._rest[2].strip().decode()

    @property
    def rounds(self) -> int:
        return int(self._rest[3].strip() or 0)


def read_items() -> list[Item]:
    items = [Item(line) for line in lines("menu")]
    listed = [item.key for item in items]
    for key in sorted([name for name in os.listdir("games") if name not in listed]):
        if "." not in key and _has_main(key):
            label = key[0].upper() + key[1:9]
            items.append(Item(f"{key}|{label}|{_CARTRIDGE}|{key}.match|Play {label}".encode()))
    return items


def _has_main(key: str) -> bool:
    try:
        return any(name in ("main.py", "main.mpy") for name in os.listdir("games/" + key))
    except OSError:  # not a folder
        return False


def unfinished(saves: Saves, items: list[Item]) -> Item | None:
    """What Continue opens: the item played last if that is unfinished, else any that is."""
    last = saves.get("last").decode().split(".")[0]
    # A game's mode may have a match of its own, such as dice.hero.match.
    playing = [name.split(".")[0] for name in saves.names(b".match")]
    for item in [item for item in items if item.key == last] + items:
        section = item.section
        if item.key in playing or section and not section.endswith(".match") and saves.get(section):
            return item
    return None
