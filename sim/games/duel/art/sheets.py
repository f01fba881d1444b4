"""Duel's cards, tokens and table."""

from functools import partial
from itertools import starmap

from games.duel.rules import KIND, POWER, RALLY, UNDERTOW
from sim.art.builder import Assets, backdrops
from sim.art.grid import grid
from sim.art.lettering import numeral
from sim.art.picture import Field, Mask, Picture
from sim.art.shared import arrow, card, card_back, cloth, emblem, plaque, scatter

WIDTH, HEIGHT = 28, 36
SMALL = 14, 17
ELEMENTS = ("earth", "water", "ice")
_SHAPES = ("red", "green", "blue")
_CREATURES = (("mole", "golem"), ("fish", "whale"), ("penguin", "yeti"))
_SCENERY = ("tuuu", "cbbb", "mwcm")  # by element: sky, ground, and the two tones of the rim
_BACKS = ("dv", "pc", "ko", "vk")  # by cloth: field and trim


def gem(kind: int, small: bool = False) -> Picture:
    """A kind's colour, with its own shape for those who cannot tell the colours apart."""
    shape = grid("duel", _SHAPES[kind % 3] + "-small" * small)
    return shape if small else shape.outlined()


def token(kind: int) -> Picture:
    """A kind of card: the element as it always looks, and beside it the colour's gem."""
    sign = emblem(ELEMENTS[kind // 3], 11).outlined()
    return Picture(15, 15).paste(sign, -1, -1).paste(gem(kind), 6, 6)


def ghost(kind: int) -> Picture:
    place = Picture(15, 15).paste(emblem(ELEMENTS[kind // 3]), 2, 2)
    return place.paste(gem(kind, True), 8, 8).silhouette("s")


def wanted(kind: int) -> Picture:
    """In a gold frame, as this kind would complete a set."""
    sign = emblem(ELEMENTS[kind // 3], 11).silhouette("s")
    return Picture(15, 15, "k").paste(sign, 1, 1).paste(gem(kind), 6, 6).frame(0, 0, 15, 15, "y")


def badge(name: str) -> Picture:
    return grid("duel", name).outlined()


def face(number: int, plain: bool = False) -> Picture:
    element, kind = number // 10, KIND[number]
    sky, ground, rim, shade = list(_SCENERY[element])
    picture = card(WIDTH, HEIGHT, rim, shade).rect(1, 1, 26, 16, "w")
    picture.rect(2, 17, 24, 17, sky).rect(2, 30, 24, 4, ground)
    special = None if plain else {UNDERTOW: "undertow", RALLY: "rally"}.get(number % 10)
    creature = grid("duel", _CREATURES[element][POWER[number] > 4])
    picture.paste(creature, 2 if special else 5, 18)
    picture.paste(numeral(POWER[number], "k", None).doubled(), 2, 2).paste(token(kind), 12, 2)
    return picture.paste(badge(special), 14, 25) if special else picture


def back(look: int = 0) -> Picture:
    return card_back(WIDTH, HEIGHT, *list(_BACKS[look]))


def small(number: int, plain: bool = False) -> Picture:
    """For the deck, the discards and the list of cards played."""
    picture = Picture(*SMALL, "w").rect(13, 0, 1, 17, "m").rect(0, 9, 13, 8, "s")
    picture.paste(numeral(POWER[number], "k", None), 1, 1).paste(gem(KIND[number], True), 7, 2)
    picture.paste(emblem(ELEMENTS[number // 10]), 1, 9)
    mark = None if plain else {UNDERTOW: "undertow", RALLY: "rally"}.get(number % 10)
    return picture.paste(grid("duel", mark + "-small"), 8, 9) if mark else picture


def small_back(look: int) -> Picture:
    """Plain, to bear a count."""
    return card(*SMALL, "y", "o").rect(2, 2, 10, 13, _BACKS[look][0])


def dimmed() -> Picture:
    """Laid over a card that tied."""
    return Picture(WIDTH, HEIGHT).where(lambda x, y: ((x + y) % 2 == 0) & (y > 16), "k")


def finish(element: int, step: int) -> Picture:
    """Laid over a beaten card: rocks fall on it, water rises, or spikes of ice grow."""
    picture = Picture(WIDTH, HEIGHT)
    if element == 0:
        rock = Picture(11, 9).ellipse(0, 0, 11, 9, "u").ellipse(1, 1, 6, 4, "t").outlined()
        for x, y, delay in (
            (-1, 26, 0),
            (8, 27, 1),
            (17, 26, 0),
            (2, 19, 2),
            (13, 20, 2),
            (8, 14, 3),
        ):
            picture.paste(rock, x, y - max(0, 9 * (delay - step) + (3 - step) * 4))
    elif element == 1:
        level = (29, 19, 6, 17)[step]
        for depth, color in enumerate("wccb"):
            picture.where(partial(_under, level + depth, step), color)
        for x, y in scatter(7, WIDTH - 4, HEIGHT - level - 6, step + 1):
            picture.ring(x + 1, level + 5 + y, 3, 3, "c")
    else:
        for x, height in ((0, 15), (18, 17), (5, 21), (13, 13), (9, 10)):
            top = HEIGHT - height * min(step + 1, 3) // 3
            picture.polygon(((x - 1, HEIGHT), (x + 4, top), (x + 10, HEIGHT)), "c")
            picture.line(x + 4, top, x - 1, HEIGHT, "w").line(x + 4, top, x + 10, HEIGHT, "b")
        for x, y in scatter(4 * step, WIDTH - 3, 12, step):
            picture.paste(Picture.parse(".w. wcw .w."), x, 14 + y)
    return picture


def _under(level: int, phase: int, x: Field, y: Field) -> Mask:
    return y >= level + abs((x + 3 * phase) % 10 - 5) // 2


def circle(backwards: bool) -> Picture:
    """Each arrow points at the element that is beaten."""
    picture = plaque(38, 38, *("vv" if backwards else "yu"))
    color = "v" if backwards else "y"
    slant = Picture.parse("ww.... www..w .wwwww ..wwww ..wwww .wwwww").silhouette(color)
    down, up, across = slant, slant.flipped(True), arrow(color).flipped()
    if backwards:
        down, up, across = slant.turned(2), slant.flipped(), arrow(color)
    picture.paste(emblem("earth", 11), 13, 3).paste(emblem("ice", 11), 24, 23)
    picture.paste(emblem("water", 11), 3, 23)
    return picture.paste(down, 25, 15).paste(up, 7, 15).paste(across, 15, 26)


def _cloths() -> list[tuple[Picture, str]]:
    """Classic, Tide, Ember and Starlight, each with the colour of its markings."""
    tide = Picture(160, 128, "b")
    tide.where(lambda x, y: (y + abs(x % 8 - 4) // 2) % 6 == 0, "c")
    ember = Picture(160, 128).gradient(0, 20, 160, 52, "dddro")
    stars = Picture(160, 128).gradient(0, 20, 160, 52, "k.sv")
    for index, (x, y) in enumerate(scatter(260, 160, 128, seed=3)):
        ember.dot(x, y, "oy"[index % 2])
        stars.dot(x, y, "wycm"[index % 4])
    return [(cloth(160, 128, "p"), "p"), (tide, "b"), (ember, "r"), (stars, "v")]


def table(picture: Picture, marking: str) -> Picture:
    for x, edge, shade in ((0, "c", "b"), (111, "o", "r")):
        picture.paste(plaque(49, 69, edge, shade), x, 0)
        for kind in range(9):
            picture.paste(ghost(kind), x + 2 + kind % 3 * 15, 12 + kind // 3 * 15)
    for x in (51, 81):
        place = Picture(WIDTH, HEIGHT).frame(0, 0, WIDTH, HEIGHT, "k", radius=2)
        place.ring(7, 11, 14, 14, marking).ellipse(11, 15, 6, 6, marking)
        picture.rect(x, 22, WIDTH, HEIGHT, ".", radius=2).paste(place, x, 22)
    picture.rect(1, 80, 120, 38, "k").paste(circle(False), 122, 80)
    picture.rect(49, 0, 62, 21, "k")
    for x in (66, 80):
        picture.frame(x, 1, *SMALL, "s", radius=1)
    return picture.rect(0, 69, 160, 10, "k")


def laurels() -> list[Picture]:
    """The result lays out a set between them."""
    laurel = grid("ui", "laurel").scaled(2).outlined()
    return [laurel, laurel.flipped()]


def trophy() -> Picture:
    """A gold cup that holds a set."""
    cup = Picture(30, 30).ring(1, 11, 10, 9, "y").ring(19, 11, 10, 9, "o")
    bowl = Picture(18, 24).ellipse(0, 0, 18, 24, "o").ellipse(0, 0, 15, 23, "y")
    cup.rect(13, 21, 4, 5, "o").rect(13, 21, 2, 5, "y").paste(bowl.cropped(0, 11, 18, 13), 6, 10)
    cup.rect(5, 10, 20, 2, "w").rect(9, 14, 1, 4, "w").paste(emblem("ice").silhouette("u"), 12, 13)
    cup.rect(10, 25, 10, 2, "y").rect(8, 27, 14, 3, "u").rect(12, 28, 6, 1, "t")
    cards = Picture(30, 10)
    for x, y, color in ((4, 3, "r"), (17, 3, "b"), (10, 0, "g")):
        cards.paste(card(9, 12).rect(3, 3, 3, 3, color), x, y)
    return cup.paste(cards).outlined()


def build() -> Assets:
    cards = [(number, False) for number in range(30)]
    cards += [(number, True) for number in range(30) if number % 10 >= UNDERTOW]
    looks = range(len(_BACKS))
    finishes = [finish(element, step) for element in range(3) for step in range(4)]
    tokens = [painter(kind) for painter in (token, wanted) for kind in range(9)]
    return {
        "duel/table.spr": backdrops([table(*look) for look in _cloths()], 118),
        "duel/laurels.spr": laurels(),
        "duel/trophy.spr": [trophy()],
        "duel/cards.spr": [
            *starmap(face, cards),
            *map(back, looks),
            dimmed(),
            *finishes,
        ],
        "duel/small.spr": [*starmap(small, cards), *map(small_back, looks)],
        "duel/tokens.spr": [Picture(15, 15).center(part) for part in (*tokens, badge("boost"))],
        "duel/circle.spr": [circle(False), circle(True)],
    }
