"""The chooser's tiles and small cards, and the prizes for solving a puzzle."""

from sim.art.builder import Assets
from sim.art.grid import grid
from sim.art.picture import Picture
from sim.art.shared import bevelled

_TICK = Picture.parse("......g .....gg g...gg. gg.gg.. .ggg... ..g....")
_STAR = [(13, 0), (17, 8), (25, 9), (19, 15), (21, 24), (13, 20), (5, 24), (7, 15), (1, 9), (9, 8)]


def tile(face: str, light: str, mark: Picture | None) -> Picture:
    """An empty board, a mark beside it, and five unlit pips for the grade."""
    picture = bevelled(Picture(36, 36).rect(0, 0, 36, 36, face, radius=2), light, "k")
    picture.rect(2, 2, 22, 25, "k").rect(3, 29, 30, 4, "k")
    for cell in range(9):
        picture.rect(3 + cell % 3 * 7, 3 + cell // 3 * 8, 6, 7, ".")
    for pip in range(5):
        picture.rect(4 + pip * 6, 30, 4, 2, "s")
    return picture.paste(mark.outlined(), 25, 16) if mark else picture


def prize(shape: Picture, light: str, dark: str) -> Picture:
    return Picture(28, 27).center(bevelled(shape, light, dark).outlined())


def build() -> Assets:
    star = Picture(26, 25).polygon(_STAR, "y")
    tick = Picture(26, 25).polygon([(1, 13), (5, 9), (10, 14), (21, 2), (25, 6), (10, 22)], "g")
    return {
        "puzzles/tiles.spr": [
            tile("s", "m", grid("ui", "unearned")),
            tile("u", "y", grid("ui", "star")),
            tile("s", "m", None),
            tile("p", "g", _TICK),
        ],
        # The owners differ in pattern as well as in colour.
        "puzzles/cells.spr": [
            Picture.parse("cccccb cbbbbb cbbbbb cbbbbb cbbbbb cbbbbb bbbbbb"),
            Picture.parse("ooooor orrrrd orddrd orddrd orddrd orrrrd rddddd"),
        ],
        "puzzles/prizes.spr": [prize(star, "w", "o"), prize(tick, "w", "p")],
    }
