"""The Quest's heroes and rivals, put together from parts as parts/cast.txt says."""

from dataclasses import dataclass
from pathlib import Path

from sim import fields
from sim.art.builder import Assets
from sim.art.grid import grids
from sim.art.picture import Picture
from sim.art.shared import sunburst
from sim.errors import UserError

SIZE = 32
_CAST = Path(__file__).with_name("parts") / "cast.txt"


@dataclass(frozen=True)
class Part:
    drawing: Picture
    x: int
    y: int
    is_skin: bool
    is_outlined: bool

    def draw(self, figure: Picture, skin: str, ramp: str) -> None:
        old, new = ("tu", skin) if self.is_skin else ("", "")
        drawing = self.drawing.recolored(old + "ord", new + (ramp or "ord"))
        if self.is_outlined:
            figure.paste(drawing.outlined(), self.x - 1, self.y - 1)
        else:
            figure.paste(drawing, self.x, self.y)


def read_parts() -> dict[str, Part]:
    parts = {}
    for file in ("heads", "features", "clothes", "hair", "hats"):
        for label, drawing in grids(f"quest/parts/{file}").items():
            name, place = label.split("@")
            if name in parts:
                raise UserError(f"parts/{file}.txt: there is already a part called {name}")
            x, _, y = place.rpartition(",")
            left = int(x) if x else (SIZE - drawing.width) // 2
            is_skin = file in ("heads", "features")
            parts[name] = Part(drawing, left, int(y), is_skin, is_outlined=file != "features")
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
            parts[part].draw(figure, skin, ramp)
        else:
            raise UserError(f"parts/cast.txt: {name} has the unknown part {part}")
    return backdrop(style).paste(figure)


def portraits() -> list[Picture]:
    parts = read_parts()
    return [portrait(line, parts) for line in fields.read(_CAST).values()]


def build() -> Assets:
    return {"quest/portraits.spr": portraits()}
