"""The illustrations of Masters' rules pages. Every example is a true one."""

from games.masters.cards import NEUTRAL
from sim.art.builder import Assets
from sim.art.lettering import headline, text
from sim.art.picture import Picture
from sim.art.shared import cloth, emblem, plaque
from sim.art.sheets.creatures import creatures
from sim.games.masters.art.sheets import (
    ELEMENTS,
    POWERS,
    SPELLS,
    card,
    cell,
    power_icons,
    spell_icon,
)

_TOP = 6


def _ground() -> Picture:
    return cloth(160, 48).rect(0, 0, 160, 1, "u").rect(0, 47, 160, 1, "u")


def _row(picture: Picture, x: int, *cards: tuple[str, int, int, str]) -> Picture:
    """Touching cards, each given as its name, side, creature and lit sides."""
    pictures = creatures()
    for index, (name, side, creature, lit) in enumerate(cards):
        picture.paste(card(name, side, pictures[creature], lit), x + 32 * index, _TOP)
    return picture


def _note(picture: Picture, x: int, width: int, *lines: str) -> Picture:
    """A plaque whose first line is gold."""
    plate = plaque(width, 10 * len(lines) + 6).rect(2, 2, width - 4, 10 * len(lines) + 2, "k")
    for row, line in enumerate(lines):
        letters = text(line, "w" if row else "y")
        plate.paste(letters, (width - letters.width) // 2, 4 + 10 * row)
    return picture.paste(plate, x, (48 - plate.height) // 2)


def _then(picture: Picture, x: int) -> Picture:
    return picture.paste(text("▶", "y").outlined(), x, 19)


def _cover() -> Picture:
    picture, pictures = _ground(), creatures()
    hand = ("7A87/F", 0, 31, -3, 9), ("A3A9/E", 1, 79, 130, 9), ("A7A5/W", 0, 47, 30, -2)
    for name, side, creature, x, y in (*hand, ("5A94/A", 1, 61, 97, -2), ("8A77", 0, 15, 64, -4)):
        picture.paste(card(name, side, pictures[creature]).shadowed(), x + 3 * (x < 0), y + 4)
    return picture.center(headline("Masters"), 0, 15)


def _higher() -> Picture:
    picture = _row(_ground(), 6, ("3742/F", 0, 24, "E"), ("5264/W", 1, 35, "W"))
    return _row(_then(picture, 77), 90, ("3742/F", 0, 24, ""), ("5264/W", 0, 35, ""))


def _tiles() -> Picture:
    picture = _row(_ground(), 1, ("4554/F", 0, 20, ""))
    _then(picture.paste(cell(1), 33, _TOP), 65)
    _row(picture, 73, ("5665/F", 0, 20, ""))
    picture.paste(cell(1), 127, _TOP + 3)
    return _row(picture, 116, ("3443/W", 0, 36, ""))


def _same() -> Picture:
    cards = ("6352/E", 1, 66, "E"), ("2813/A", 0, 50, "EW"), ("4578/F", 1, 25, "W")
    return _note(_row(_ground(), 4, *cards), 104, 52, "SAME", "3=3", "8=8")


def _sum() -> Picture:
    cards = ("6752/W", 1, 40, "E"), ("5241", 0, 3, "EW"), ("4576/E", 1, 73, "W")
    return _note(_row(_ground(), 4, *cards), 104, 52, "SUM", "7+1=8", "2+6=8")


def _combo() -> Picture:
    picture = _row(_ground(), 1, ("4876/E", 0, 75, "E"), ("7563/A", 1, 54, "W"))
    _row(picture, 121, ("5A42/F", 0, 31, "E")).rect(153, 1, 7, 46, "k")
    for row in range(9):  # the board's edge, as a wall of bricks
        picture.rect(154, 2 + 5 * row, 6, 4, "t").rect(155 + 3 * (row % 2), 2 + 5 * row, 1, 4, "u")
    _note(picture, 67, 52, "◀ COMBO", "8>3", " ", "A=wall")
    return picture.paste(text("WALL ▶", "y"), 78, 25)


def _reverse() -> Picture:
    picture = _row(_ground(), 6, ("4253/W", 0, 34, "E"), ("8797/F", 1, 29, "W"))
    return _note(picture, 84, 64, "REVERSE", "2<7")


def _ace() -> Picture:
    picture = _row(_ground(), 6, ("3142/A", 0, 48, "E"), ("879A/E", 1, 78, "W"))
    return _note(picture, 84, 64, "ACE", "1 beats A")


def _legs() -> Picture:
    picture = _note(_ground(), 3, 44, "Leg 1", "6 - 3")
    _note(picture.paste(text("+", "y").outlined(), 48, 19), 56, 44, "Leg 2", "4 - 5")
    return _note(picture.paste(text("=", "y").outlined(), 102, 19), 111, 46, "Match", "10 - 8")


def _draft() -> Picture:
    cards = ("6A27/F", NEUTRAL, 26, ""), ("7586/W", NEUTRAL, 42, ""), ("8715/A", NEUTRAL, 54, "")
    return _row(_then(_row(_ground(), 6, *cards), 108), 122, ("9968/E", 0, 78, ""))


def _review() -> Picture:
    picture = _row(_ground(), 6, ("3742/F", 0, 24, ""), ("5264/W", 1, 35, ""))
    return _note(
        picture.frame(38, _TOP, 32, 36, "w"), 78, 76, "White edge:", "the last card", "Ⓑ Replay"
    )


def _amends() -> Picture:
    picture = _then(_row(_ground(), 4, ("3524/W", 0, 34, "")), 39)
    return _note(_row(picture, 48, ("4635/W", 0, 34, "")), 86, 70, "SECOND", "+1 all round")


def _spells(first: int) -> Picture:
    picture = _ground()
    for index in range(4):
        plate = plaque(38, 42, "v", "s").rect(2, 2, 34, 38, "k")
        plate.center(spell_icon(first + index).scaled(2), dy=-6)
        picture.paste(
            plate.center(text(SPELLS[first + index].title(), "y"), dy=13), 1 + 40 * index, 3
        )
    return picture


def _powers() -> Picture:
    """A column for each element."""
    picture, icons = _ground(), iter(power_icons()[1:])
    for column, (element, names) in enumerate(zip((*ELEMENTS[1:], ""), POWERS.values())):
        plate = plaque(30, 42, "v", "s").rect(2, 2, 26, 38, "k")
        if element:
            plate.paste(emblem(element), 11, 5)
        for index in range(len(names)):
            plate.paste(next(icons), 5 + 11 * (index % 2), 16 + 11 * (index // 2))
        picture.paste(plate, 3 + 31 * column, 3)
    return picture


def build() -> Assets:
    pages = [_cover(), _higher(), _tiles(), _same(), _sum(), _combo(), _reverse(), _ace()]
    pages += [_powers(), _spells(0), _spells(4), _legs(), _draft(), _review(), _amends()]
    return {"masters/help.spr": pages}
