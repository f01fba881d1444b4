"""The cards and the table of Elemental."""

from games.elemental.rules import ARCH, NAMED, PARADOX, THROWN, TURNED
from sim.art.builder import Assets, backdrops
from sim.art.grid import grid
from sim.art.lettering import numeral, text
from sim.art.picture import Picture
from sim.art.shared import card_back, cloth, emblem, scatter
from sim.games.tricks.art.sheets import BACKS, BANDS, ELEMENTS, trophy, unlocked_cloths

WIDTH, HEIGHT = 16, 21

_UP = Picture.parse("..w.. ..w.. .www. .www. wwwww wwwww")
_CROWN = Picture.parse("r.r.r r.r.r rrrrr ddddd")


def _blank(band: str, shade: str) -> Picture:
    picture = Picture(WIDTH, HEIGHT).rect(0, 0, WIDTH, HEIGHT, "k", radius=1)
    picture.rect(1, 0, 14, 21, shade, radius=1).rect(1, 0, 14, 9, band).rect(1, 1, 1, 19, band)
    return picture.rect(2, 9, 12, 11, "k")


def _numbered(picture: Picture, label: int | str, color: str, suit: int) -> Picture:
    figure = numeral(label, color, None)
    return picture.paste(figure, (16 - figure.width) // 2, 1).paste(
        emblem(ELEMENTS[suit], 11), 2, 9
    )


def _paradox(suit: int) -> Picture:
    """A zero on a band that no suit has, above an edge in each colour of its pair."""
    picture = _blank("c", "c").rect(1, 10, 1, 10, BANDS[suit & 6][0])
    return picture.rect(14, 10, 1, 10, BANDS[suit | 1][0]).paste(numeral(0, "k", None), 5, 1)


def face(move: int) -> Picture:
    """A card, or a Paradox or the Arch as it has been declared."""
    if move < PARADOX:
        band, shade, color = list(BANDS[move // 10])
        return _numbered(_blank(band, shade), move % 10 + 1, color, move // 10)
    if move < ARCH:
        suit = (move - PARADOX) * 2
        return (
            _paradox(suit)
            .paste(emblem(ELEMENTS[suit]), 2, 9)
            .paste(emblem(ELEMENTS[suit + 1]), 7, 13)
        )
    if move == ARCH:
        return _blank("y", "o").paste(text("★", "k"), 4, 1).paste(grid("tricks", "arch"), 2, 10)
    if move < NAMED:
        return _paradox(move - TURNED).paste(emblem(ELEMENTS[move - TURNED], 11), 2, 9)
    return face(move - NAMED).paste(arch_frame())


def arch_frame() -> Picture:
    """Gold all round, and the rainbow's colours along the foot."""
    picture = Picture(WIDTH, HEIGHT).frame(0, 0, WIDTH, HEIGHT, "y", radius=1)
    picture.frame(1, 9, 14, 11, "y").paste(Picture.parse("rrooyyggccbb " * 2), 2, 19)
    return picture.rect(1, 1, 1, 8, "y").rect(14, 1, 1, 8, "y")


def dimmed(number: int) -> Picture:
    """Dark, but still to be read."""
    if number == ARCH:
        return face(number).dimmed()
    if number >= PARADOX:
        picture = _blank("s", "s").paste(face(number).cropped(2, 9, 12, 11).dimmed(), 2, 9)
        return picture.paste(numeral(0, "m", None), 5, 1)
    picture = _numbered(_blank("s", "s"), number % 10 + 1, "k", number // 10)
    picture.paste(picture.cropped(2, 9, 12, 11).dimmed(), 2, 9)
    figure = numeral(number % 10 + 1, "m", None)
    return picture.paste(figure, (16 - figure.width) // 2, 1)


def tab(value: int, winning: bool = False) -> Picture:
    """Beside a played card of some signed value: which way it ranks, or that it was thrown."""
    down = THROWN < value < 0
    picture = Picture(7, HEIGHT).rect(0, 1, 7, 19, "y" if winning else "d" if down else "k")
    color = "k" if winning else "m" if value == THROWN else "w"
    if value == THROWN:
        sign = text("×", color).trimmed()
    else:
        sign = _UP.flipped(vertical=down) if value else text("0").trimmed()
    picture.center(sign.silhouette(color), 0, 3 * winning)
    return picture.paste(_CROWN, 1, 3) if winning else picture


def signs(suit: int) -> Picture:
    """The top line: which suit is up and which down."""
    picture = Picture(160, 10, "k")
    x = 2
    for sign, color, element in (("▲", "y", ELEMENTS[suit]), ("▼", "o", ELEMENTS[suit ^ 1])):
        name = text(element.capitalize())
        picture.paste(text(sign, color), x, 1).paste(emblem(element), x + 8, 1)
        picture.paste(name, x + 17, 1)
        x += name.width + 23
    return picture


def felt(height: int) -> Picture:
    picture = cloth(160, height, "s")
    for x, y in scatter(height // 5, 160, height, 7):
        picture.dot(x, y, "v")
    return picture


def table(picture: Picture) -> Picture:
    """A wheel of the six suits, each across from its opposite, and a shelf for the hand."""
    picture.ellipse(36, 13, 88, 59, ".", 8).ring(36, 13, 88, 59, "v")
    picture.ellipse(48, 21, 64, 43, ".").ring(48, 21, 64, 43, "s")
    spokes = ((80, 27), (80, 57), (101, 34), (58, 50), (58, 34), (101, 50))
    for suit in (0, 2, 4):
        picture.line(*spokes[suit], *spokes[suit + 1], "s")
    for element, (x, y) in zip(ELEMENTS, spokes):
        picture.ellipse(x - 5, y - 5, 11, 11, ".").paste(
            emblem(element).silhouette("s"), x - 3, y - 3
        )
    picture.rect(0, 75, 160, 53, ".")
    return picture.rect(0, 74, 160, 1, "v")


def build() -> Assets:
    faces = [*map(face, range(NAMED)), arch_frame()]
    backs = [card_back(WIDTH, HEIGHT, *back) for back in ("sv", *BACKS)]
    tabs = [tab(1), tab(0), tab(-1), tab(THROWN), tab(1, True), tab(0, True)]
    unknown = Picture(7, 7).paste(text("?", "m"), 1)
    return {
        "elemental/cards.spr": [*faces, *(dimmed(number) for number in range(64)), *backs],
        "elemental/suits.spr": [*(emblem(element) for element in ELEMENTS), unknown],
        "elemental/values.spr": tabs,
        "elemental/signs.spr": [signs(suit) for suit in range(6)],
        "elemental/table.spr": backdrops([*map(table, (felt(128), *unlocked_cloths()))], 75),
        "elemental/trophy.spr": [trophy(emblem("life", 15), "v")],
    }
