"""The dice, the mages and their arena."""

from games.dice.rules import FACES
from sim.art.builder import Assets
from sim.art.grid import grid
from sim.art.lettering import numeral, row_of, text
from sim.art.picture import Picture
from sim.art.shared import bevelled, emblem, scatter

ELEMENTS = ("water", "air", "fire", "earth")
INKS = "cwot"  # by element, for text on a dark ground
_RAMPS = ("sbc", "mww", "dro", "dut")  # by element: dark, middle, light
_ROBES = ("sbc", "smw", "dro", "put")
_GEMS = ("wcb", "wwc", "wyo", "ygp")


def blank(element: int, ramp: str = "") -> Picture:
    """A die with nothing on it, 15 pixels square."""
    dark, middle, light = list(ramp or _RAMPS[element])
    return bevelled(grid("dice", ELEMENTS[element]).silhouette(middle), light, dark).outlined()


def die(number: int, dropped: bool = False) -> Picture:
    """No two dice share a number, so the number names the die."""
    element = FACES.index(number) // 6
    if dropped:
        return blank(element, "sss").center(text(str(number), "m"), 0, 1)
    return blank(element).center(numeral(number, "k" if element == 1 else "w", None))


def signed(element: int) -> Picture:
    """A die that is yet to be rolled shows its element."""
    sign = emblem(ELEMENTS[element]).silhouette("s" if element == 1 else "w")
    return blank(element).center(sign)


def unknown() -> Picture:
    picture = Picture(13, 13).rect(0, 0, 13, 13, "d", radius=2).frame(0, 0, 13, 13, "v", radius=2)
    return picture.outlined().center(text("?", "w", bold=True), 0, 1)


def mage(element: int, pose: str = "rest") -> Picture:
    """Facing right. Element 4 has yet to find one."""
    body = grid("dice", pose)
    if element == len(ELEMENTS):
        return body.recolored("droy", "dvvm")
    picture = body.recolored("dro", _ROBES[element])
    gem = body.cropped(18, 0, 8, 7).recolored("wyo", _GEMS[element])
    return picture.paste(gem, 18, 0)


def bolt(element: int) -> Picture:
    """A spell in flight, to the right."""
    _, middle, light = list(_ROBES[element])
    picture = Picture(26, 17)
    for y, start, color in (
        (4, 5, middle),
        (6, 1, light),
        (8, 3, "w"),
        (10, 0, light),
        (12, 6, middle),
    ):
        picture.line(start, y, 14, y, color)
    return picture.paste(emblem(ELEMENTS[element], 15).outlined(), 9, 0)


def burst() -> Picture:
    picture = Picture(26, 28)
    rays = ((13, 0), (16, 9), (24, 4), (19, 12), (25, 17), (17, 17), (19, 27), (12, 19), (4, 25),
            (8, 16), (0, 11), (9, 10))  # fmt: skip
    picture.polygon(rays, "o")
    picture.polygon([(13 + (x - 13) * 2 // 3, 14 + (y - 14) * 2 // 3) for x, y in rays], "y")
    return picture.ellipse(10, 11, 7, 7, "w")


def faces_line(element: int, twice: bool) -> Picture:
    """What a die can roll, as a line across the screen."""
    name = text(ELEMENTS[element].title() + " twice" * twice, "y" if twice else "w")
    numbers = FACES[6 * element : 6 * element + 6]
    figures = [numeral(number, INKS[element], None) for number in numbers]
    return Picture(160, 9, "k").center(row_of([name, *figures], 6))


def odds_line() -> Picture:
    """With gaps for the console to write the chances in."""
    picture = Picture(160, 9, "k").paste(text("Beats", "m"), 2)
    for element, name in enumerate(ELEMENTS):
        picture.paste(emblem(name), 30 + 33 * element)
    return picture


def landscape(height: int) -> Picture:
    """Hills at dusk, with a floor ten pixels deep."""
    floor = height - 10
    picture = Picture(160, height).gradient(0, floor - 17, 160, 17, ".svv")
    for index, (x, y) in enumerate(scatter(30, 160, max(floor - 25, 14), 5)):
        picture.dot(x, y, "m" if index % 3 else "w")
    peaks = ((0, 9), (14, 14), (30, 5), (44, 9), (62, 3), (80, 6), (98, 2), (116, 10), (130, 5),
             (147, 15), (159, 8), (159, 0), (0, 0))  # fmt: skip
    picture.polygon([(x, floor - rise) for x, rise in peaks], ".")
    picture.rect(0, floor, 160, 10, "s").rect(0, floor, 160, 1, "m", 8)
    picture.ellipse(34, floor + 2, 92, 7, "v").ellipse(38, floor + 3, 84, 5, ".")
    picture.polygon(((66, floor + 5), (80, floor + 3), (94, floor + 5), (80, floor + 7)), "v")
    for x in (1, 129):
        picture.ellipse(x, floor + 3, 30, 6, ".")
    return picture


def arena() -> Picture:
    picture = Picture(160, 128, "k").paste(landscape(60), opaque=True)
    picture.ellipse(108, 15, 9, 9, "y").ellipse(111, 14, 8, 8, ".")
    picture.rect(0, 60, 160, 35, "u").rect(0, 60, 160, 1, "t")
    for x in (1, 81):
        picture.rect(x, 61, 78, 33, "p")
    return picture


def build() -> Assets:
    elements = range(len(ELEMENTS))
    mages = [mage(element, pose) for pose in ("rest", "cast") for element in range(5)]
    bolts = [bolt(element) for element in elements]
    numbers = range(1, 25)
    return {
        "dice/arena.spr": [arena()],
        "dice/dice.spr": [
            unknown(),
            *map(die, numbers),
            *(die(number, dropped=True) for number in numbers),
            *map(signed, elements),
        ],
        "dice/mages.spr": [*mages, *(picture.flipped() for picture in mages), burst()],
        "dice/bolts.spr": [*bolts, *(picture.flipped() for picture in bolts)],
        "dice/signs.spr": [
            *map(emblem, (*ELEMENTS, "none")),
            *(grid("dice", name) for name in ("sword", "shield", "skull")),
        ],
        "dice/strips.spr": [
            *(faces_line(element, twice) for twice in (False, True) for element in elements),
            odds_line(),
        ],
        "dice/figures.spr": [numeral(digit, "w", None).doubled().outlined() for digit in range(10)],
    }
