"""The Quest's map, its marks, the portraits' frames and the collection book."""

from itertools import pairwise

from sim import fields
from sim.art.builder import Assets
from sim.art.grid import grid
from sim.art.lettering import headline, text
from sim.art.picture import Picture, Point
from sim.art.shared import cloth, emblem, scatter, sunburst
from sim.art.sheets.ui import header
from sim.games.quest.art.scenes import SCENES, night_at_the_light
from sim.games.quest.compiled import compile_lists

_LANDMARKS = (
    "well goose kiln mill twins kite bridge mine marsh spa lock tent wall college hall light"
)
_RIVER = [
    (12, 31), (24, 35), (40, 31), (56, 37), (76, 33), (84, 32), (100, 35), (118, 31), (136, 37),
    (152, 38), (156, 50), (150, 62), (132, 62), (118, 56), (102, 62), (84, 61), (76, 52), (62, 58),
    (46, 62), (36, 57), (18, 62), (5, 64), (3, 78), (10, 88), (30, 88), (42, 82), (56, 89),
    (76, 86), (84, 83), (98, 85), (118, 84), (132, 89), (152, 89), (157, 102), (150, 114),
    (132, 115), (120, 109), (104, 115), (84, 113), (70, 117), (44, 116),
]  # fmt: skip


def _regions() -> list[tuple[str, Point]]:
    """Each region's name and place on the map."""
    rows = fields.asset("quest/regions")
    return [(row[1], (int(row[7].split()[0]), int(row[7].split()[1]))) for row in rows]


def _smoothed(points: list[Point]) -> list[Point]:
    """The same course with its corners cut."""
    cut = [
        ((a * x1 + b * x2) // 4, (a * y1 + b * y2) // 4)
        for (x1, y1), (x2, y2) in pairwise(points)
        for a, b in ((3, 1), (1, 3))
    ]
    return [points[0], *cut, points[-1]]


def _water() -> Picture:
    """The river, which widens as it goes, and the sea."""
    water = Picture(160, 128)
    course = _smoothed(_RIVER)
    for index, ((x1, y1), (x2, y2)) in enumerate(pairwise(course)):
        size = 2 + 4 * index // len(course)
        for step in range(8):
            x, y = x1 + (x2 - x1) * step // 8, y1 + (y2 - y1) * step // 8
            water.ellipse(x - size // 2, y - size // 2, size, size, "b")
    water.polygon([(0, 93), (14, 92), (30, 94), (42, 98), (48, 108), (60, 118), (0, 127)], "b")
    return water.ellipse(44, 22, 14, 7, "b")


def _land() -> Picture:
    land = Picture(160, 128, "g")
    for x, y in scatter(150, 160, 128, 5):
        land.dot(x, y, "p").dot(x + 2, y, "p") if x % 5 else land.dot(x, y, "y")
    for x, y, width, height, color in (
        (-14, 4, 50, 22, "p"), (80, 14, 36, 20, "t"), (-6, 38, 48, 24, "s"), (-4, 64, 46, 26, "p"),
        (44, 68, 32, 20, "t"), (122, 68, 32, 22, "y"), (44, 94, 42, 26, "t"), (86, 38, 32, 24, "p"),
    ):  # fmt: skip
        land.ellipse(x - 2, y - 2, width + 4, height + 4, color, 8)
        land.ellipse(x, y, width, height, color)
    return land


def world_map() -> Picture:
    places = [place for _, place in _regions()]
    picture, water = _land(), _water()
    picture.paste(water.outlined("p"), -1, -2).paste(water.outlined("c"), -1, -1)
    picture.paint(water.pixels != 0, "b")
    for x, y in scatter(40, 50, 26, 3):
        if water.pixels[93 + y, x] and water.pixels[93 + y, x + 3] and x % 2:
            picture.rect(x, 93 + y, 3, 1, "c")
    things = [(x, y, "peak") for x, y in ((-3, 10), (5, 8), (26, 8), (34, 11), (-2, 19), (-2, 39))]
    things += [(32, 41, "peak"), (34, 107, "boat"), (34, 21, "sheep"), (82, 42, "sheep")]
    taken = [(x + 4, y + 3) for x, y, _ in things]
    for x, y in scatter(700, 156, 104, 11):
        y += 9
        if (
            all(abs(x - px) > 14 or abs(y + 2 - py) > 11 for px, py in places)
            and all(abs(x + 3 - px) > 5 or abs(y + 3 - py) > 4 for px, py in taken)
            and not water.pixels[y + 2 : y + 8, x : x + 7].any()
        ):
            taken.append((x + 3, y + 3))
            things.append((x, y, "pine" if x + y < 130 else "tree"))
    things += [(x - 9, y - 8, name) for (x, y), name in zip(places, _LANDMARKS.split())]
    for x, y, name in sorted(things, key=lambda thing: thing[1]):
        edge = "p" if name in ("tree", "pine") else "k"  # woods stay behind the landmarks
        picture.paste(grid("quest", name).outlined(edge), x, y)
    return picture


def _frame(ramp: str, ground: str = "k") -> Picture:
    light, middle, dark = list(ramp)
    picture = Picture(38, 38).rect(0, 0, 38, 38, "k", radius=1).rect(1, 1, 36, 36, dark)
    picture.rect(1, 1, 35, 35, middle).rect(2, 1, 20, 1, light).rect(1, 2, 1, 20, light)
    return picture.rect(2, 2, 34, 34, "k").rect(3, 3, 32, 32, ground)


def frames() -> list[Picture]:
    """For a hero, a rival, a boss, and a rival not yet met."""
    stranger = _frame("sss").ellipse(12, 8, 14, 16, "s").ellipse(6, 25, 26, 20, "s")
    stranger.rect(0, 35, 38, 3, "k").rect(1, 36, 36, 1, "s").center(text("?", "m", True), 0, -1)
    return [_frame("wcb"), _frame("wtu"), _frame("wyo"), stranger]


def book() -> Picture:
    picture = cloth(base="d").rect(0, 97, 160, 31, ".").rect(2, 11, 156, 86, "k", radius=2)
    picture.rect(3, 12, 154, 84, "u", radius=1).rect(5, 13, 150, 82, "w").rect(5, 13, 150, 80, "t")
    picture.rect(79, 13, 2, 82, "u")
    for slot in range(8):
        picture.frame(10 + slot % 4 * 36, 17 + slot // 4 * 39, 32, 36, "w", radius=2)
    return picture


def stage(colors: str, sparkling: bool) -> Picture:
    picture = Picture(160, 55, colors[0]).paint(sunburst(160, 55, 80, 27), colors[1])
    if sparkling:
        for x, y in ((12, 6), (40, 38), (52, 4), (104, 42), (116, 8), (142, 32)):
            picture.paste(Picture.parse("..y.. ..y.. yywyy ..y.. ..y.."), x, y)
    return picture.rect(0, 53, 160, 1, "k").rect(0, 54, 160, 1, "y")


def stars(count: int, color: str) -> Picture:
    """A tier, to stand beside a creature."""
    column = Picture(3, 20)
    for place in range(count):
        column.paste(grid("quest", "star").silhouette(color), 0, 15 - 4 * place)
    return column


def parcel() -> Picture:
    picture = Picture(34, 26).rect(0, 3, 34, 23, "t", radius=1).rect(0, 23, 34, 3, "u", radius=1)
    picture.rect(13, 3, 2, 23, "r").rect(0, 14, 34, 2, "r")
    picture.ring(7, 0, 7, 5, "r").ring(14, 0, 7, 5, "r")
    picture.rect(25, 5, 7, 7, "w").rect(26, 6, 5, 5, "b").rect(27, 8, 3, 2, "w")
    return picture.rect(18, 18, 12, 1, "u").rect(18, 20, 8, 1, "u").outlined()


def plate(ramp: str) -> Picture:
    """The ground of a card's own page, with a boss on each side for its number."""
    light, middle, dark = list(ramp)
    ground = Picture(70, 70, dark).paint(sunburst(70, 70, 35, 35), middle)
    ground.ellipse(9, 9, 52, 52, light, 4).ellipse(15, 15, 40, 40, light, 8)
    picture = Picture(78, 78).rect(1, 1, 76, 76, "k", radius=3).rect(2, 2, 74, 74, "y", radius=2)
    picture.rect(3, 3, 72, 72, "k").paste(ground, 4, 4)
    for x, y in ((33, 0), (67, 33), (33, 67), (0, 33)):
        picture.rect(x, y, 11, 11, "y", radius=2).rect(x + 1, y + 1, 9, 9, "k", radius=1)
    return picture


def _ahead(name: str) -> Picture:
    """A landmark not yet reached, to lay over the map's own."""
    return grid("quest", name).dimmed().recolored("k", "s").outlined("s")


def _titled(scene: Picture, name: str) -> Picture:
    scene.paste(text(name, "w", bold=True).outlined(corners=True), 2, 1)
    return scene.rect(0, 42, 160, 1, "k").rect(0, 43, 160, 1, "y")


def build() -> Assets:
    scenes = [_titled(paint(), name) for paint, (name, _) in zip(SCENES, _regions(), strict=True)]
    scenes.append(_titled(night_at_the_light(), " ").paste(headline("The End"), 8, 9))
    marks = ("tamsin", "idris", "crake", "flag", "crown")
    lists = [fields.asset(f"quest/{name}") for name in ("cards", "rivals", "regions")]
    return {
        **{f"quest/{name}": data for name, data in compile_lists(*lists).items()},
        "quest/map.spr": [world_map()],
        "quest/scenes.spr": scenes,
        "quest/book.spr": [book().cropped(0, 12, 160, 85)],  # between the header and the name
        "quest/slot.spr": [book().cropped(10, 17, 32, 36)],
        "quest/ahead.spr": [_ahead(name) for name in _LANDMARKS.split()],
        "quest/header.spr": [header(12)],
        "quest/stage.spr": [stage(".p", True), stage(".d", False)],
        "quest/parcel.spr": [parcel()],
        "quest/frames.spr": frames(),
        "quest/marks.spr": [grid("quest", name).outlined() for name in marks],
        "quest/stars.spr": [stars(count, color) for color in "ys" for count in range(1, 5)],
        "quest/plates.spr": [plate(ramp) for ramp in ("mvs", "ord", "cbs", "wcm", "gpu")],
        "quest/tiles.spr": [emblem(name).outlined() for name in ("fire", "water", "air", "earth")],
    }
