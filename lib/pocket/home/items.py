"""What is on the menu: the lines of assets/menu.txt, then any other game that is in games/."""

from __future__ import annotations

import os

from micropython import const

from pocket.core.assets import entries
from pocket.saves.record import may_borrow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.saves.store import Saves

_CARTRIDGE = const(9)  # a frame of ui/icons
_LONGEST_LABEL = const(9)


class Item:
    """The fields of a line of assets/menu.txt."""

    def __init__(
        self, key: str, label: str, icon: str | int, section: str, prompt: str, best: str = "",
        *_: str,
    ) -> None:  # fmt: skip
        self.key = key
        self.label = label
        self.icon = int(icon)
        self.section = section  # of the saves; while it exists, there is something to continue
        self.prompt = prompt
        self.best = best  # what the records call its best score


def read_items() -> list[Item]:
    items = [Item(*row) for row in entries("menu")]
    listed = [item.key for item in items]
    for key in sorted([name for name in os.listdir("games") if name not in listed]):
        if "." not in key and _has_main(key):
            label = key[0].upper() + key[1:_LONGEST_LABEL]
            items.append(Item(key, label, _CARTRIDGE, key + ".match", "Play " + label))
    return items


def _has_main(key: str) -> bool:
    try:
        return any(name in ("main.py", "main.mpy") for name in os.listdir("games/" + key))
    except OSError:  # not a folder
        return False


def unfinished(saves: Saves, items: list[Item]) -> Item | None:
    """What Continue opens: the item played last if that is unfinished, else any that is."""
    last = saves.get("last").partition(b".")[0]  # any game may have put any bytes there
    for item in [item for item in items if item.key.encode() == last] + items:
        if item.section and saves.get(item.section) or _has_match(saves, item.key.encode()):
            return item
    return None


def _has_match(saves: Saves, game: bytes) -> bool:
    """A game's cup or mode may have one of its own, such as dice.hero.match."""
    return any(may_borrow(game, section) for _, section, _ in saves.sections(game))
