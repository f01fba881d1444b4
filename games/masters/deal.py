"""Cards, and the hands of a quick match.

A card is six bytes: north, east, south, west, element (none, Fire, Water, Air, Earth), picture.
A deal is ten cards, seat 0's five first; nine tiles; then each seat's spells, a bit each.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.contract import Options
    from pocket.rng import Random


def make_card(sides: bytes | bytearray, element: int) -> bytes:
    """A card with the picture that suits its element and strength."""
    return bytes(sides) + bytes((element, element * 16 + min(15, max(0, sum(sides) - 11) * 2 // 3)))


def quick_deal(options: Options, rng: Random) -> bytes:
    """Fair hands: the same five totals, one card of each element, and the same spells."""
    totals = [12 + 4 * slot + rng.below(6) for slot in range(5)]
    deal = b""
    for _ in range(2):
        order = bytearray(range(5))
        rng.shuffle(order)
        for total, element in zip(totals, order):
            sides = bytearray(4)
            while not 0 < sides[3] <= 10:
                sides = bytearray(rng.below(10) + 1 for _ in range(3))
                sides.append(max(0, total - sum(sides)))
            deal += make_card(sides, element)
    tiles = bytearray(9)
    if options["tiles"]:
        for index in range(2 + rng.below(2)):
            tiles[index] = 1 + rng.below(4)
    rng.shuffle(tiles)
    order = bytearray(range(8))
    rng.shuffle(order)
    return deal + tiles + bytes((sum(1 << spell for spell in order[: options["spells"]]),)) * 2
