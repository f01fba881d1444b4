"""The cards and the table of Elemental."""

from games.elemental.rules import ARCH, NAMED, PARADOX, TURNED
from sim.art.builder import Assets
from sim.art.grid import grid
from sim.art.lettering import numeral, text
from sim.art.picture import Picture
from sim.art.shared import card_back, cloth, emblem, scatter
from sim.games.tricks.art.sheets import ELEMENTS, crown

WIDTH, HEIGHT = 16, 21

_COLORS = ("rdw", "bsw", "wmk", "udw", "gpk", "vsw")  # by suit: band, its shade, the number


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
    """Half of each suit of a pair, with a zero between."""
    picture = _blank(*_COLORS[suit & 6][:2])
    picture.paste(_blank(*_COLORS[suit | 1][:2]).cropped(8, 0, 8, HEIGHT), 8)
    return picture.paste(numeral(0), 4, 0)


def face(move: int) -> Picture:
    """A card, or a Paradox or the Arch as it has been declared."""
    if move < PARADOX:
        band, shade, color = list(_COLORS[move // 10])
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
    picture = _blank("y", "o").rect(0, 1, 1, 19, "o").rect(15, 1, 1, 19, "o")
    return _numbered(picture, move % 10 + 1, "k", (move - NAMED) // 10)


def dimmed(number: int) -> Picture:
    """Dark, but still to be read."""
    if number >= PARADOX:
        return face(number).dimmed()
    picture = _numbered(_blank("s", "s"), number % 10 + 1, "k", number // 10)
    picture.paste(picture.cropped(2, 9, 12, 11).dimmed(), 2, 9)
    figure = numeral(number % 10 + 1, "m", None)
    return picture.paste(figure, (16 - figure.width) // 2, 1)


def tablet(kind: int) -> Picture:
    """Beside a played card, under its value: winning, thrown, negative, or neither."""
    picture = Picture(20, HEIGHT).rect(0, 8, 20, 11, "k", radius=1)
    picture.rect(1, 9, 18, 9, "ykdk"[kind], radius=1)
    if kind == 0:
        return picture.paste(crown(), 5, 2)
    return picture.paste(text("×", "m"), 7, 9) if kind == 1 else picture


def signs(suit: int) -> Picture:
    """The top line: which suit is positive and which negative."""
    picture = Picture(160, 10, "k")
    x = 2
    for sign, color, element in (("+", "y", ELEMENTS[suit]), ("-", "o", ELEMENTS[suit ^ 1])):
        name = text(element.capitalize())
        picture.paste(numeral(sign, color, None), x, 1).paste(emblem(element), x + 7, 1)
        picture.paste(name, x + 16, 1)
        x += name.width + 24
    return picture


def felt(height: int) -> Picture:
    picture = cloth(160, height, "s")
    for x, y in scatter(height // 5, 160, height, 7):
        picture.dot(x, y, "v")
    return picture


def table() -> Picture:
    """A wheel of the six suits, each across from its opposite, and a shelf for the hand."""
    picture = felt(128).ellipse(36, 13, 88, 59, ".", 8).ring(36, 13, 88, 59, "v")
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
    faces = [face(move) for move in range(NAMED + PARADOX)]
    back = card_back(WIDTH, HEIGHT, "s", "v")
    unknown = Picture(7, 7).paste(text("?", "m"), 1)
    return {
        "elemental/cards.spr": [*faces, *(dimmed(number) for number in range(64)), back],
        "elemental/suits.spr": [*(emblem(element) for element in ELEMENTS), unknown],
        "elemental/values.spr": [tablet(kind) for kind in range(4)],
        "elemental/signs.spr": [signs(suit) for suit in range(6)],
        "elemental/table.spr": [table()],
    }
