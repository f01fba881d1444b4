"""Duel's cards, tokens and table."""

from games.duel.rules import KIND, POWER, RALLY, UNDERTOW
from sim.art.builder import Assets
from sim.art.grid import grid
from sim.art.lettering import numeral, text
from sim.art.picture import Picture
from sim.art.shared import arrow, bevelled, card, card_back, cloth, emblem, plaque, scatter

WIDTH, HEIGHT = 28, 36
ELEMENTS = ("earth", "water", "ice")
_SHAPES = ("red", "green", "blue")
_RAMPS = ("dro", "pgg", "sbb")  # by colour: dark, middle, light
_CREATURES = (("mole", "golem"), ("fish", "whale"), ("penguin", "yeti"))
_SCENERY = ("tuuu", "cbbb", "mwcm")  # by element: sky, ground, and the two tones of the rim
_BACKS = ("dv", "pc", "ko", "vk")  # by cloth: field and trim
_GLYPHS = (
    "....... ...w... ..www.. .ww.ww. .w.www. wwwwwww wwwwwww",
    "...w... ...w... ..www.. .wwwww. .wwwww. .wwwww. ..www..",
    "...w... .w.w.w. ..www.. www.www ..www.. .w.w.w. ...w...",
)


def _shape(kind: int, fill: str, ink: str) -> Picture:
    glyph = Picture.parse(_GLYPHS[kind // 3]).silhouette(ink)
    return grid("duel", _SHAPES[kind % 3]).silhouette(fill).center(glyph, 0, -(kind // 3 == 0))


def token(kind: int) -> Picture:
    """A kind of card: the element's sign on the colour's shape, 13 pixels square."""
    dark, middle, light = list(_RAMPS[kind % 3])
    return bevelled(_shape(kind, middle, "k" if middle == "g" else "w"), light, dark)


def ghost(kind: int) -> Picture:
    return _shape(kind, "s", "k")


def wanted(kind: int) -> Picture:
    """A hollow shape in a gold ring: this kind would complete a set."""
    return _shape(kind, "k", "m").outlined("y")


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
    picture.paste(numeral(POWER[number], "k", None).doubled(), 2, 2).paste(token(kind), 13, 3)
    return picture.paste(badge(special), 14, 25) if special else picture


def back(look: int = 0) -> Picture:
    return card_back(WIDTH, HEIGHT, *list(_BACKS[look]))


def struck() -> Picture:
    """Laid over a card that lost."""
    cross = Picture(11, 11).where(lambda x, y: (abs(x - y) < 2) | (abs(x + y - 10) < 2), "r")
    return Picture(WIDTH, HEIGHT).paste(cross.outlined("w").outlined(), 1, 15)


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
            picture.paste(ghost(kind), x + 3 + kind % 3 * 15, 13 + kind // 3 * 15)
    for x in (51, 81):
        place = Picture(WIDTH, HEIGHT).frame(0, 0, WIDTH, HEIGHT, "k", radius=2)
        place.ring(7, 11, 14, 14, marking).ellipse(11, 15, 6, 6, marking)
        picture.rect(x, 22, WIDTH, HEIGHT, ".", radius=2).paste(place, x, 22)
    picture.rect(1, 80, 120, 38, "k").paste(circle(False), 122, 80)
    picture.rect(49, 0, 62, 21, "k").center(text("Round", "m"), 0, -57)
    return picture.rect(0, 69, 160, 10, "k")


def laurels(picture: Picture) -> Picture:
    """A band of a cloth, on which the result lays out a set."""
    laurel = grid("ui", "laurel").scaled(2).outlined()
    return picture.cropped(0, 30, 160, 38).center(laurel, -60).center(laurel.flipped(), 60)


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
    faces = [face(number) for number in range(30)]
    faces += [face(number, plain=True) for number in range(30) if number % 10 >= UNDERTOW]
    faces += [back(look) for look in range(len(_BACKS))]
    tokens = [painter(kind) for painter in (token, wanted) for kind in range(9)]
    return {
        "duel/table.spr": [table(*look) for look in _cloths()],
        "duel/laurels.spr": [laurels(picture) for picture, _ in _cloths()],
        "duel/trophy.spr": [trophy()],
        "duel/cards.spr": [*faces, struck()],
        "duel/turning.spr": [picture.resized(14, HEIGHT) for picture in faces],
        "duel/tokens.spr": [Picture(15, 15).center(part) for part in (*tokens, badge("boost"))],
        "duel/circle.spr": [circle(False), circle(True)],
    }
