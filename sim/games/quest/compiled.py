"""The files that `pocket art quest` compiles from the Quest's text, for the board to load quickly.

games/quest/cards.py and world.py read them, and describe them.
"""

from games.masters.pieces import SPELLS
from sim import fields

ELEMENTS = ("plain", "fire", "water", "air", "earth")

Rows = list[list[str]]


def power_names() -> list[str]:
    """By number. The first is none."""
    return ["", *(name for _, name, *_ in fields.asset("masters/powers"))]


def compile_lists(cards: Rows, rivals: Rows, regions: Rows) -> dict[str, bytes]:
    """By file name, from the fields of each line of the three lists."""
    records, powers = [len(cards)], power_names()
    for _, _, sides, element, stars, picture, power in cards:
        records += [int(side, 16) for side in sides]
        records += [ELEMENTS.index(element), int(picture), int(stars), powers.index(power)]
    totals = [sum(int(side, 16) for side in sides) for _, _, sides, *_ in cards]
    records += sorted(range(len(cards)), key=lambda card: (-totals[card], -card))
    places = [int(word) for *_, place, _, _ in regions for word in place.split()]
    teachers = _first_to_have(SPELLS, [spells for *_, spells in rivals])
    holders = _first_to_have(len(cards), [deck for *_, deck, _ in rivals])
    return {"cards.bin": bytes(records), "index.bin": bytes(places + teachers + holders)}


def _first_to_have(count: int, lists: list[str]) -> list[int]:
    """For each number. One that nobody has, which `pocket check` reports, goes to the last."""
    return [
        next((at for at, text in enumerate(lists) if str(number) in text.split()), len(lists) - 1)
        for number in range(count)
    ]
