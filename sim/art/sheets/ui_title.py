"""The title screen: four elements spilling from a pocket, between a volcano and the sea."""

from sim.art.builder import Assets
from sim.art.grid import grid
from sim.art.lettering import glyph, row_of
from sim.art.picture import Picture
from sim.art.shared import card, emblem, leaning, scatter, sunburst
from sim.art.sheets.creatures import drawings

_HORIZON = 84
_BUTTONS = 101  # the console covers the picture from here down


def logo() -> Picture:
    letters = row_of([grid("logo", letter) for letter in "ELEMENTAL"], gap=2)
    ink = letters.pixels != 0
    y = letters.coordinates()[1]
    letters.paint(ink & (y >= 4), "y").paint(ink & (y >= 11), "o", (y - 9) * 4)
    letters.paint(ink & (y == 17), "r")
    return letters.shadowed("d", 0, 2).outlined(corners=True).outlined()


def ribbon() -> Picture:
    word = row_of([glyph(letter, bold=True) for letter in "POCKET"], gap=4).trimmed()
    half = Picture(47, 15).polygon([(0, 4), (14, 4), (14, 14), (0, 14), (4, 9)], "d")
    half.polygon([(10, 11), (14, 11), (14, 14)], "k").rect(9, 0, 38, 12, "k")
    half.rect(10, 0, 37, 11, "r").rect(10, 0, 37, 1, "o").rect(10, 10, 37, 1, "d")
    return half.mirrored().center(word.shadowed("d"), 0, -1).outlined()


def sky() -> Picture:
    picture = Picture(160, 128).gradient(0, 0, 160, _HORIZON, "k...ssvvo")
    for index, (left, top) in enumerate(scatter(46, 160, 62, seed=7)):
        picture.dot(left, top, "wmms"[index % 4])
    x, y = picture.coordinates()
    reach = (x - 80) ** 2 + (y - 80) ** 2
    picture.paint(sunburst(160, 128, 80, 88), "v", (3900 - reach) // 150)
    picture.paint(sunburst(160, 128, 80, 88), "o", (2700 - reach) // 90)
    return picture.paint(reach >= 0, "y", (1500 - reach) // 50)


def volcano() -> Picture:
    picture = Picture(80, 128)
    picture.polygon([(0, 66), (7, 54), (17, 54), (27, 72), (52, 98), (0, 98)], "d")
    picture.polygon([(15, 55), (17, 54), (27, 72), (52, 98), (30, 98), (22, 74)], "u")
    picture.polygon([(7, 54), (17, 54), (18, 58), (14, 57), (12, 64), (10, 57), (5, 58)], "o")
    picture.rect(8, 54, 9, 1, "y").line(12, 55, 12, 59, "y")
    for x, y, size in ((8, 46, 7), (3, 41, 8), (10, 38, 6)):
        picture.ellipse(x, y, size + 2, size, "s").ellipse(x + 2, y + size - 3, size - 2, 3, "d")
    return picture


def shore() -> Picture:
    picture = Picture(160, 128).gradient(70, _HORIZON, 90, 26, "cbbbs")
    for x, y in scatter(26, 84, 20, seed=3):
        picture.rect(74 + x, _HORIZON + 3 + y, 3 + y // 5, 1, "c" if x % 3 else "w")
    hill = Picture(100, 40).ellipse(-40, 0, 136, 70, "g").ellipse(-44, 3, 138, 70, "p")
    for x, y in scatter(16, 80, 16, seed=5):
        hill.paste(Picture.parse("g.g .g"), x, y + 9 + x // 12)
    return picture.paste(hill.outlined(), -1, _HORIZON - 3)


def element_card(element: str, field: str, lean: int) -> Picture:
    face = card(25, 36).rect(3, 3, 18, 29, field).frame(2, 2, 20, 31, "y")
    return leaning(face, lean).center(emblem(element, 15).outlined(), lean, -4)


def pocket() -> Picture:
    half = Picture(36, 30).polygon([(0, 0), (35, 0), (35, 26), (6, 22), (2, 18)], "u")
    half.rect(0, 0, 36, 6, "t").rect(0, 0, 36, 1, "w").rect(1, 6, 35, 1, "d")
    seam = Picture(36, 30).line(3, 8, 5, 17, "y").line(5, 17, 7, 19, "y").line(7, 19, 35, 23, "y")
    x, y = seam.coordinates()
    half.paint((seam.pixels != 0) & ((x + y * (x < 7)) % 3 != 0), "t")
    half.paint((y == 3) & (x % 3 != 0) & (x > 1), "u")
    return half.mirrored().center(grid("ui", "sparkle").doubled().outlined("d")).outlined()


def title() -> Picture:
    beasts = drawings()
    picture = sky().paste(volcano(), 0, -9).paste(shore())
    picture.paste(beasts["Skymare"].outlined(), 135, 35)
    picture.paste(beasts["Leviathan"].doubled().outlined(), 121, 63)
    picture.paste(beasts["Pyrrhax"].flipped().doubled().outlined(), 0, 62)
    picture.paste(element_card("fire", "d", -3), 35, 47)
    picture.paste(element_card("water", "s", 3), 89, 47)
    picture.paste(element_card("earth", "p", -1), 54, 43)
    picture.paste(element_card("air", "b", 1), 76, 43)
    picture.paste(pocket(), 43, 72)
    picture.center(ribbon(), 0, -29).center(logo(), 0, -49)
    for x, y in ((31, 44), (121, 45), (147, 2)):
        picture.paste(grid("ui", "sparkle"), x, y)
    return picture.cropped(0, 0, 160, _BUTTONS)


def build() -> Assets:
    return {"ui/title.spr": [title()]}
