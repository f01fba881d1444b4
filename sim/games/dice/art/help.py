"""The pictures of Dice's rules pages."""

from games.dice.pools import AXE, BOOST, FACES, SHIELD, STAKES
from sim.art.builder import Assets
from sim.art.grid import grid
from sim.art.lettering import headline, numeral, row_of, text
from sim.art.picture import Picture
from sim.art.shared import arrow, cloth, emblem, plaque
from sim.games.dice.art.sheets import (
    BLENDS,
    ELEMENTS,
    INKS,
    WEAPONS,
    bolt,
    bonus_line,
    die,
    landscape,
    mage,
    signed,
)

_WATER, _AIR, _FIRE, _EARTH = range(4)


def _board() -> Picture:
    return cloth(160, 48, "s").paste(plaque(156, 48), 2, 0)


def _duellists(left: int, right: int) -> Picture:
    page = landscape(48).paste(mage(left, "cast"), 4, 17)
    return page.paste(mage(right, "cast").flipped(), 130, 17)


def _cover() -> Picture:
    page = _duellists(_FIRE, _WATER).center(headline("Dice"), 0, -12)
    page.paste(bolt(_FIRE), 26, 14).paste(bolt(_WATER).flipped(), 108, 14)
    return page.center(row_of([die(number) for number in (19, 22, 24, 15)]), 0, 14)


def _faces() -> Picture:
    page = _board()
    for element, name in enumerate(ELEMENTS):
        y = 5 + 10 * element
        page.paste(emblem(name), 9, y).paste(text(name.title(), INKS[element]), 20, y)
        for index, number in enumerate(FACES[element]):
            figure = numeral(number, INKS[element], None)
            page.paste(figure, 66 + 17 * index - figure.width, y)
    return page


def _circle() -> Picture:
    page = _board()
    for index, element in enumerate((_WATER, _EARTH, _FIRE, _AIR, _WATER)):
        x, name = 13 + 30 * index, text(ELEMENTS[element].title(), "m")
        page.paste(signed(element), x, 11).paste(name, x + 8 - name.width // 2, 30)
        if index:
            page.paste(arrow("y"), x - 11, 15)
    return page


def _primary() -> Picture:
    page = _board().paste(row_of([die(number, number != 23) for number in (17, 5, 23, 12)]), 8, 16)
    page.paste(arrow("y"), 76, 20).paste(mage(_FIRE), 88, 10)
    return (
        page.paste(die(7, dropped=True), 124, 8)
        .paste(die(24), 124, 24)
        .paste(text("✓", "g"), 142, 28)
    )


def _contest() -> Picture:
    page = _duellists(_FIRE, _EARTH).paste(row_of([die(17), die(5), die(8)], 0), 32, 22)
    page.paste(row_of([die(13), die(14)], 0), 94, 22)
    return page.center(text("30 - 27 = 3 VP", "y").outlined(corners=True), 0, -11)


def _earning() -> Picture:
    page = _board().rect(10, 32, 140, 2, "c")
    for index, points in enumerate((0, 25, 50, 100, 200)):
        x, label = 20 + 30 * index, text(str(points))
        page.rect(x, 31, 1, 4, "w").paste(label, x - label.width // 2, 36)
        for count in range(index + 1):
            page.paste(signed((index + count) % 4), x - 7 - index + 2 * count, 15 - 3 * count)
    return page


def _four() -> Picture:
    page = landscape(48).paste(mage(_AIR), 4, 17).paste(mage(_EARTH).flipped(), 130, 17)
    page.paste(mage(_FIRE, "cast"), 38, 15).paste(mage(_WATER).flipped(), 96, 15)
    page.paste(grid("dice", "sword"), 44, 5).paste(grid("dice", "shield"), 109, 5)
    return page.paste(bolt(_FIRE), 66, 16)


def _bets() -> Picture:
    page = _board()
    for bet, name in enumerate(("No bet", "Low", "High")):
        y = 8 + 12 * bet
        page.paste(text(name, "y"), 9, y).paste(grid("dice", "coin"), 46, y)
        page.paste(text(f"{STAKES[bet]} VP"), 56, y).paste(arrow("m"), 88, y)
        page.paste(text(f"+{BOOST * bet} a die", "g"), 102, y)
    return page


def _bonuses(first: int) -> Picture:
    page = Picture(160, 48, "k")
    for row, spell in enumerate([*BLENDS, *WEAPONS][first : first + 4]):
        page.paste(bonus_line(spell), 0, 5 + 10 * row)
    return page


def _hit_points() -> Picture:
    page = landscape(48).paste(mage(SHIELD, "cast"), 4, 17).paste(mage(_WATER).flipped(), 130, 17)
    for x, left in ((8, 62), (88, 21)):
        page.paste(text("♥", "r"), x, 3).rect(x + 9, 5, 54, 3, "s").rect(
            x + 9, 5, left * 54 // 75, 3, "g"
        )
    return page.paste(bolt(AXE), 66, 18)


def build() -> Assets:
    pages = (_cover, _faces, _circle, _primary, _contest, _earning, _four)
    additions = [_bets(), _bonuses(0), _hit_points(), _bonuses(4)]
    return {"dice/help.spr": [page() for page in pages] + additions}
