"""The pictures of Duel's rules pages."""

from games.duel.rules import needs
from sim.art.builder import Assets
from sim.art.lettering import headline, row_of, text
from sim.art.picture import Picture
from sim.art.shared import arrow, cloth, emblem, plaque
from sim.games.duel.art.sheets import (
    ELEMENTS,
    back,
    badge,
    circle,
    face,
    finish,
    ghost,
    token,
    wanted,
)


def _page() -> Picture:
    return cloth(160, 48, "p")


def _words(words: str, color: str = "w") -> Picture:
    return text(words, color).outlined(corners=True)


def _pointer() -> Picture:
    head = Picture(14, 13).polygon(((7, 0), (13, 6), (7, 12)), "y")
    return head.rect(0, 4, 7, 5, "y").outlined()


def _collection(kinds: tuple[int, ...], hints: bool = False) -> Picture:
    needed = needs(bytearray(kind in kinds for kind in range(9))) if hints else set()
    picture = Picture(47, 47).rect(0, 0, 47, 47, "k", radius=2)
    for kind in range(9):
        painter = token if kind in kinds else wanted if kind in needed else ghost
        picture.paste(Picture(15, 15).center(painter(kind)), 1 + kind % 3 * 15, 1 + kind // 3 * 15)
    return picture


def _cover() -> Picture:
    page = _page()
    for number, x, y in ((7, 2, 9), (17, 22, 4), (20, 130, 9), (27, 110, 4)):
        page.paste(face(number), x, y)
    return page.center(headline("Duel"))


def _round() -> Picture:
    page = _page().paste(back(), 6, 6).paste(back(), 37, 6).center(_pointer())
    page.paste(face(5), 95, 6).frame(94, 5, 30, 38, "y", radius=1)
    return page.paste(face(21).paste(finish(0, 3)), 126, 6)


def _strength() -> Picture:
    page = _page().paste(circle(False), 12, 5).paste(face(16), 70, 6)
    return page.paste(_pointer(), 100, 16).paste(face(12), 118, 6)


def _sets() -> Picture:
    sets = ((3, 4, 5), (0, 3, 6), (1, 5, 6))
    return _page().center(row_of([_collection(kinds) for kinds in sets], 5))


def _needs() -> Picture:
    page = _page().paste(_collection((2, 4), hints=True), 30, 0).paste(face(24), 102, 6)
    return page.paste(_pointer().flipped(), 82, 22)


def _specials() -> Picture:
    page = _page().paste(face(18), 4, 6).paste(circle(True), 35, 5).paste(face(9), 82, 6)
    page.paste(face(24), 128, 6).paste(badge("boost"), 127, 32)
    return page.paste(_pointer(), 111, 16)


def _counts() -> Picture:
    page = _page().paste(plaque(152, 40), 4, 4).paste(back().resized(11, 15), 18, 11)
    for index, element in enumerate(ELEMENTS):
        page.paste(arrow("y"), 38 + 36 * index, 15).paste(emblem(element, 15), 52 + 36 * index, 11)
    for index, name in enumerate(("Cards", "Earth", "Water", "Ice")):
        label = _words(name)
        page.paste(label, 24 + 36 * index - label.width // 2, 29)
    return page


def build() -> Assets:
    pages = (_cover, _round, _strength, _sets, _needs, _specials, _counts)
    return {"duel/help.spr": [page() for page in pages]}
