"""The menu's icons, the battery, the cursor and the marks beside names."""

from sim.art.builder import Assets
from sim.art.grid import grid
from sim.art.picture import Picture
from sim.art.shared import bevelled, card, emblem

MARKS = ("crown", "person", "computer", "star", "unearned", "lock")


def puzzle() -> Picture:
    piece = (
        Picture(22, 20).rect(1, 5, 15, 15, "g").ellipse(5, 0, 7, 7, "g").ellipse(15, 9, 7, 7, "g")
    )
    piece.ellipse(-2, 9, 7, 7, ".")
    mark = Picture.parse(".wwww. ww..ww ....ww ...ww. ..ww.. ...... ..ww..")
    return bevelled(piece, "y", "p").paste(mark.shadowed("p"), 7, 8).outlined()


def board() -> Picture:
    picture = Picture(22, 20).rect(0, 0, 22, 20, "y", radius=1).rect(1, 1, 20, 18, "k")
    for cell, face in enumerate("br.rbb.br"):
        x, y = 1 + cell % 3 * 7, 1 + cell // 3 * 6
        if face == ".":
            picture.rect(x, y + 1, 6, 5, "s")
        else:
            picture.rect(x, y + 1, 6, 5, "c" if face == "b" else "o")
            picture.rect(x + 1, y + 2, 5, 4, face).rect(x + 2, y + 3, 2, 1, "w")
    return picture.outlined()


def life_and_death() -> Picture:
    life = card(14, 18).paste(emblem("life", 11), 1, 3)
    death = card(15, 18, "k", "k").frame(1, 1, 13, 16, "m").center(emblem("death", 11))
    return Picture(24, 22).paste(death, 9, 4).paste(life)


def circle_of_three() -> Picture:
    picture = Picture(24, 22).paste(Picture(16, 16).ring(0, 0, 16, 16, "y").outlined(), 3, 3)
    picture.paste(emblem("earth", 11).outlined(), 5, -1)
    picture.paste(emblem("water", 11).outlined(), -1, 9)
    return picture.paste(emblem("ice", 11).outlined(), 11, 9)


def die(ramp: str, pips: str) -> Picture:
    """`ramp` is the shade, the face and the pips; `pips` says which of nine places have one."""
    picture = Picture(12, 13).rect(0, 0, 12, 13, ramp[0], radius=1)
    picture.rect(0, 0, 12, 11, ramp[1], radius=1)
    for place in map(int, pips):
        picture.rect(2 + place % 3 * 3, 1 + place // 3 * 3, 2, 2, ramp[2])
    return picture.outlined()


def cartridge() -> Picture:
    """For a game that a player has put on the drive."""
    picture = Picture(18, 20).rect(0, 0, 18, 20, "s", radius=1).rect(0, 0, 17, 19, "m", radius=1)
    picture.rect(2, 2, 13, 12, "k").paste(grid("ui", "star"), 5, 4)
    for x in range(3, 15, 2):
        picture.rect(x, 16, 1, 4, "y")
    return picture.outlined()


def stairs() -> Picture:
    picture = Picture(22, 20)
    for step in range(3):
        x, y = 7 * step, 17 - 3 * step
        picture.rect(x, y, 22 - x, 3, "m").rect(x, y, 22 - x, 1, "w")
    picture.rect(16, 5, 4, 6, "w").rect(19, 5, 1, 6, "t")
    picture.paste(Picture.parse(".o.. .oo. oyyo oywo .uy."), 16, 0)
    return picture.paste(
        card(8, 11, "b", "s").center(emblem("fire").cropped(1, 0, 5, 7)), 1, 5
    ).outlined()


def icons() -> list[Picture]:
    dice = Picture(24, 22).paste(die("drw", "048"), 10, 0).paste(die("mwk", "02468"), 0, 7)
    drawings = [
        puzzle(),
        grid("ui", "map").outlined(),
        board(),
        life_and_death(),
        grid("ui", "swords").outlined(),
        circle_of_three(),
        dice,
        grid("ui", "trophy").outlined(),
        grid("ui", "gear").outlined(),
        cartridge(),
        stairs(),
    ]
    return [Picture(24, 22).center(drawing) for drawing in drawings]


def medal() -> Picture:
    picture = Picture(30, 30).polygon([(5, 0), (12, 0), (18, 13), (11, 13)], "b")
    picture.polygon([(17, 0), (24, 0), (18, 13), (11, 13)], "r").line(21, 0, 15, 13, "w")
    disc = Picture(20, 20).ellipse(0, 0, 20, 20, "o").ellipse(0, 0, 19, 19, "y")
    disc.ellipse(3, 3, 14, 14, "u").ellipse(4, 4, 13, 13, "o").line(3, 4, 5, 2, "w")
    return picture.paste(disc.center(grid("ui", "star").outlined("u")).outlined(), 4, 8).outlined()


def battery(bars: int) -> Picture:
    case = "m" if bars else "r"
    picture = Picture(14, 8).rect(0, 0, 13, 8, "k").frame(0, 0, 13, 8, case, radius=1)
    picture.rect(13, 2, 1, 4, case).rect(2, 2, 1, 4, "r")
    return picture.rect(2, 2, (0, 3, 5, 7, 9)[bars], 4, "ryggg"[bars])


def cursor() -> list[Picture]:
    corner = Picture.parse(".kkkkk kwwwwk kwyyyk kwykkk kwyk kkkk")
    top = [corner, corner.flipped()]
    return top + [frame.flipped(vertical=True) for frame in top]


def build() -> Assets:
    return {
        "ui/icons.spr": icons(),
        "ui/medal.spr": [medal()],
        "ui/battery.spr": [battery(bars) for bars in range(5)],
        "ui/cursor.spr": cursor(),
        "ui/marks.spr": [grid("ui", name).outlined() for name in MARKS],
    }
