"""The cards and the table of Wars."""

from games.wars.rules import FAME
from sim.art.builder import Assets, backdrops
from sim.art.grid import grid
from sim.art.lettering import numeral, row_of, text
from sim.art.palette import index_of
from sim.art.picture import Picture
from sim.art.shared import card, card_back, cloth, emblem, wood
from sim.art.sheets.creatures import creatures
from sim.games.tricks.art.sheets import BACKS, ELEMENTS, arrow, crown, trophy, unlocked_cloths

WIDTH, HEIGHT = 24, 32

_COLORS = ("rdto", "bscw", "mswc", "udtg")  # by element: frame, its shade, sky, ground
_ARMIES = (  # by element and Strength, places among the creatures
    (16, 17, 18, 19, 20, 24, 27, 28, 30, 31),
    (32, 33, 34, 35, 36, 41, 43, 45, 46, 47),
    (48, 49, 50, 51, 54, 57, 59, 61, 62, 63),
    (64, 65, 66, 67, 68, 73, 75, 77, 78, 79),
)


def face(number: int) -> Picture:
    element, strength = divmod(number, 10)
    frame, shade, sky, ground = list(_COLORS[element])
    picture = card(WIDTH, HEIGHT, frame, shade).rect(2, 2, 20, 9, "k")
    picture.rect(2, 11, 20, 19, sky).rect(2, 26, 20, 4, ground)
    picture.paste(creatures()[_ARMIES[element][strength]], 2, 10)
    picture.paste(numeral(strength + 1, edge=None), 3, 3).paste(emblem(ELEMENTS[element]), 15, 3)
    if FAME[number]:
        figures = [
            grid("tricks", "one") if char == "1" else text(char, "y").trimmed()
            for char in str(FAME[number])
        ]
        badge = row_of([Picture(5, 7).paste(grid("tricks", "star"), 0, 2), *figures])
        x = 21 - badge.width
        picture.rect(x - 1, 21, badge.width + 2, 9, "k", radius=1).paste(badge, x, 22)
    return picture


def dominant() -> Picture:
    """A gold frame with a jewel on each side, to lay over a face."""
    picture = Picture(WIDTH, HEIGHT).frame(0, 0, WIDTH, HEIGHT, "o", radius=1)
    picture.frame(1, 1, WIDTH - 2, HEIGHT - 2, "y")
    jewel = Picture.parse("k... yk.. yyk. wwyk yyk. yk.. k...")
    for x, y in ((0, 0), (22, 0), (0, 30), (22, 30)):
        picture.rect(x, y, 2, 2, "w")
    return picture.paste(jewel, 1, 13).paste(jewel.flipped(), 19, 13)


def stock(empty: bool, back: str = "dr") -> Picture:
    """The pile, lying across the face-up card, with a plate for its count."""
    picture = Picture(34, 21).rect(0, 0, 34, 21, "k", radius=1)
    if empty:
        return picture.frame(1, 1, 32, 19, "s", radius=1)
    picture.rect(1, 17, 32, 1, "w").rect(1, 19, 32, 1, "t").paste(card_back(34, 18, *back))
    return picture.rect(8, 4, 18, 11, "y", radius=2).rect(9, 5, 16, 9, "k", radius=1)


def banner(element: int) -> Picture:
    """A hanging flag that names the dominant element."""
    frame, shade = list(_COLORS[element][:2])
    outline = [(1, 1), (44, 1), (44, 27), (23, 31), (22, 31), (1, 27)]
    picture = Picture(46, 33).polygon(outline, frame)
    picture.polygon([(2, 1), (43, 1), (43, 26), (23, 30), (22, 30), (2, 26)], "k")
    picture = picture.outlined().cropped(1, 1, 46, 33).paste(wood(46, 2))
    picture.center(text("Dominant", "y"), 0, -9).rect(4, 11, 38, 1, shade)
    name = text(ELEMENTS[element].capitalize())
    line = row_of([emblem(ELEMENTS[element], 15 if name.width < 23 else 11), name], 2)
    sign = line.cropped(0, 0, line.width - name.width, line.height)
    x = (46 - line.width) // 2
    return picture.paste(sign, x, 20 - sign.height // 2).paste(name, x + sign.width, 17)


def chip() -> Picture:
    """The dealer's."""
    letter = Picture.parse("kkk. k..k k..k k..k kkk.")
    return Picture(9, 9).rect(0, 0, 9, 9, "w", radius=2).paste(letter, 3, 2)


def swords() -> Picture:
    sword = grid("tricks", "sword").doubled().outlined()
    return sword.flipped().paste(sword)


def table(picture: Picture) -> Picture:
    """A ring and crossed swords on a cloth, under the line of the race and its goal."""
    picture.ring(49, 22, 62, 62, "k").ring(52, 25, 56, 56, ".")
    blades = Picture(160, 128).center(swords(), 0, -11)
    picture.paint(blades.pixels == index_of("k"), ".")
    picture.rect(0, 0, 160, 10, "k").rect(69, 0, 22, 9, "y", radius=1).paste(
        text("★61", "k"), 70, 1
    )
    return picture.paste(wood(160, 7), 0, 111)


def build() -> Assets:
    veil = Picture(WIDTH, HEIGHT).rect(2, 11, 20, 19, "k", 8)
    backs = ["dr", *BACKS]
    extras = [dominant(), veil, *(card_back(WIDTH, HEIGHT, *back) for back in backs)]
    return {
        "wars/cards.spr": [face(number) for number in range(40)] + extras,
        "wars/stock.spr": [stock(True), *(stock(False, back) for back in backs)],
        "wars/banners.spr": [banner(element) for element in range(4)],
        "wars/marks.spr": [crown().cropped(0, 0, 9, 9), arrow(1), chip()],
        "wars/table.spr": backdrops([*map(table, (cloth(), *unlocked_cloths()))], 118),
        "wars/trophy.spr": [
            trophy(grid("tricks", "sword").flipped().paste(grid("tricks", "sword")), "r")
        ],
    }
