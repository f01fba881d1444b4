"""The name plates that Wars and Elemental share, and the parts of their help pictures."""

from sim.art.builder import Assets
from sim.art.grid import grid
from sim.art.lettering import text
from sim.art.palette import Color
from sim.art.picture import Picture

ELEMENTS = ("fire", "water", "air", "earth", "life", "death")


def plate(friendly: bool, active: bool = False) -> Picture:
    """A friend's plate is round and blue; a rival's is dark red, with studded corners."""
    edge, shade = ("y", "o") if active else ("c", "b") if friendly else ("d", "d")
    radius = 3 if friendly else 0
    picture = Picture(42, 19).rect(0, 0, 42, 19, shade, radius=radius)
    picture.paint((picture.pixels != 0) & (picture.coordinates()[1] < 10), edge)
    picture.rect(1, 1, 40, 17, "k", radius=max(0, radius - 1))
    if not friendly:
        for x in (0, 40):
            for y in (0, 17):
                picture.rect(x, y, 2, 2, "t")
    return picture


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
    return {"tricks/plates.spr": plates}
