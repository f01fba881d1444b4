"""Duel's cards, tokens and table."""

from games.duel.rules import KIND, POWER, RALLY, UNDERTOW
from sim.art.builder import Assets
from sim.art.grid import grid
from sim.art.lettering import numeral
from sim.art.picture import Picture
from sim.art.shared import arrow, bevelled, card, card_back, cloth, emblem, plaque

WIDTH, HEIGHT = 28, 36
ELEMENTS = ("earth", "water", "ice")
_SHAPES = ("red", "green", "blue")
_RAMPS = ("dro", "pgg", "sbb")  # by colour: dark, middle, light
_CREATURES = (("mole", "golem"), ("fish", "whale"), ("penguin", "yeti"))
_SCENERY = ("tuuu", "cbbb", "mwcm")  # by element: sky, ground, and the two tones of the rim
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


def face(number: int) -> Picture:
    element, kind = number // 10, KIND[number]
    sky, ground, rim, shade = list(_SCENERY[element])
    picture = card(WIDTH, HEIGHT, rim, shade).rect(1, 1, 26, 16, "w")
    picture.rect(2, 17, 24, 17, sky).rect(2, 30, 24, 4, ground)
    special = {UNDERTOW: "undertow", RALLY: "rally"}.get(number % 10)
    creature = grid("duel", _CREATURES[element][POWER[number] > 4])
    picture.paste(creature, 2 if special else 5, 18)
    picture.paste(numeral(POWER[number], "k", None).doubled(), 2, 2).paste(token(kind), 13, 3)
    return picture.paste(badge(special), 14, 25) if special else picture


def back() -> Picture:
    return card_back(WIDTH, HEIGHT, "d", "v")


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


def table() -> Picture:
    picture = cloth(160, 128, "p")
    for x, edge, shade in ((0, "c", "b"), (111, "o", "r")):
        picture.paste(plaque(49, 69, edge, shade), x, 0)
        for kind in range(9):
            picture.paste(ghost(kind), x + 3 + kind % 3 * 15, 13 + kind // 3 * 15)
    for x in (51, 81):
        picture.rect(x, 16, WIDTH, HEIGHT, ".", radius=2).frame(x, 16, WIDTH, HEIGHT, "k", radius=2)
        picture.ring(x + 7, 27, 14, 14, "p").ellipse(x + 11, 31, 6, 6, "p")
    picture.rect(1, 80, 120, 38, "k").paste(circle(False), 122, 80)
    picture.rect(49, 0, 62, 12, "k").rect(49, 12, 62, 1, "u")
    return picture.rect(0, 69, 160, 10, "k")


def build() -> Assets:
    faces = [face(number) for number in range(30)] + [back()]
    tokens = [painter(kind) for painter in (token, wanted) for kind in range(9)]
    return {
        "duel/table.spr": [table()],
        "duel/cards.spr": [*faces, struck()],
        "duel/turning.spr": [picture.resized(14, HEIGHT) for picture in faces],
        "duel/tokens.spr": [Picture(15, 15).center(part) for part in (*tokens, badge("boost"))],
        "duel/circle.spr": [circle(False), circle(True)],
    }
