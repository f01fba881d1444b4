"""What is on the menu: the lines of assets/menu.txt, then any other game that is in games/."""

from __future__ import annotations

import os

from micropython import const

from pocket.core.assets import entries

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.saves.store import Saves

_CARTRIDGE = const(9)  # a frame of ui/icons


class Item:
    """A line of assets/menu.txt."""

    def __init__(
        self, key: str, label: str, icon: str | int, section: str, prompt: str, best: str = "",
        rounds: str = "",
    ) -> None:  # fmt: skip
        self.key = key
        self.label = label
        self.icon = int(icon)
        self.section = section  # of the saves; while it exists, there is something to continue
        self.prompt = prompt
        self.best = best
        self.rounds = int(rounds or 0)


def read_items() -> list[Item]:
    items = [Item(*line) for line in entries("menu")]
    listed = [item.key for item in items]
    for key in sorted(os.listdir("games")):
        if key not in listed and "." not in key and _has_main(key):
            label = key[0].upper() + key[1:9]
            items.append(Item(key, label, _CARTRIDGE, key + ".match", "Play " + label))
    return items


def _has_main(key: str) -> bool:
    try:
        return any(name in ("main.py", "main.mpy") for name in os.listdir("games/" + key))
    except OSError:  # not a folder
        return False


def unfinished(saves: Saves, items: list[Item]) -> Item | None:
    """What Continue opens: the item played last if that is unfinished, else any that is."""
    last, names = saves.get("last").decode(), saves.names()
    # A game's mode may have a match of its own, such as dice.hero.match.
    playing = [name.split(".")[0] for name in names if name.endswith(".match")]
    found = [item for item in items if item.section in names or item.key in playing]
    return max(found, key=lambda item: item.key == last) if found else None
