"""Cards, heroes, regions and rivals, read from assets/quest/ when they are wanted."""

from __future__ import annotations

from binascii import unhexlify

from micropython import const

from pocket.core.assets import entries, entry
from pocket.core.rules import LEVELS

HEROES = const(3)
RIVALS = const(48)
PER_REGION = const(3)  # rivals, of whom the last is the region's boss
CARDS = const(80)
PER_ELEMENT = const(16)
PER_TIER = const(4)  # a tier is shown as stars
SPELLS = const(8)

# Fields of a line of rivals.txt.
DECK_FIELD = const(3)
SPELLS_FIELD = const(4)

_sides = bytearray()  # four to a card, read at the first need


def numbers(text: str) -> list[int]:
    return [int(word) for word in text.split()]


def face(card: int) -> bytes:
    """A card's six bytes, as a deal has them. Its number is its picture's too."""
    if not _sides:
        for _, _, digits in entries("quest/cards"):
            _sides.extend(unhexlify("0" + "0".join(digits)))
    return bytes(_sides[card * 4 : card * 4 + 4]) + bytes((card // PER_ELEMENT, card))


def card_name(card: int) -> str:
    return entry("quest/cards", card)[0]


def strength(card: int) -> int:
    return sum(face(card)[:4])


def ranked(cards: list[int]) -> list[int]:
    """Strongest first, and of equals the higher number."""
    # Integers take no heap, where eighty pairs would leave it with no large hole.
    order = sorted((strength(card) * CARDS + card for card in cards), reverse=True)
    return [rank % CARDS for rank in order]


def holders(field: int) -> list[str]:
    """Who first has each card or spell, and where."""
    regions = [line[1] for line in entries("quest/regions")]
    first = [""] * CARDS
    for index, line in enumerate(entries("quest/rivals")):
        text = line[1] + ", " + regions[index // PER_REGION]
        for number in numbers(line[field]):
            first[number] = first[number] or text
    return first


class Hero:
    def __init__(self, index: int) -> None:
        self.name, deck, spell, self.about = entry("quest/heroes", index)
        self.deck = numbers(deck)
        self.spell = int(spell)


class Rival:
    """A rival, with the rules of their region."""

    def __init__(self, index: int) -> None:
        self.index = index
        self.region = index // PER_REGION
        self.is_boss = index % PER_REGION == PER_REGION - 1
        self.name, level, deck, spells = entry("quest/rivals", index)
        self.level = LEVELS.index(level)
        self.deck = numbers(deck)
        self.spells = numbers(spells)
        fields = entry("quest/regions", self.region)
        self.home, self.rules, tiles, allowed, self.stakes, self.lesson, _ = fields
        self.tiles = [".FWAE".index(letter) for letter in tiles]
        self.spells_allowed = int(allowed)  # to the player

    def options(self) -> dict[str, int]:
        """Cells alone are counted, so a duel is never drawn."""
        rules = self.rules.lower()
        options = {key: int(key in rules) for key in ("same", "sum", "combo", "wall")}
        options["open"], options["count"] = int("closed" not in rules), 0
        return options
