"""The dice, the mages and their arena."""

from games.dice.pools import AXE, BONUSES, FACES, MIXED, PURE, SHIELD
from sim.art.builder import Assets, backdrops
from sim.art.grid import grid, grids
from sim.art.lettering import numeral, row_of, text
from sim.art.picture import Picture
from sim.art.shared import arrow, bevelled, emblem, scatter, sunburst

ELEMENTS = ("water", "air", "fire", "earth")
INKS = "cwot"  # by element, for text on a dark ground
_RAMPS = ("sbc", "mww", "dro", "dut")  # by element: dark, middle, light
_ROBES = ("sbc", "smw", "dro", "put")
_GEMS = ("wcb", "wwc", "wyo", "ygp")
_STEEL = "smw"
_WEAPONS = {SHIELD: ("Shield", 8), AXE: ("Axe", 10)}
_NO_PRIMARY = 5
BLENDS = {3: "Storm", 6: "Blaze", 12: "Lava", 9: "Mud", 7: "Steam", 8: "Wall"}
WEAPONS = {1 << kind: name for kind, (name, _) in _WEAPONS.items()}


def blank(element: int, ramp: str = "") -> Picture:
    """A die with nothing on it, 15 pixels square."""
    dark, middle, light = list(ramp or _RAMPS[element])
    return bevelled(grid("dice", ELEMENTS[element]).silhouette(middle), light, dark).outlined()


def _struck(face: Picture, number: int) -> Picture:
    """A roll that does not count."""
    return face.line(2, 12, 12, 2, "r").center(text(str(number), "m"), 0, 1)


def die(number: int, dropped: bool = False) -> Picture:
    """No two dice share a number, so the number names the die."""
    element = [number in faces for faces in FACES].index(True)
    if dropped:
        return _struck(blank(element, "sss"), number)
    return blank(element).center(numeral(number, "k" if element == 1 else "w", None))


def _plate(ramp: str = _STEEL) -> Picture:
    """A weapon's pair of dice lies on one plate."""
    dark, middle, light = list(ramp)
    shape = Picture(13, 13).ellipse(0, 0, 13, 13, middle).rect(0, 0, 13, 10, middle)
    return bevelled(shape, light, dark).outlined()


def pair(number: int, dropped: bool = False) -> Picture:
    """What a weapon's two dice came to."""
    if dropped:
        return _struck(_plate("sss"), number)
    return _plate().center(numeral(number, "k", None))


def sign_of(kind: int) -> Picture:
    """Seven pixels square."""
    return (
        emblem(ELEMENTS[kind]) if kind < SHIELD else grid("dice", ("buckler", "axe")[kind - SHIELD])
    )


def signed(element: int) -> Picture:
    """A die that is yet to be rolled shows its element."""
    if element >= SHIELD:
        return _plate().center(sign_of(element).silhouette("k"))
    sign = emblem(ELEMENTS[element]).silhouette("s" if element == 1 else "w")
    return blank(element).center(sign)


def unknown() -> Picture:
    picture = Picture(13, 13).rect(0, 0, 13, 13, "d", radius=2).frame(0, 0, 13, 13, "v", radius=2)
    return picture.outlined().center(text("?", "w", bold=True), 0, 1)


def mage(element: int, pose: str = "rest") -> Picture:
    """Facing right. After the elements come the fighter, and a mage who has yet to find one."""
    if element == SHIELD:
        return grid("dice", "fighter-" + pose).outlined()
    body = grid("dice", pose)
    if element == _NO_PRIMARY:
        return body.recolored("droy", "dvvm")
    picture = body.recolored("dro", _ROBES[element])
    gem = body.cropped(18, 0, 8, 7).recolored("wyo", _GEMS[element])
    return picture.paste(gem, 18, 0)


def bolt(element: int) -> Picture:
    """A spell in flight, to the right."""
    _, middle, light = list((*_ROBES, _STEEL, _STEEL)[element])
    picture = Picture(26, 17)
    for y, start, color in (
        (4, 5, middle),
        (6, 1, light),
        (8, 3, "w"),
        (10, 0, light),
        (12, 6, middle),
    ):
        picture.line(start, y, 14, y, color)
    head = emblem(ELEMENTS[element], 15) if element < SHIELD else sign_of(element).doubled()
    return picture.paste(head.outlined(), 9, 0)


def burst() -> Picture:
    picture = Picture(26, 28)
    rays = ((13, 0), (16, 9), (24, 4), (19, 12), (25, 17), (17, 17), (19, 27), (12, 19), (4, 25),
            (8, 16), (0, 11), (9, 10))  # fmt: skip
    picture.polygon(rays, "o")
    picture.polygon([(13 + (x - 13) * 2 // 3, 14 + (y - 14) * 2 // 3) for x, y in rays], "y")
    return picture.ellipse(10, 11, 7, 7, "w")


def _strip(parts: list[Picture], gap: int) -> Picture:
    """A line across the screen."""
    return Picture(160, 9, "k").center(row_of(parts, gap))


def faces_line(kind: int) -> Picture:
    """What a die can roll."""
    if kind >= SHIELD:
        weapon, sides = _WEAPONS[kind]
        return _strip([text(weapon), text(f"each die rolls 2 to {2 * sides}", "m")], 6)
    figures = [numeral(number, INKS[kind], None) for number in FACES[kind]]
    return _strip([text(ELEMENTS[kind].title()), *figures], 6)


def circle_line() -> Picture:
    signs = [sign_of(element) for element in (0, 3, 2, 1, 0)]
    return _strip([part for sign in signs for part in (arrow("y"), sign)][1:], 6)


def bonus_line(spell: int) -> Picture:
    """Its dice, its name, what it adds and when."""
    counted, each = BONUSES[spell]
    kinds = [kind for kind in range(AXE + 1) if spell >> kind & 1] * (1 + (spell == 8))
    when = {PURE: "a die if theirs match", MIXED: "a die if theirs differ"}.get(counted)
    prey = (
        text(when) if when else row_of([text("for each"), sign_of(counted), text("they roll")], 3)
    )
    line = Picture(160, 9, "k").paste(row_of([sign_of(kind) for kind in kinds], 0), 1)
    line.paste(text((BLENDS | WEAPONS)[spell], "y"), 24).paste(text(f"+{each}", "g"), 53)
    return line.paste(prey, 68)


def rays() -> Picture:
    """Behind a hero who has gained a level."""
    picture = Picture(160, 46, "d").paint(sunburst(160, 46, 80, 24), "o")
    return picture.ellipse(58, 2, 44, 44, "y").ellipse(63, 7, 34, 34, "w")


def foe(name: str, striking: bool = False) -> Picture:
    """On the ground of a mage's frame; or leaping, with a glare round it."""
    body = grid("dice/foes", name).trimmed().outlined("y" if striking else "k")
    return Picture(26, 28).paste(
        body, (26 - body.width) // 2, max(0, 28 - body.height - 2 * striking)
    )


def trophy() -> Picture:
    picture = (
        Picture(30, 30).rect(7, 25, 16, 5, "u").rect(7, 25, 16, 1, "t").rect(12, 27, 6, 1, "y")
    )
    picture.ring(1, 9, 9, 9, "o").ring(20, 9, 9, 9, "o").rect(13, 18, 4, 6, "o").rect(
        10, 23, 10, 2, "y"
    )
    bowl = (
        Picture(18, 22).ellipse(0, 0, 18, 22, "o").ellipse(0, 0, 15, 21, "y").cropped(0, 11, 18, 11)
    )
    picture.paste(die(24), 8, -1).paste(bowl.rect(0, 0, 18, 1, "w").rect(3, 2, 1, 4, "w"), 6, 11)
    return picture.outlined()


def landscape(height: int, glow: str = ".svv", ground: str = "smv") -> Picture:
    """Hills at dusk, with a floor ten pixels deep."""
    floor = height - 10
    picture = Picture(160, height).gradient(0, floor - 17, 160, 17, glow)
    stone, rim, rune = list(ground)
    for index, (x, y) in enumerate(scatter(30, 160, max(floor - 25, 14), 5)):
        picture.dot(x, y, "m" if index % 3 else "w")
    peaks = ((0, 9), (14, 14), (30, 5), (44, 9), (62, 3), (80, 6), (98, 2), (116, 10), (130, 5),
             (147, 15), (159, 8), (159, 0), (0, 0))  # fmt: skip
    picture.polygon([(x, floor - rise) for x, rise in peaks], ".")
    picture.rect(0, floor, 160, 10, stone).rect(0, floor, 160, 1, rim, 8)
    picture.ellipse(34, floor + 2, 92, 7, rune).ellipse(38, floor + 3, 84, 5, ".")
    picture.polygon(((66, floor + 5), (80, floor + 3), (94, floor + 5), (80, floor + 7)), rune)
    for x in (1, 129):
        picture.ellipse(x, floor + 3, 30, 6, ".")
    return picture


# By cloth: the sky's glow, the ground, the moon, the trays' rim and its light, and the trays.
_CLOTHS = (
    (".svv", "smv", "y", False),
    (".sbb", "pgc", "w", False),
    (".ddr", "duo", "o", False),
    ("...s", "ksy", "c", True),
)


def arena(glow: str, ground: str, moon: str, starry: bool) -> Picture:
    picture = Picture(160, 128, "k").paste(landscape(60, glow, ground), opaque=True)
    if starry:
        for index, (x, y) in enumerate(scatter(40, 160, 26, 9)):
            picture.dot(x, y, "ycw"[index % 3])
    picture.ellipse(108, 15, 9, 9, moon).ellipse(111, 14, 8, 8, ".")
    return picture


def build() -> Assets:
    kinds = range(AXE + 1)
    mages = [mage(element, pose) for pose in ("rest", "cast") for element in range(6)]
    bolts = [bolt(element) for element in kinds]
    foes = list(grids("dice/foes"))
    return {
        "dice/arena.spr": backdrops([arena(*cloth) for cloth in _CLOTHS], 60),
        "dice/dice.spr": [
            unknown(),
            *(
                painter(number, dropped)
                for dropped in (False, True)
                for painter, highest in ((die, 24), (pair, 20))
                for number in range(1, highest + 1)
            ),
            *map(signed, kinds),
        ],
        "dice/mages.spr": [*mages, *(picture.flipped() for picture in mages), burst()],
        "dice/bolts.spr": [*bolts, *(picture.flipped() for picture in bolts)],
        "dice/signs.spr": [
            *map(sign_of, kinds),
            emblem("none"),
            *(grid("dice", name) for name in ("sword", "shield", "skull", "coin")),
        ],
        "dice/strips.spr": [
            *map(faces_line, kinds),
            *map(bonus_line, sorted(BONUSES)),
            circle_line(),
        ],
        "dice/rays.spr": [rays()],
        "dice/foes.spr": [foe(name, striking) for name in foes for striking in (False, True)],
        "dice/trophy.spr": [trophy()],
        "dice/figures.spr": [numeral(digit, "w", None).doubled().outlined() for digit in range(10)],
    }
