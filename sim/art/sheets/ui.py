"""The console's backdrops: the menu, a plain page, an award, and the curtain between two people."""

from sim.art.builder import Assets
from sim.art.grid import grid
from sim.art.lettering import row_of, text
from sim.art.picture import Picture
from sim.art.shared import card_back, emblem, leaning, scatter, sunburst

_ROW_WIDTH, _CELL_HEIGHT = 156, 34
_ROWS = ("pg sv dr", "sb uo sv", "dr pg sb uo")  # each cell's field and its rays


def header(height: int) -> Picture:
    """A wine band with a gold edge. Titles are written over it, so its middle is plain."""
    band = Picture(160, height, "d").rect(0, 0, 160, 1, "r")
    band.rect(0, height - 2, 160, 1, "o").rect(16, height - 2, 128, 1, "y")
    return band.rect(0, height - 1, 160, 1, "k")


def page() -> Picture:
    picture = Picture(160, 128).paste(header(15)).rect(0, 118, 160, 10, "k")
    return picture.rect(0, 117, 160, 1, "s")


def menu_cell(width: int, field: str, glow: str) -> Picture:
    """A lit niche for the icon, over a dark plate for the label."""
    cell = Picture(width, _CELL_HEIGHT - 1).rect(0, 0, width, _CELL_HEIGHT - 1, "k", radius=2)
    niche = Picture(width - 2, 21).rect(0, 0, width - 2, 30, field, radius=2)
    x, y = niche.coordinates()
    rays = sunburst(niche.width, niche.height, niche.width // 2, 11) & (niche.pixels != 0)
    niche.paint(rays, glow, 8 * (abs(2 * x + 1 - niche.width) < 40))
    niche.paint((y == 0) & (niche.pixels != 0), glow)
    return cell.paste(niche, 1, 1)


def menu() -> Picture:
    picture = Picture(160, 128).paste(header(13)).rect(0, 118, 160, 10, "k")
    name = row_of([text("Elemental", "y", bold=True), text("Pocket", "w", bold=True)], gap=3)
    picture.paste(name.shadowed("k"), 3, 2)
    for row, cells in enumerate(map(str.split, _ROWS)):
        pitch = _ROW_WIDTH // len(cells)
        for column, (field, glow) in enumerate(map(list, cells)):
            cell = menu_cell(pitch - 2, field, glow)
            picture.paste(cell, 3 + column * pitch, 15 + row * _CELL_HEIGHT)
    return picture


def curtain() -> Picture:
    half = Picture(80, 128)
    x, y = half.coordinates()
    fold = (x + y * (80 - x) // 900) % 16
    half.paint(fold >= 0, "d").paint(fold < 7, "r", 18 - abs(fold - 3) * 5)
    half.paint(fold > 9, "k", 12 - abs(fold - 13) * 4).rect(79, 0, 1, 128, "k")
    half.rect(0, 109, 79, 2, "y").rect(0, 111, 79, 1, "u")
    half.paint((y > 111) & (x % 2 == 0), "o").rect(0, 117, 80, 11, "k")
    for left, element in ((0, "fire"), (40, "earth")):
        half.ellipse(left - 3, -20, 46, 42, "k").ellipse(left - 2, -20, 44, 39, "y")
        half.ellipse(left - 1, -20, 42, 37, "r").ellipse(left + 3, -20, 34, 34, "d")
        half.paste(Picture.parse(".y. .y. yyo yyo y.o").outlined(), left + 37, 12)
        half.paste(emblem(element).outlined(), left + 15, 2)
    picture = half.mirrored()
    for left, element in ((80, "air"), (120, "water")):
        picture.rect(left + 15, 2, 11, 9, "d").paste(emblem(element).outlined(), left + 16, 2)
    back = card_back(27, 37, "s", "b")
    picture.paste(leaning(back, -3), 42, 31).paste(leaning(back, 3), 81, 31)
    return picture.paste(back, 66, 27)


def award() -> Picture:
    """A lit stage for a medal or a trophy, to lie under a page's title."""
    stage = Picture(160, 52, "s").paint(sunburst(160, 52, 80, 25), "b")
    stage.paint(sunburst(160, 52, 80, 25), "c", 22 - abs(stage.coordinates()[0] - 80) // 2)
    for index, (x, y) in enumerate(scatter(60, 160, 52, seed=7)):
        stage.rect(x, y, 1 + index % 2, 2 - index % 2, "ywogr"[index % 5])
    laurel = grid("ui", "laurel").scaled(2).outlined()
    stage.center(laurel, -30, 4).center(laurel.flipped(), 30, 4)
    return Picture(160, 53).paste(stage).rect(0, 51, 160, 1, "y").rect(0, 52, 160, 1, "k")


def build() -> Assets:
    return {f"ui/{draw.__name__}.spr": [draw()] for draw in (page, menu, curtain, award)}
