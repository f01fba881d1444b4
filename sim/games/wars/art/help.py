"""The pictures of the rules pages of Wars."""

from sim.art.builder import Assets
from sim.art.lettering import headline
from sim.art.picture import Picture
from sim.art.shared import cloth
from sim.games.tricks.art.sheets import arrow, caption, crown, plate
from sim.games.wars.art.sheets import banner, dominant, face, stock, swords


def _page() -> Picture:
    return cloth(160, 48).rect(0, 0, 160, 1, "k").rect(0, 47, 160, 1, "k")


def _cover() -> Picture:
    picture = _page()
    for number, x, y in ((29, 2, 12), (9, 21, 5), (39, 134, 12), (19, 115, 5)):
        picture.paste(face(number), x, y)
    return picture.center(swords(), 0, -8).center(headline("Wars"), 0, 13)


def _fame() -> Picture:
    picture = _page()
    for index, (strength, worth) in enumerate(zip(range(5, 11), (0, 2, 3, 4, 10, 11))):
        picture.paste(face(index % 4 * 10 + strength - 1), 3 + 26 * index, 3)
        caption(picture, f"★{worth}", 15 + 26 * index, 36, "y" if worth else "m")
    return picture


def _trick(cards: tuple[int, ...], notes: tuple[str, ...], best: int, x: int) -> Picture:
    """Earth is dominant."""
    picture = _page()
    for index, (number, note) in enumerate(zip(cards, notes, strict=True)):
        left = x + 35 * index
        picture.paste(face(number), left, 3)
        if number >= 30:
            picture.paste(dominant(), left, 3)
        if index == best:
            picture.paste(crown(), left - 6, 14)
        caption(picture, note, left + 12, 36, "y" if index == best else "w")
    return picture


def _drawing() -> Picture:
    picture = _page().paste(face(33).paste(dominant()), 23, 4).paste(stock(False), 18, 25)
    caption(picture, "28", 35, 30).paste(arrow(), 61, 20)
    for index, number in enumerate((4, 17, 22)):
        picture.paste(face(number), 78 + 26 * index, 8)
    return picture


def _teams() -> Picture:
    picture = _page()
    seats = (("You", 59, 33), ("Rival", 112, 18), ("Partner", 59, 4), ("Rival", 6, 18))
    for index, (name, x, y) in enumerate(seats):
        caption(picture.paste(plate(index % 2 == 0), x, y), name, x + 21, y + 1)
    for quarters, x, y in ((0, 104, 35), (3, 128, 3), (2, 47, 3), (1, 22, 35)):
        picture.paste(arrow(quarters), x, y)
    return picture


def _banking() -> Picture:
    picture = _page().rect(18, 17, 124, 14, "k", radius=2)
    picture.rect(20, 19, 60, 10, "b").rect(80, 19, 18, 10, "y").rect(98, 19, 42, 10, "d")
    picture.rect(20, 19, 60, 1, "c").rect(98, 19, 42, 1, "r").rect(80, 14, 1, 20, "w")
    for words, x, y, color in (
        ("You ★78", 40, 5, "c"), ("60", 80, 4, "w"), ("Rival ★42", 121, 5, "o"),
        ("You bank 18", 89, 35, "y"),
    ):  # fmt: skip
        caption(picture, words, x, y, color)
    return picture


def build() -> Assets:
    plain = _trick((3, 19, 6, 1), ("led", "other", "wins", "lower"), 2, 15)
    trumped = _trick((9, 31, 18), ("led", "wins", "other"), 1, 60).paste(banner(3), 5, 4)
    return {"wars/help.spr": [_cover(), _fame(), plain, trumped, _drawing(), _teams(), _banking()]}
