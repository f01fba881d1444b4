"""What Wars and Elemental share: plates, looks, the page of cards played, and parts of pictures."""

from sim.art.builder import Assets
from sim.art.grid import grid
from sim.art.lettering import numeral, text
from sim.art.palette import Color
from sim.art.picture import Picture
from sim.art.shared import cloth, emblem, scatter

ELEMENTS = ("fire", "water", "air", "earth", "life", "death")
BANDS = ("rdw", "bsw", "wmk", "udw", "gpk", "vsw")  # by suit: band, its shade, the number
BACKS = ("bc", "do", "kv")  # the field and trim of a card's back in Tide, Ember and Starlight

_CELL = 14, 13


def plate(friendly: bool, active: bool = False) -> Picture:
    """A friend's plate is round and blue; a rival's is dark red, with studded corners."""
    picture = Picture(42, 11, "k")
    picture.frame(0, 0, 42, 11, "y" if active else "c" if friendly else "d", radius=2 * friendly)
    if not friendly:
        for x in (0, 41):
            picture.dot(x, 0, "t").dot(x, 10, "t")
    return picture


def unlocked_cloths() -> list[Picture]:
    """Tide, Ember and Starlight."""
    tide = cloth(base="b", shade="s")
    for row in range(16):
        for column in range(-1, 10):
            wave = Picture.parse("s......s .ss..ss. ...ss...")
            tide.paste(wave, column * 16 + row % 2 * 8, row * 8)
    ember = cloth(base="d", shade="k")
    for index, (x, y) in enumerate(scatter(70, 160, 128, 3)):
        ember.rect(x, y, 1, 1 + index % 2, "rruo"[index % 4])
    starlight = Picture(160, 128).gradient(0, 0, 160, 128, "k.s")
    for index, (x, y) in enumerate(scatter(80, 160, 128, 5)):
        if index % 10:
            starlight.dot(x, y, "msvs"[index % 4])
        else:
            starlight.paste(Picture.parse(".v. vwv .v."), x, y)
    return [tide, ember, starlight]


def trophy(prize: Picture, ribbon: str) -> Picture:
    """A gold cup on a plinth, with something rising from it."""
    picture = Picture(30, 30).center(prize, 0, -8)
    picture.ring(2, 12, 9, 8, "o").ring(19, 12, 9, 8, "o")
    bowl = Picture(30, 30).ellipse(6, 0, 18, 22, "o").ellipse(6, 0, 16, 21, "y")
    picture.paste(bowl.cropped(0, 11, 30, 11), 0, 11).rect(5, 11, 20, 1, "w")
    picture.rect(9, 13, 1, 4, "w").rect(11, 14, 8, 3, ribbon).rect(13, 21, 4, 3, "o")
    picture.rect(10, 24, 10, 2, "y").rect(7, 26, 16, 4, "u").rect(11, 27, 8, 2, "t")
    return picture.outlined()


def _suit_row(suit: int) -> Picture:
    band, _, color = list(BANDS[suit])
    picture = Picture(160, _CELL[1]).paste(emblem(ELEMENTS[suit], 11), 2, 1)
    for rank in range(10):
        cell = Picture(*_CELL).rect(1, 1, 13, 11, band, radius=1)
        picture.paste(cell.center(numeral(rank + 1, color, None), 1), 14 + 14 * rank)
    return picture


def _specials_row() -> Picture:
    """The three Paradoxes, each in the colours of its pair, and the Arch."""
    picture = Picture(160, _CELL[1]).paste(text("Paradoxes, Arch", "m"), 75, 3)
    for pair in range(3):
        x = 15 + 14 * pair
        picture.rect(x, 1, 13, 11, "c", radius=1).rect(x + 1, 2, 11, 9, "k")
        picture.paste(emblem(ELEMENTS[2 * pair]), x + 3, 3)
    return picture.rect(57, 1, 13, 11, "y", radius=1).paste(text("★", "k"), 60, 3)


def _overlays() -> list[Picture]:
    blank = Picture(*_CELL).rect(0, 1, 13, 11, "k", radius=1)
    gone = [blank.copy().center(numeral(rank + 1, "s", None)) for rank in range(10)]
    held = Picture(*_CELL).frame(0, 0, 13, 13, "y").rect(1, 1, 11, 1, "k").rect(1, 11, 11, 1, "k")
    return [*gone, blank.line(3, 9, 9, 3, "s"), held]


def crown() -> Picture:
    return grid("tricks", "crown").outlined(corners=True)


def arrow(quarters: int = 0) -> Picture:
    """Pointing right, then turned clockwise."""
    return grid("tricks", "arrow").turned(quarters).outlined()


def caption(picture: Picture, words: str, x: int, y: int, color: Color = "w") -> Picture:
    """Write outlined words, centred on x."""
    line = text(words, color).outlined(corners=True)
    return picture.paste(line, x - line.width // 2, y)


def build() -> Assets:
    plates = [plate(friendly, active) for active in (False, True) for friendly in (False, True)]
    return {
        "tricks/plates.spr": plates,
        "tricks/pack.spr": [*map(_suit_row, range(len(ELEMENTS))), _specials_row()],
        "tricks/played.spr": _overlays(),
    }
