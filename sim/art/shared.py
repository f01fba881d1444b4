"""What every table has in common, so that five games look like one product."""

import numpy as np

from sim.art.grid import grid
from sim.art.palette import Color
from sim.art.picture import Mask, Picture

# Each element's dark, middle and light colour.
RAMPS = {
    "fire": "dro",
    "water": "sbc",
    "air": "smw",
    "earth": "dut",
    "life": "pgy",
    "death": "ksv",
    "ice": "bcw",
    "none": "ksm",
}


def emblem(element: str, size: int = 7) -> Picture:
    """An element's sign, 7, 11 or 15 pixels square. Outline it for a light or busy ground."""
    return grid("emblems", f"{element}{size}")


def card(width: int, height: int, face: Color = "w", shade: Color = "t") -> Picture:
    """A blank card: an ink edge with clipped corners, shaded below and to the right."""
    picture = Picture(width, height).rect(0, 0, width, height, "k", radius=1)
    return picture.rect(1, 1, width - 2, height - 2, shade).rect(1, 1, width - 3, height - 3, face)


def card_back(width: int, height: int, field: Color = "d", trim: Color = "r") -> Picture:
    """The back of a card of any size from 7x7: a lattice, and a gold star if there is room."""
    picture = card(width, height, "y", "o")
    inner = Picture(width - 4, height - 4, field)
    x, y = inner.coordinates()
    across, down = abs(2 * x + 1 - inner.width) // 2, abs(2 * y + 1 - inner.height) // 2
    inner.paint(((across + down) % 6 == 0) | ((across - down) % 6 == 0), trim)
    reach = min(inner.width, inner.height) // 3
    if reach >= 2:
        inner.paint(across + down <= reach + 1, "k")
        inner.paint((across + 1) * (down + 1) <= reach + 1, "y", 16 * (across + down <= reach))
        inner.paint(across + down == 0, "w")
    return picture.paste(inner, 2, 2, opaque=True)


def cloth(width: int = 160, height: int = 128, base: Color = "p", shade: Color = ".") -> Picture:
    """A table cloth: a quiet weave that darkens at the rim."""
    picture = Picture(width, height, base)
    x, y = picture.coordinates()
    picture.paint((x % 4 == 0) & ((x + y) % 8 == 0), shade)
    across, down = (2 * x + 1 - width) * 64 // width, (2 * y + 1 - height) * 64 // height
    return picture.paint(x >= 0, shade, ((across**4 + down**4) // 64**3 - 34) // 5)


def plaque(width: int, height: int, edge: Color = "y", shade: Color = "u") -> Picture:
    """A dark plate for names and scores, with a bevelled edge two pixels thick."""
    picture = Picture(width, height).rect(0, 0, width, height, "k", radius=1)
    picture.frame(1, 1, width - 2, height - 2, shade, radius=1)
    return picture.rect(2, 1, width - 4, 1, edge).rect(1, 2, 1, height - 4, edge)


def wood(width: int, height: int) -> Picture:
    """A plank, lit from above, for a table's rim."""
    picture = Picture(width, height, "u")
    picture.where(lambda x, y: (y % 2 == 0) & ((x + y * y * 7) % 23 < 7), "d")
    return picture.rect(0, 0, width, 1, "t").rect(0, height - 1, width, 1, "k")


def scatter(count: int, width: int, height: int, seed: int = 1) -> list[tuple[int, int]]:
    """Places that look random and are the same on every machine: for stars, grass and grit."""
    places = []
    for _ in range(count):
        seed = (seed * 6364136223846793005 + 1442695040888963407) % 2**64
        places.append(((seed >> 48) % width, (seed >> 32 & 0xFFFF) % height))
    return places


def leaning(picture: Picture, lean: int) -> Picture:
    """Tilted clockwise by about `lean` tenths of a radian, with two shears that lose no pixel."""
    for _ in range(2):
        shifts = [(picture.height - 1 - y) * lean // 10 for y in range(picture.height)]
        sheared = Picture(picture.width + max(shifts) - min(shifts), picture.height)
        for y, shift in enumerate(shifts):
            sheared.paste(picture.cropped(0, y, picture.width, 1), shift - min(shifts), y)
        picture = sheared.turned()
    return picture.turned(2).trimmed()


def sunburst(width: int, height: int, center_x: int, center_y: int) -> Mask:
    """Twelve rays from a point, as a mask for `Picture.paint`."""
    x, y = Picture(width, height).coordinates()
    across, down = abs(2 * (x - center_x) + 1), abs(2 * (y - center_y) + 1)
    tangents = (13, 41, 77, 130, 241, 760)  # in hundredths, every 15 degrees from 7.5
    sector = np.sum([across * 100 > down * tangent for tangent in tangents], axis=0)
    return np.asarray(sector % 2 == 0)


def bevelled(shape: Picture, light: str, dark: str) -> Picture:
    """With its upper edge lit and its lower edge shaded."""
    picture = shape.copy()
    for color, shift in ((light, 1), (dark, -1)):
        moved = Picture(shape.width, shape.height).paste(shape, 0, shift)
        picture.paint((shape.pixels != 0) & (moved.pixels == 0), color)
    return picture


def arrow(color: str) -> Picture:
    """Pointing right."""
    shape = Picture.parse("...w... ...ww.. ...www. wwwwwww ...www. ...ww.. ...w...")
    return shape.silhouette(color)
