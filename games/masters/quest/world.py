"""Cards, heroes, rivals and regions, read from assets/quest/ when they are wanted."""

from __future__ import annotations

from micropython import const

from games.masters.quest import state
from pocket.assets import entries, entry
from pocket.contract import HIDDEN, LEVELS

RIVALS = const(48)  # three to a region, of whom the third is its boss


def numbers(text: str) -> list[int]:
    return [int(word) for word in text.split()]


def read_cards() -> bytes:
    """Every card's six bytes, as a deal has them. A card's number is its picture's too."""
    data = bytearray()
    for index, line in enumerate(entries("quest/cards")):
        value = int(line[2], 16)
        data += bytes(
            (value >> 12, value >> 8 & 15, value >> 4 & 15, value & 15, index >> 4, index)
        )
    return bytes(data)


def begin(hero: int) -> bytes:
    """A new Quest."""
    deck, spell = entry("quest/heroes", hero)[1:3]
    data = bytearray(state.HELD)
    data[0], data[state.HERO], data[state.SCORE] = 1, hero, HIDDEN
    data[state.KNOWN] = 1 << int(spell)
    data[state.SPELLS] = data[state.SPELLS + 1] = int(spell)
    for slot, card in enumerate(numbers(deck)):
        data[state.DECK + slot] = card
        data[state.OWNED + card] += 1
    return bytes(data)


def holders(field: int) -> dict[int, str]:
    """Who first has each card (field 3 of a rival's line) or spell (field 4), and where."""
    names = [line[1] for line in entries("quest/regions")]
    first: dict[int, str] = {}
    for index, line in enumerate(entries("quest/rivals")):
        text = line[1] + ", " + names[index // 3]
        for word in line[field].split():
            first.setdefault(int(word), text)
    return first


class Rival:
    """A rival, with the rules of their region."""

    def __init__(self, index: int) -> None:
        self.index = index
        self.name, level, deck, spells = entry("quest/rivals", index)
        self.level = LEVELS.index(level)
        self.deck = numbers(deck)
        self.spells = numbers(spells)
        self.region, self.rules, tiles, count, self.stakes = entry("quest/regions", index // 3)[:5]
        self.tiles = [".FWAE".index(char) for char in tiles]
        self.count = int(count)  # of the spells that the player may carry

    def options(self) -> dict[str, int]:
        """Cells alone are counted, so a duel is never drawn."""
        text = self.rules.lower()
        options = {key: int(key in text) for key in ("same", "sum", "combo", "wall")}
        options["open"], options["count"] = int("closed" not in text), 0
        return options
