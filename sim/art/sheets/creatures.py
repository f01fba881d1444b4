"""The creatures on Masters cards: sixteen of no element, then of Fire, Water, Air and Earth."""

from sim.art.builder import Assets
from sim.art.grid import grids
from sim.art.picture import Picture
from sim.errors import UserError

SIZE = 20
FAMILIES = ("none", "fire", "water", "air", "earth")


def creatures() -> list[Picture]:
    frames = []
    for family in FAMILIES:
        for name, drawing in grids(f"creatures/{family}").items():
            figure = drawing.trimmed().outlined()
            if max(figure.width, figure.height) > SIZE:
                raise UserError(f"creatures/{family}.txt: {name} leaves no room for its outline")
            frames.append(Picture(SIZE, SIZE).center(figure))
    return frames


def build() -> Assets:
    return {"masters/creatures.spr": creatures()}
