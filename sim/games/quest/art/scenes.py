"""A view of each region. Portraits will cover the lower corners, and its name the top left."""

from sim.art.picture import Picture
from sim.games.quest.art.scenery import (
    Scene,
    dead_tree,
    house,
    kiln,
    kite,
    lighthouse,
    masonry,
    prop,
    temple,
    tent,
    tree,
    wheel,
)


def wellhead() -> Picture:
    scene = Scene("bcw")
    for x, top in ((22, 13), (104, 3), (66, 10), (144, 9)):
        scene.peak(x, top)
    scene.hills(25, 6, 90, "p", 20)
    scene.hills(30, 5, 120, "g", 100)
    scene.specks(35, 8, "pwy")
    scene.polygon([(70, 38), (76, 38), (104, 43), (86, 43)], "c").line(74, 39, 94, 43, "b")
    scene.stand(house(20, 10), 88, 36)
    scene.stand(prop("well"), 58, 40)
    for x, y in ((46, 40), (116, 40), (134, 38), (20, 41)):
        scene.stand(prop("sheep"), x, y)
    return scene


def gander_green() -> Picture:
    scene = Scene("bcc")
    scene.cloud(100, 3)
    scene.hills(22, 5, 50, "p")
    scene.rect(0, 29, 160, 15, "g")
    scene.specks(31, 12, "pyw")
    for x, width in ((14, 20), (50, 16), (98, 22)):
        scene.stand(house(width, 9, "wt", "ou"), x, 31)
    for x, size in ((36, 12), (124, 18), (146, 12), (0, 10)):
        scene.stand(tree(size), x, 32)
    scene.ellipse(48, 32, 68, 14, "p").ellipse(50, 33, 64, 12, "b").rect(92, 37, 9, 1, "c")
    scene.stand(prop("goose"), 73, 38)
    return scene.rect(70, 38, 18, 1, "c")


def kiln_end() -> Picture:
    scene = Scene("dro", 36)
    scene.hills(27, 5, 70, "d")
    scene.paste(masonry(160, 8, "oud"), 0, 36)
    for x, height in ((10, 20), (46, 24), (72, 30), (126, 26)):
        scene.smoke(x + 8, 37 - height, "s")
        scene.stand(kiln(height), x, 39)
    scene.stand(house(24, 10, "tu", "sk"), 96, 39)
    scene.specks(4, 24, "yo", 16)
    return scene


def millrace() -> Picture:
    scene = Scene("bcw")
    scene.cloud(126, 4)
    scene.hills(22, 6, 80, "p", 30)
    scene.hills(28, 3, 60, "g")
    for x, size in ((12, 12), (34, 14), (122, 14), (142, 10)):
        scene.stand(tree(size), x, 33)
    scene.water(34)
    scene.stand(house(32, 19, pitch=10), 58, 36)
    scene.stand(wheel(23, "u", "t"), 86, 41)
    return scene.ellipse(84, 37, 30, 6, "c").ellipse(88, 37, 22, 5, "w", 10)


def twinford() -> Picture:
    scene = Scene("bcc")
    scene.hills(25, 4, 40, "p")
    scene.rect(0, 32, 160, 12, "g").polygon([(78, 28), (79, 28), (79, 43), (68, 43)], "b")
    scene.stand(house(9, 17, "wt", "vs", 11), 58, 38)
    scene.stand(house(18, 10, "wt", "vs"), 39, 38)
    scene.stand(tree(), 22, 38)
    scene.stand(house(14, 8, "tu"), 2, 38)
    whole = scene.cropped(0, 0, 80, 44).mirrored().ellipse(75, 8, 10, 10, "y")
    return whole.rect(74, 38, 5, 1, "c").rect(81, 38, 5, 1, "c")


def kite_hill() -> Picture:
    scene = Scene("bbc", 40)
    for x, y in ((10, 18), (124, 22), (62, 6)):
        scene.cloud(x, y, "wc")
    scene.hills(29, 14, 170, "g", 5)
    scene.specks(37, 6, "py", 24)
    for x, y, colors in ((98, 16, "ry"), (118, 14, "vw"), (142, 20, "oy")):
        scene.line(x + 5, y, x - 26, 35, "w")
        scene.stand(kite(colors), x, y)
    balloon = tent(15, 22, "rw").cropped(0, 12, 15, 1).resized(15, 22)
    balloon.paint(Picture(15, 22).ellipse(0, 0, 15, 15, "k").pixels == 0, ".")
    scene.stand(
        balloon.rect(5, 14, 1, 4, "t").rect(9, 14, 1, 4, "t").rect(5, 17, 5, 4, "u"), 48, 35
    )
    return scene


def tollbridge() -> Picture:
    scene = Scene("vot")
    scene.hills(21, 6, 64, "s")
    scene.water(35, "b", "t")
    bridge = masonry(164, 18, "wtu")
    for x in range(8, 160, 30):
        bridge.ellipse(x - 1, 5, 24, 30, "u").ellipse(x, 6, 22, 30, ".")
    scene.stand(bridge, -3, 43)
    scene.stand(house(18, 12, "wt", "dk"), 76, 25)
    for x in range(98, 122, 4):
        scene.rect(x, 18, 4, 2, "rw"[x // 4 % 2])
    return scene.rect(98, 20, 24, 1, "k").rect(120, 20, 2, 4, "k")


def slate_deep() -> Picture:
    scene = Scene("k.s", 44)
    scene.ellipse(44, 2, 76, 60, "s", 8).ellipse(54, 8, 56, 48, "s")
    for y in (16, 23, 30):
        for x in range(52, 112, 10):
            for stroke in range(4):
                scene.rect(x + 2 * stroke, y, 1, 5, "m")
            scene.line(x - 1, y + 3, x + 7, y + 1, "w")
    for x in (10, 42, 116, 148):
        scene.stand(Picture(4, 40, "u").rect(0, 0, 1, 40, "t"), x, 46)
    scene.stand(Picture(164, 4, "u").rect(0, 0, 164, 1, "t"), -2, 6)
    scene.rect(81, 5, 1, 3, "m")
    scene.stand(Picture(5, 6, "y").rect(1, 1, 2, 3, "w"), 78, 15)
    scene.rect(0, 38, 160, 6, "k").rect(0, 39, 160, 1, "m")
    return scene.where(lambda x, y: (y == 40) & (x % 6 < 3), "u")


def the_murk() -> Picture:
    scene = Scene("ssm", 30)
    scene.ellipse(108, 4, 11, 11, "m").ellipse(109, 5, 8, 8, "w", 8)
    scene.water(31, "p", "s")
    for x in (30, 70, 100, 140):
        scene.paste(dead_tree(18).silhouette("s"), x, 13)
    scene.rect(0, 24, 160, 9, "m", 8)
    for x, height in ((8, 26), (50, 28), (88, 33), (124, 25)):
        scene.paste(dead_tree(height), x, 40 - height)
    for x, y in ((-10, 33), (60, 35), (110, 30)):
        scene.ellipse(x, y, 64, 5, "m", 8)
    for x, y in ((74, 22), (112, 27)):
        scene.ellipse(x - 2, y - 2, 7, 7, "y", 4).ellipse(x, y, 3, 3, "y").dot(x + 1, y + 1, "w")
    return scene


def scald_spa() -> Picture:
    scene = Scene("vvt")
    for x, top in ((20, 15), (132, 8)):
        scene.peak(x, top, "tud")
    scene.stand(temple(55, "wyo"), 56, 34)
    scene.paste(masonry(160, 3, "wwt"), 0, 33)
    scene.water(36, "c", "w")
    for x in (14, 46, 114, 142):
        scene.smoke(x, 38, "w")
    return scene


def nine_locks() -> Picture:
    scene = Scene("bcw")
    scene.cloud(124, 3)
    scene.hills(18, 8, 130, "p", 50)
    scene.stand(house(16, 8), 118, 30)
    scene.stand(tree(), 140, 32)
    for step, x in enumerate(range(-8, 160, 32)):
        top = 18 + 4 * step
        scene.paste(masonry(32, 30), x, top + 4).rect(x, top, 32, 4, "b").rect(x, top, 32, 1, "c")
    for step, x in enumerate(range(20, 160, 32)):
        top = 18 + 4 * step
        scene.rect(x + 5, top + 1, 3, 5, "w", 12)
        scene.stand(Picture(12, 10).rect(9, 0, 3, 10, "u").rect(0, 0, 12, 1, "w"), x - 9, top + 8)
    barge = Picture(18, 7).rect(0, 4, 18, 3, "r", radius=1).rect(3, 1, 10, 3, "g")
    scene.stand(barge.rect(5, 2, 1, 1, "y").rect(9, 2, 1, 1, "y"), 58, 28)
    return scene


def tumble_fair() -> Picture:
    scene = Scene(".sv", 38)
    scene.specks(0, 20, "wm", 24)
    scene.paste(wheel(33, "y", "m"), 100, 2).line(116, 18, 108, 38, "w").line(116, 18, 124, 38, "w")
    for index, (x, y) in enumerate(((114, 1), (126, 6), (130, 17), (102, 6), (98, 17), (126, 28))):
        scene.stand(Picture(4, 3, "rcg"[index % 3]), x - 1, y + 5)
    scene.rect(0, 37, 160, 7, "p")
    scene.bunting(0, 76, 13)
    for x, width, height, stripes in ((8, 25, 17, "bw"), (50, 47, 29, "rw"), (134, 23, 16, "gy")):
        scene.stand(tent(width, height, stripes), x, 41)
    return scene


def lastwall() -> Picture:
    scene = Scene("bct")
    scene.cloud(112, 4)
    scene.stand(masonry(166, 20, battlements=True), -3, 41)
    for x in (56, 92):
        scene.rect(x + 9, 2, 1, 9, "k").rect(x + 10, 2, 6, 3, "r")
        scene.stand(masonry(18, 31, battlements=True).rect(8, 9, 2, 6, "k"), x, 41)
    scene.ellipse(77, 26, 14, 28, "k").ellipse(78, 27, 12, 28, "u").rect(84, 27, 1, 14, "k")
    for x, y in ((44, 28), (112, 30), (136, 24), (10, 27)):
        scene.ellipse(x, y, 11, 22, "p", 11).ellipse(x + 1, y + 1, 8, 18, "g", 5)
    return scene.rect(0, 40, 160, 4, "g")


def owlminster() -> Picture:
    scene = Scene(".sb", 38)
    scene.specks(0, 18, "wy", 22)
    scene.ellipse(132, 3, 11, 11, "w").ellipse(136, 6, 3, 3, "m").rect(0, 38, 160, 6, "p")
    for x, width, height, pitch in (
        (6, 32, 11, 6), (122, 32, 11, 6), (46, 72, 14, 7), (42, 8, 17, 9), (112, 8, 19, 11),
        (74, 13, 25, 12),
    ):  # fmt: skip
        scene.stand(house(width, height, "tu", "vs", pitch), x, 40)
    return scene.ellipse(77, 15, 9, 9, "w").line(81, 19, 81, 16, "k").line(81, 19, 83, 19, "k")


def saltmarket() -> Picture:
    scene = Scene("bcw")
    scene.cloud(116, 2)
    for x, width, height, walls in ((2, 14, 12, "ou"), (18, 14, 14, "ct"), (34, 13, 11, "yo")):
        scene.stand(house(width, height, walls), x, 34)
    scene.stand(temple(61, "wgp"), 54, 34)
    scene.water(30 + 7)
    scene.paste(masonry(160, 4), 0, 33)
    for x in (120, 140):
        ship = Picture(19, 24).rect(9, 0, 1, 20, "u").polygon([(8, 2), (8, 17), (0, 17)], "w")
        ship.polygon([(10, 5), (17, 17), (10, 17)], "r").rect(0, 19, 19, 4, "u", radius=2)
        scene.stand(ship, x, 41)
    return scene


def _the_light(scene: Scene, lamp: str) -> Picture:
    rock = Picture(40, 9).polygon([(0, 8), (8, 2), (22, 0), (33, 3), (39, 8)], "s")
    scene.stand(rock.line(8, 2, 20, 0, "m").line(2, 7, 7, 3, "m"), 86, 42)
    scene.stand(lighthouse(lamp), 99, 35)
    return scene


def ebb_light() -> Picture:
    scene = Scene("svoy", 31)
    scene.ellipse(58, 21, 20, 20, "w")
    scene.water(31, "s", "o")
    for row in range(5):
        scene.rect(60 + row + row % 2 * 2, 32 + 2 * row, 15 - 2 * row, 1, "y")
    scene.cloud(124, 10, "vo")
    scene.stand(prop("boat"), 46, 39)
    return _the_light(scene, "c")


def night_at_the_light(lit: bool = True) -> Picture:
    scene = Scene("k.s", 31)
    scene.specks(0, 26, "wm", 36)
    scene.water(31, ".", "s")
    if lit:
        scene.polygon([(106, 7), (159, 0), (159, 18)], "y", 5)
        scene.polygon([(106, 7), (159, 4), (159, 12)], "y", 10)
    scene.stand(prop("goose").flipped().cropped(0, 0, 14, 10), 136, 40)
    return _the_light(scene, "y" if lit else "s")


SCENES = (
    wellhead, gander_green, kiln_end, millrace, twinford, kite_hill, tollbridge, slate_deep,
    the_murk, scald_spa, nine_locks, tumble_fair, lastwall, owlminster, saltmarket, ebb_light,
)  # fmt: skip
