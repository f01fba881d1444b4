"""The table of Masters: cards, cells, and all that is laid over them."""

from games.masters.cards import NEUTRAL, NUMBERS
from games.masters.rules import RULES
from sim.art.builder import Assets
from sim.art.grid import grid
from sim.art.lettering import headline, numeral
from sim.art.picture import Picture
from sim.art.shared import RAMPS, card_back, emblem
from sim.games.masters.art.floors import THEMES, floor, slot

ELEMENTS = ("none", "fire", "water", "air", "earth")
SPELLS = ("might", "wither", "whirl", "shield", "claim", "frost", "gaze", "topsy")
POWERS = {  # by the colour of their element's plate
    "o": ("fierce", "blaze", "flare", "scorch"),
    "c": ("slick", "undertow", "tide", "spring"),
    "w": ("perch", "eye", "gust", "soar"),
    "g": ("stout", "root", "stone", "grow"),
    "y": ("crown", "jinx"),
}
WIDTH, HEIGHT = 32, 36

SMALL = 30, 18

_SIDES = ("sbc", "dro")  # dark, middle and light: the left player's, then the right's
_BACKS = (_SIDES, ("pc", "dc"), ("so", "do"), ("kc", "kv"))  # by cloth and side: field and trim


def _arrow(side: int, color: str) -> Picture:
    arrow = grid("masters", "arrow").silhouette(color)
    return arrow.flipped() if side else arrow


def _blank(width: int, height: int, side: int) -> Picture:
    """Blue is light and round at the corners; red is dark and square, so they differ in grey."""
    ground, rim = ("d", "r") if side else ("b", "b")
    picture = Picture(width, height, "k")  # solid to the corners, so that it hides what was there
    picture.rect(1, 1, width - 2, height - 2, rim, radius=0 if side else 3)
    return picture.rect(2, 2, width - 4, height - 4, ground, radius=2 - 2 * side)


def face(side: int, element: int) -> Picture:
    if side == NEUTRAL:
        picture = Picture(WIDTH, HEIGHT, "k").rect(1, 1, 30, 34, "t", radius=2)
        picture.rect(2, 2, 28, 32, "u", radius=1)
    elif side:
        picture = _blank(WIDTH, HEIGHT, side)
        x, y = picture.coordinates()
        reach = abs(2 * x - 31) + abs(2 * y - 35)
        picture.paint((reach >= 28) & (reach <= 30), "r")
    else:
        picture = _blank(WIDTH, HEIGHT, side).ellipse(3, 5, 26, 26, "c").ellipse(5, 7, 22, 22, "b")
    if side != NEUTRAL:
        picture.paste(_arrow(side, _SIDES[side][2]).outlined(), 24 if side else 2, 25)
    return picture.paste(emblem(ELEMENTS[element]).outlined(), 1, 1) if element else picture


def small_face(side: int, element: int) -> Picture:
    """It has no ink along its foot, where the next card's top edge parts them."""
    picture = Picture(*SMALL, "k").rect(1, 1, 28, 17, "bdu"[side], radius=0 if side else 2)
    if side == 1:
        picture.rect(1, 1, 1, 17, "r").rect(28, 1, 1, 17, "r")
    if side != NEUTRAL:
        picture.paste(_arrow(side, _SIDES[side][2]), 23, 10)
    if element:
        picture.rect(21, 0, 9, 9, "k", radius=2).paste(emblem(ELEMENTS[element]), 22, 1)
    return picture


def back(width: int, height: int, colors: str) -> Picture:
    return Picture(width, height, "k").paste(card_back(width, height, *colors[:2]))


def tile(kind: int) -> Picture:
    """Laid over an empty cell: an element, or a player's banner."""
    picture = Picture(WIDTH, HEIGHT)
    if kind < 5:
        light = RAMPS[ELEMENTS[kind]][2]
        picture.ellipse(4, 6, 25, 25, "k").ring(5, 7, 23, 23, light)
        return picture.paste(emblem(ELEMENTS[kind], 15), 9, 10)
    dark, middle, light = list(_SIDES[kind - 5])
    flag = Picture(15, 20).polygon(((0, 0), (14, 0), (14, 19), (7, 15), (0, 19)), middle)
    flag.rect(0, 0, 15, 2, dark).rect(0, 2, 1, 18, light).paste(_arrow(kind - 5, "w"), 5, 5)
    picture.rect(6, 7, 20, 23, "k", radius=2).paste(flag, 9, 9)
    return picture.paste(Picture(19, 2, "y").rect(0, 1, 19, 1, "o").outlined(), 6, 6)


def low_tile(kind: int) -> Picture:
    """The part of a cell that a draft's small card leaves free."""
    ring = Picture(15, 15).ellipse(0, 0, 15, 15, "k").ring(0, 0, 15, 15, RAMPS[ELEMENTS[kind]][2])
    return _over(ring.center(emblem(ELEMENTS[kind])).outlined(), 8, 18)


def cell(kind: int) -> Picture:
    """An empty cell of the first cloth, with a tile unless `kind` is 0."""
    picture = floor(THEMES[0])
    return picture.paste(tile(kind)) if kind else picture


def _turning() -> list[Picture]:
    """From blue to red, a card that turns over."""
    blue, red = face(0, 0), face(1, 0)
    edge = Picture(2, 34, "w").outlined()
    cards = (blue.resized(24, 36), blue.resized(12, 36), edge, red.resized(12, 36))
    return [Picture(WIDTH, HEIGHT).center(card) for card in (*cards, red.resized(24, 36))]


def _over(picture: Picture, x: int, y: int) -> Picture:
    return Picture(WIDTH, HEIGHT).paste(picture, x, y)


def frost() -> Picture:
    picture = Picture(WIDTH, HEIGHT)
    for x in range(4, 28, 5):
        picture.polygon(((x, 4), (x + 4, 4), (x + 2, 9 + x % 3 * 2)), "c").line(x, 4, x + 2, 9, "w")
    picture.rect(3, 3, 26, 2, "w").rect(3, 31, 26, 2, "c")
    return picture.paste(grid("masters", "frost").doubled().outlined(), 8, 15)


def threat(side: int) -> Picture:
    """On a card that the previewed move would flip to this side."""
    dark, middle, _ = list(_SIDES[side])
    disc = Picture(17, 17).ellipse(0, 0, 17, 17, "y").ellipse(1, 1, 15, 15, middle)
    sign = grid("masters", "swap").silhouette("w").shadowed(dark)
    return _over(disc.paste(sign, 2, 3).outlined(), 7, 9)


def shield(side: int) -> Picture:
    return _over(grid("masters", "shield").outlined(), 1 if side else 22, 26)


def _sparks(width: int, height: int) -> list[Picture]:
    frames = []
    for step in range(3):
        picture = Picture(width, height)
        right, bottom = width - 12, height - 12
        for index, (x, y) in enumerate(((1, 1), (right, 3), (3, bottom), (right, bottom))):
            picture.paste(grid("masters", f"spark{(index + step) % 3 + 1}"), x, y)
        frames.append(picture)
    return frames


def _figure(value: int, color: str) -> Picture:
    return numeral(f"{value:X}", color, None)


def digit(value: int) -> Picture:
    return _figure(value, "w").outlined(corners=True)


def lamp(value: int, color: str) -> Picture:
    """A number that is lit up."""
    return Picture(7, 9, color).paste(_figure(value, "k"), 1, 1)


def spell_icon(spell: int) -> Picture:
    picture = Picture(12, 12).rect(0, 0, 12, 12, "o", radius=1).rect(0, 0, 11, 11, "y", radius=1)
    return picture.rect(1, 1, 10, 10, "k").paste(grid("masters", SPELLS[spell]), 2, 2)


def power_icons() -> list[Picture]:
    """Dark on a bright plate, as an element's emblem is the other way about. Frame 0 is blank."""
    return [Picture(9, 9)] + [
        Picture(9, 9, "k").rect(0, 0, 9, 9, color, radius=1).paste(grid("masters", name), 1, 1)
        for color, names in POWERS.items()
        for name in names
    ]


def letters() -> list[Picture]:
    ramps = {"same": "wyyo", "wall": "wttu", "sum": "wggp", "combo": "wyor", "ace": "wccb"}
    return [
        Picture(16, 19).center(headline(letter, ramp).outlined("w"))
        for name, ramp in ramps.items()
        for letter in name
    ]


def card(name: str, side: int, creature: Picture, lit: str = "") -> Picture:
    """A whole card such as "5A31/F", for illustrations. `lit` names sides: some of NESW."""
    picture = face(side, ".FWAE".index(name[5:] or ".")).paste(creature, 6, 8)
    for letter, value, place in zip("NESW", name, NUMBERS):
        number = int(value, 16)
        picture.paste(lamp(number, "yw"[side]) if letter in lit else digit(number), *place)
    return picture


def _badge_of(rule: str) -> Picture:
    return Picture(7, 9).center(grid("masters", rule.lower()).recolored("w", "m"))


def build() -> Assets:
    """The order of the frames is named in games/masters/cards.py, table.py and animations.py."""
    owned = [(side, element) for side in range(3) for element in range(5)]
    signs = [Picture(7, 9, "k").center(grid("masters", name)) for name in SPELLS]
    return {
        "masters/cards.spr": [
            *(face(side, element) for side, element in owned),
            *(back(WIDTH, HEIGHT, colors) for colors in _SIDES),
            *_sparks(WIDTH, HEIGHT),
            *(tile(kind) for kind in range(1, 7)),
            *_turning(),
            frost(),
            *(threat(side) for side in range(2)),
            *(shield(side) for side in range(2)),
            *(low_tile(kind) for kind in range(1, 5)),
            *map(floor, THEMES),
        ],
        "masters/hand.spr": [
            *(small_face(side, element) for side, element in owned),
            *(back(*SMALL, colors) for colors in _SIDES),
            *_sparks(*SMALL),
            *(back(*SMALL, colors) for sides in _BACKS for colors in sides),
            *map(slot, THEMES),
        ],
        "masters/digits.spr": [*map(digit, range(11)), *signs],  # small enough to be held whole
        "masters/badges.spr": [*map(_badge_of, RULES)],
        "masters/powers.spr": power_icons(),
        "masters/score.spr": [numeral(value).doubled() for value in range(10)],
        "masters/figures.spr": [_figure(value, "w") for value in range(11)],
        "masters/lamps.spr": [lamp(value, color) for color in "yw" for value in range(11)],
        "masters/spells.spr": [spell_icon(spell) for spell in range(8)],
        "masters/letters.spr": letters(),
    }
