"""The pictures of the rules pages of Elemental."""

from games.elemental.rules import ARCH, NAMED, TURNED, positive, signed
from sim.art.builder import Assets
from sim.art.lettering import headline
from sim.art.picture import Picture
from sim.art.shared import emblem
from sim.games.elemental.art.sheets import dimmed, face, felt, signs, tab
from sim.games.tricks.art.sheets import ELEMENTS, arrow, caption


def _page() -> Picture:
    return felt(48).rect(0, 0, 160, 1, "k").rect(0, 47, 160, 1, "k")


def _cover() -> Picture:
    picture = _page()
    for index, number in enumerate((9, 28, 47, ARCH, 57, 38, 19)):
        picture.paste(face(number), 12 + 20 * index, 3 + abs(index - 3))
    return picture.center(headline("Elemental", "wccv"), 0, 14)


def _pairs() -> Picture:
    picture = _page()
    for suit, element in enumerate(ELEMENTS):
        x = 27 + suit // 2 * 53
        picture.paste(emblem(element, 15).outlined(), x - 23 + suit % 2 * 29, 15)
        caption(picture, element.capitalize(), x - 8 + suit % 2 * 16, 3 + suit % 2 * 31)
        caption(picture, "×", x, 18, "y")
    return picture


def _trick(*moves: int) -> Picture:
    """As the table shows it."""
    suit = positive(bytes(moves))
    values = [signed(move, suit) for move in moves]
    picture = _page().paste(signs(suit))
    for index, (move, value) in enumerate(zip(moves, values)):
        x = 9 + 39 * index
        picture.paste(face(move), x, 14).paste(tab(value, value == max(values)), x + 15, 14)
    return caption(picture, "led", 17, 36)


def _following() -> Picture:
    picture = _page().paste(face(5), 8, 10).paste(arrow(), 29, 16)
    for index, number in enumerate((1, 8, 13, 26, 34, 42)):
        picture.paste(face(number) if number < 20 else dimmed(number), 44 + 18 * index, 10)
    return caption(caption(picture, "led", 16, 33), "may follow", 70, 33, "y")


def _scoring() -> Picture:
    picture = _page().paste(face(2), 13, 10).rect(43, 5, 1, 38, "m")
    caption(picture, "affinity", 21, 33, "y")
    for index, (number, value) in enumerate(((44, 1), (56, -1), (7, 1), (11, -1), (28, 0))):
        picture.paste(face(number), 51 + 21 * index, 10)
        caption(picture, f"{value:+}" if value else "0", 59 + 21 * index, 33, "mgo"[value])
    return picture


def _gamble() -> Picture:
    picture = _page().rect(80, 5, 1, 38, "m")
    for x, number, gain, loss in ((8, 40, "+2", "-2"), (90, 50, "0", "0")):
        picture.paste(face(number), x, 13).paste(arrow(), x + 18, 19)
        for y, element, words, color in ((9, "life", gain, "g"), (26, "death", loss, "o")):
            picture.paste(emblem(element, 11).outlined(), x + 31, y)
            caption(picture, words, x + 54, y + 2, "m" if words == "0" else color)
    return picture


def _draft() -> Picture:
    picture = _page().paste(face(41), 5, 10).paste(face(2), 23, 10).paste(arrow(), 43, 16)
    for index, number in enumerate((4, 11, 26, 30, 47, 53)):
        shown = dimmed(number) if number // 10 in (0, 4) else face(number)
        picture.paste(shown, 55 + 17 * index, 10)
    return caption(caption(picture, "taken", 22, 33), "your choice", 106, 33, "y")


def build() -> Assets:
    paradox, arch = _trick(8, 12, TURNED + 1, 4), _trick(37, 23, NAMED + 39, 31)
    caption(paradox, "Paradox", 98, 36, "y")
    caption(arch, "the Arch", 98, 36, "y")
    pages = [_cover(), _pairs(), _trick(5, 19, 7, 46), _following(), _scoring(), _gamble()]
    return {"elemental/help.spr": [*pages, paradox, arch, _draft()]}
