"""The icon for a tab and a home screen: the four elements."""

import io

from PIL import Image

from sim.art.grid import grid
from sim.art.picture import Picture

_SIDE = 64  # with room around, since a phone may cut it to a circle
_PLACES = {"fire": (-9, -9), "water": (9, -9), "air": (-9, 9), "earth": (9, 9)}


def icon(size: int) -> bytes:
    picture = Picture(_SIDE, _SIDE)
    for element, (x, y) in _PLACES.items():
        picture.center(grid("emblems", f"{element}15").outlined(), x, y)
    file = io.BytesIO()
    picture.image().resize((size, size), Image.Resampling.NEAREST).save(file, "PNG")
    return file.getvalue()
