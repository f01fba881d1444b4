"""The pictures that head the result screen. The console writes a line across their foot."""

from sim.art.builder import Assets
from sim.art.grid import grid
from sim.art.picture import Picture
from sim.art.shared import card_back, leaning, scatter, sunburst
from sim.art.sheets.creatures import creature

_HEIGHT = 23  # of the scene, above the strip for text


def victory() -> Picture:
    scene = Picture(160, _HEIGHT, "d").paint(sunburst(160, _HEIGHT, 80, 13), "r")
    x = scene.coordinates()[0]
    scene.paint(sunburst(160, _HEIGHT, 80, 13), "o", 24 - abs(x - 80) // 2)
    for index, (left, top) in enumerate(scatter(44, 160, _HEIGHT, seed=4)):
        scene.rect(left, top, 1 + index % 2, 2 - index % 2, "ywcgy"[index % 5])
    laurel = grid("ui", "laurel").outlined()
    scene.center(laurel, -19, 2).center(laurel.flipped(), 19, 2)
    return scene.center(grid("ui", "trophy").outlined(), 0, 1)


def defeat() -> Picture:
    scene = Picture(160, _HEIGHT).gradient(0, 0, 160, _HEIGHT, "s..")
    for x, y in scatter(44, 164, _HEIGHT, seed=9):
        scene.line(x, y, x - 1, y + 2, "b" if x % 3 else "c")
    for x, y in scatter(26, 180, 5, seed=2):
        scene.ellipse(x - 16, y - 7, 22, 10, "k").ellipse(x - 16, y - 8, 22, 10, "s")
    scene.ellipse(52, 19, 60, 7, "b").rect(58, 21, 7, 1, "c").rect(97, 21, 9, 1, "c")
    scene.paste(leaning(card_back(11, 15), -4), 36, 9).paste(leaning(card_back(15, 11), 2), 112, 13)
    return scene.center(creature("Grumbler"), 0, -1)


def draw() -> Picture:
    half = Picture(80, _HEIGHT, "s").paint(sunburst(80, _HEIGHT, 80, 4), "v", 8)
    scales = Picture(34, 21).rect(8, 2, 26, 2, "y").rect(8, 3, 26, 1, "o").rect(32, 0, 2, 20, "y")
    scales.line(8, 4, 1, 15, "t").line(8, 4, 15, 15, "t").rect(27, 19, 7, 2, "o")
    scales.rect(0, 16, 17, 1, "y").rect(2, 17, 13, 1, "o").rect(33, 0, 1, 19, "w")
    scene = half.paste(scales.outlined(), 45, 0).mirrored()
    scene.paste(card_back(9, 10, "b", "c"), 50, 7).paste(card_back(9, 10, "r", "o"), 101, 7)
    return scene.paste(creature("Inkpaw").flipped(), 12, 3).paste(creature("Nibbet"), 128, 3)


def standings() -> Picture:
    scene = Picture(160, _HEIGHT).gradient(0, 0, 160, _HEIGHT, "bbc")
    scene.ellipse(-20, 16, 90, 24, "p").ellipse(90, 15, 100, 24, "p").rect(0, 21, 160, 2, "g")
    for index in range(7):
        flag = Picture.parse("wwwww wwwww .www .www ..w").silhouette("rywgo"[index % 5]).outlined()
        drop = index * (6 - index) // 3
        scene.paste(flag, index * 7, drop).paste(flag, 153 - index * 7, drop)
    for left, lean, colors in ((58, -3, "bc"), (86, 3, "ro"), (73, 0, "pg")):
        scene.paste(leaning(card_back(13, 17, *colors), lean), left, 3 + abs(lean) // 2)
    return scene


def trouble() -> Picture:
    scene = Picture(160, _HEIGHT, "s").rect(0, 18, 160, 5, "k")
    scene.where(lambda x, y: (y > 18) & ((x + y) % 10 < 5), "y")
    gear = grid("ui", "gear").outlined()
    scene.paste(gear, 6, -7).paste(gear.recolored("ms", "ou"), 24, 1).paste(gear, 134, -3)
    scene.paste(creature("Fuseling"), 100, 0).paste(grid("ui", "sparkle"), 62, 2)
    return scene.center(leaning(creature("Tickwick"), -2), 0, 0)


def build() -> Assets:
    return {"ui/banner.spr": [victory(), defeat(), draw(), standings(), trouble()]}
