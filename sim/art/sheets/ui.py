"""The console's own screens and small signs."""

from sim.art.builder import Assets
from sim.art.lettering import headline
from sim.art.picture import Picture
from sim.art.shared import RAMPS, card_back, cloth, emblem


def cursor() -> list[Picture]:
    corner = Picture.parse(".kkkkk kwwyyk kwyykk kyyk kykk kkk")
    top = [corner, corner.flipped()]
    return top + [frame.flipped(vertical=True) for frame in top]


def page() -> Picture:
    return Picture(160, 128).rect(0, 0, 160, 13, "d").rect(0, 13, 160, 1, "y")


def build() -> Assets:
    icons = [Picture(24, 22).center(emblem(name, 15).outlined()) for name in [*RAMPS, "air", "ice"]]
    return {
        "ui/cursor.spr": cursor(),
        "ui/page.spr": [page()],
        "ui/curtain.spr": [cloth(base="d").center(card_back(32, 44), 0, -24)],
        "ui/title.spr": [cloth().center(headline("Elemental"), 0, -20).center(headline("Pocket"))],
        "ui/menu.spr": [Picture(160, 128)],
        "ui/icons.spr": icons,
        "ui/battery.spr": [Picture(14, 8).rect(0, 0, 2 + 3 * n, 8, "g") for n in range(5)],
        "ui/banner.spr": [Picture(160, 36, "s") for _ in range(5)],
        "ui/marks.spr": [emblem(name).outlined() for name in list(RAMPS)[:6]],
    }
