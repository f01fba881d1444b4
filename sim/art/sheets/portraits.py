"""The cast, put together from parts as grids/parts/cast.txt says."""

from pathlib import Path

import numpy as np

from sim import fields
from sim.art.builder import Assets
from sim.art.grid import grids
from sim.art.palette import index_of
from sim.art.picture import Picture
from sim.art.shared import sunburst
from sim.errors import UserError

SIZE = 32
FACE = 16
_CAST = Path(__file__).parents[1] / "grids" / "parts" / "cast.txt"
_SKIN = ("heads", "features")

Part = tuple[Picture, bool]  # a whole layer, and whether its sand and brown are skin


def read_parts() -> dict[str, Part]:
    parts = {}
    for file in ("heads", "features", "clothes", "hair", "hats"):
        for label, drawing in grids(f"parts/{file}").items():
            name, place = label.split("@")
            if name in parts:
                raise UserError(f"parts/{file}.txt: there is already a part called {name}")
            x, _, y = place.rpartition(",")
            left, top = int(x) if x else (SIZE - drawing.width) // 2, int(y)
            if file != "features":
                drawing, left, top = drawing.outlined(), left - 1, top - 1
            parts[name] = Picture(SIZE, SIZE).paste(drawing, left, top), file in _SKIN
    return parts


def backdrop(style: str) -> Picture:
    field, halo = style[0], style[1]
    picture = Picture(SIZE, SIZE, field)
    if style.endswith("*"):
        return picture.paint(sunburst(SIZE, SIZE, SIZE // 2, SIZE // 2), halo)
    return picture.ellipse(-1, -1, SIZE + 2, SIZE + 2, halo, 8).ellipse(1, 1, 30, 30, halo)


def portrait(line: list[str], parts: dict[str, Part]) -> Picture:
    name, style, skin, layers = line
    figure = Picture(SIZE, SIZE)
    for layer in layers.split():
        part, _, ramp = layer.partition(":")
        if part == "flip":
            figure = figure.flipped()
        elif part in parts:
            drawing, is_skin = parts[part]
            tones = skin if is_skin else "tu"
            figure.paste(drawing.recolored("tuord", tones + (ramp or "ord")))
        else:
            raise UserError(f"parts/cast.txt: {name} has the unknown part {part}")
    return backdrop(style).paste(figure)


def portraits() -> list[Picture]:
    parts = read_parts()
    return [portrait(line, parts) for line in fields.read(_CAST).values()]


def face(whole: Picture) -> Picture:
    """The head alone, at two thirds of its size. Ink is favoured, to keep the eyes."""
    fine = whole.cropped(4, 2, 24, 24).scaled(2).pixels
    blocks = fine.reshape(FACE, 3, FACE, 3).swapaxes(1, 2).reshape(FACE, FACE, 9)
    votes = (blocks[..., None] == np.arange(16)).sum(axis=2) * 2
    votes[..., index_of("k")] += votes[..., index_of("k")] // 4
    return Picture.of(votes.argmax(axis=2).astype(np.uint8))


def build() -> Assets:
    cast = portraits()
    return {"cast/portraits.spr": cast, "cast/faces.spr": [face(whole) for whole in cast]}
