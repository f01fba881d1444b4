"""The Stairs' charms and signs, the route with its walls, a candle, and the lighthouse."""

from sim.art.builder import Assets
from sim.art.grid import grid, grids
from sim.art.lettering import headline
from sim.art.picture import Picture
from sim.art.shared import emblem
from sim.games.quest.art.scenes import night_at_the_light

_ELEMENTS = ("fire", "water", "air", "earth")
_LINKS = ((14, 0), (8, 6), (1, 13))  # where each starts and ends, from its frame's top


def icon(drawing: Picture) -> Picture:
    return Picture(16, 16).center(drawing.trimmed().outlined())


def signs() -> list[Picture]:
    things = ("whetstone", "dustpan", "carbon", "candle", "parcel", "shell")
    hook = Picture(16, 16).ring(3, 3, 10, 10, "s")
    candles = [Picture(16, 16).paste(grid("stairs", name), 2, 3) for name in ("lit", "out")]
    sparkle = Picture(16, 16).center(grid("stairs", "sparkle").trimmed())
    return [*(icon(grid("stairs", name)) for name in things), hook, *candles, sparkle]


def _plate(colors: str, drawing: Picture) -> Picture:
    rim, field = list(colors)
    picture = Picture(16, 16).rect(1, 0, 14, 16, "k", radius=1).rect(2, 1, 12, 14, rim, radius=1)
    return picture.rect(3, 2, 10, 12, field).center(drawing.trimmed().outlined())


def stops() -> list[Picture]:
    """A card for a duel of each element, crossed swords for a hard one, and the gentler stops."""
    plain = Picture(6, 6).ellipse(0, 0, 6, 6, "m").dot(1, 1, "w")
    duels = [_plate("wb", drawing) for drawing in (plain, *map(emblem, _ELEMENTS))]
    hard = Picture(16, 16).ellipse(0, 0, 16, 16, "k").ellipse(1, 1, 14, 14, "r")
    hard.center(grid("stairs", "swords").trimmed().outlined("d"))
    gentle = [icon(grid("stairs", name)) for name in ("chair", "speech")]
    return [*duels, hard, *gentle, Picture(16, 16).ellipse(4, 4, 8, 8, "s")]


def link(start: int, end: int, color: str) -> Picture:
    return Picture(16, 16).line(0, start, 15, end, color).line(0, start + 1, 15, end + 1, color)


def flame(lean: int, height: int) -> Picture:
    picture = Picture(16, 16)
    for inset, color in enumerate("oyw" if height > 6 else "o"):
        tip = 7 + lean, 16 - height + 4 * inset
        picture.polygon([tip, (10 - inset, 12), (8, 15), (6, 15), (4 + inset, 12)], color)
    return picture


def smoke(drift: int) -> Picture:
    picture = Picture(16, 16)
    for y in range(1, 15):
        picture.dot(7 + (0, 1, 2, 1, 0, -1, -2, -1)[(y + drift) % 8] * (16 - y) // 10, y, "m")
    return picture


def walls() -> list[Picture]:
    """For each act a plain tile and a rarer one. They are faint, so that the route stands out."""
    bricks = Picture(16, 16).rect(0, 7, 16, 1, "k").rect(0, 15, 16, 1, "k")
    bricks.rect(0, 0, 1, 7, "k").rect(8, 8, 1, 7, "k")
    panes = Picture(16, 16).line(0, 0, 15, 15, "k").line(15, 0, 0, 15, "k")
    return [
        bricks, bricks.copy().rect(1, 0, 15, 7, "p", 3),
        bricks, bricks.copy().rect(1, 0, 15, 7, "s", 4),
        panes, panes.copy().line(9, 3, 7, 5, "s").line(8, 2, 6, 4, "s"),
        Picture(16, 16).dot(11, 12, "s"), Picture(16, 16).dot(4, 5, "m").dot(13, 2, "s"),
    ]  # fmt: skip


def light() -> Picture:
    picture = night_at_the_light(lit=False).paste(headline("Stairs"), 6, 9)
    return picture.rect(0, 42, 160, 1, "k").rect(0, 43, 160, 1, "y")


def build() -> Assets:
    """games/stairs/draw.py names the frames. They share one file, as each takes whole clusters."""
    return {
        "stairs/light.spr": [light()],
        "stairs/signs.spr": [
            *signs(),
            *stops(),
            *(link(*ends, color) for color in "st" for ends in _LINKS),
            *(flame(*shape) for shape in ((0, 15), (-3, 13), (3, 13), (1, 6))),
            *map(smoke, (3, 6)),
            *walls(),
            *map(icon, grids("stairs/charms").values()),
        ],
    }
