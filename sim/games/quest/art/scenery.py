"""Skies, ground and buildings, from which the Quest's scenes are put together."""

from sim.art.grid import grid
from sim.art.picture import Picture
from sim.art.shared import scatter

WIDTH, HEIGHT = 160, 44


class Scene(Picture):
    def __init__(self, sky: str, horizon: int = 32) -> None:
        super().__init__(WIDTH, HEIGHT, sky[-1])
        self.gradient(0, 0, WIDTH, horizon, sky)

    def stand(self, thing: Picture, x: int, ground: int) -> None:
        """Put something down, outlined, with its foot on a row."""
        thing = thing.trimmed().outlined()
        self.paste(thing, x, ground - thing.height)

    def hills(self, top: int, rise: int, span: int, color: str, shift: int = 0) -> None:
        """Rolling ground, whose crests are `span` apart and `rise` above its dips."""
        x, y = self.coordinates()
        away = abs((x + shift) % span * 2 - span) * 64 // span
        self.paint(y >= top + rise * away * away * (192 - 2 * away) // 64**3, color)

    def peak(self, x: int, top: int, colors: str = "wms") -> None:
        snow, light, shade = list(colors)
        reach = HEIGHT - top
        self.polygon([(x, top), (x + reach + 6, HEIGHT), (x - reach - 6, HEIGHT)], light)
        self.polygon([(x, top), (x + reach + 6, HEIGHT), (x + 8, HEIGHT), (x - 1, top + 12)], shade)
        self.polygon(
            [(x, top), (x + 5, top + 5), (x, top + 4), (x - 3, top + 8), (x - 7, top + 6)], snow
        )

    def water(self, top: int, color: str = "b", glint: str = "c") -> None:
        self.rect(0, top, WIDTH, HEIGHT, color).rect(0, top, WIDTH, 1, glint)
        for x, y in scatter(2 * (HEIGHT - top), WIDTH, HEIGHT - top, top):
            self.rect(x, top + y, 3 + x % 4, 1, glint)

    def specks(self, top: int, height: int, colors: str, count: int = 40) -> None:
        """Flowers, grit or stars."""
        for index, (x, y) in enumerate(scatter(count, WIDTH, height, count + top)):
            self.dot(x, top + y, colors[index % len(colors)])

    def cloud(self, x: int, y: int, colors: str = "wm") -> None:
        for drop, color in ((1, colors[1]), (0, colors[0])):
            self.ellipse(x, y + 3 + drop, 24, 5, color).ellipse(x + 4, y + drop, 10, 7, color)
            self.ellipse(x + 12, y + 2 + drop, 8, 5, color)

    def smoke(self, x: int, y: int, color: str) -> None:
        for step in range(4):
            size = 3 + step
            self.ellipse(x + step * step, y - 4 * step - 3, size + 1, size, color, 16 - 3 * step)

    def bunting(self, x1: int, x2: int, y: int) -> None:
        for index, x in enumerate(range(x1, x2, 5)):
            sag = y + 16 * (x - x1) * (x2 - x) // (x2 - x1) ** 2
            self.rect(x, sag, 5, 1, "k").rect(x + 1, sag + 1, 3, 2, "ryw"[index % 3])
            self.dot(x + 2, sag + 3, "ryw"[index % 3])


def house(width: int, height: int, walls: str = "wt", roof: str = "rd", pitch: int = 7) -> Picture:
    """`height` is to the eaves. Each pair of colours is a light side and a shaded one."""
    picture = Picture(width + 2, height + pitch).rect(1, pitch, width, height, walls[0])
    picture.rect(width - 2, pitch, 3, height, walls[1]).rect(1, pitch, width, 1, walls[1])
    inset = min(pitch - 2, width // 2)
    picture.polygon(
        [(inset, 0), (width + 1 - inset, 0), (width + 1, pitch - 1), (0, pitch - 1)], roof[0]
    )
    x, y = picture.coordinates()
    tiled = (y % 2 == 0) & ((x + y) % 4 == 0) | (x > width - 2 - inset + y * inset // pitch)
    picture.paint((picture.pixels != 0) & (y < pitch) & tiled, roof[1])
    for top in range(pitch + 3, pitch + height - 3, 6):
        for left in range(3, width - 3, 5):
            picture.rect(left, top, 2, 3, "s").dot(left, top, "y")
    return picture.rect(width // 2 - 1, pitch + height - 5, 3, 5, "u")


def masonry(width: int, height: int, ramp: str = "wms", battlements: bool = False) -> Picture:
    light, stone, joint = list(ramp)
    picture = Picture(width, height, stone)
    picture.where(lambda x, y: (y % 4 == 3) | ((x + y // 4 * 4) % 8 == 7), joint)
    picture.where(lambda x, y: (y % 4 == 0) & ((x + y // 4 * 4) % 8 < 2), light)
    return picture.where(lambda x, y: (y < 3 * battlements) & (x % 7 > 3), ".")


def tree(size: int = 12, leaves: str = "ygp") -> Picture:
    picture = Picture(size, size + 4).rect(size // 2 - 1, size - 2, 2, 6, "u")
    picture.ellipse(0, 0, size, size, leaves[2]).ellipse(0, 0, size - 2, size - 3, leaves[1])
    return picture.ellipse(2, 1, size // 2, size // 3, leaves[0], 5)


def dead_tree(height: int) -> Picture:
    picture = Picture(17, height).rect(7, 6, 2, height, "k").rect(6, height - 5, 4, 5, "k")
    for x1, y1, x2, y2 in (
        (7, 12, 1, 5),
        (1, 5, 0, 1),
        (8, 9, 14, 4),
        (14, 4, 16, 5),
        (7, 6, 9, 0),
    ):
        picture.line(x1, y1, x2, y2, "k")
    return picture


def wheel(size: int, rim: str, spoke: str) -> Picture:
    picture, last, middle = Picture(size, size), size - 1, size // 2
    near, far = size * 3 // 20, last - size * 3 // 20
    picture.line(0, middle, last, middle, spoke).line(middle, 0, middle, last, spoke)
    picture.line(near, near, far, far, spoke).line(near, far, far, near, spoke)
    return picture.ring(0, 0, size, size, rim).ring(1, 1, size - 2, size - 2, rim)


def kiln(height: int) -> Picture:
    half = Picture(10, height).polygon(
        [(7, 0), (9, 0), (9, height), (0, height), (0, height - 9), (6, 8)], "r"
    )
    picture = half.mirrored()
    x, y = picture.coordinates()
    picture.paint((picture.pixels != 0) & ((x > 10 + y // 5) | (y % 6 == 2)), "d")
    picture.ellipse(5, height - 8, 8, 16, "k").ellipse(6, height - 6, 6, 12, "o")
    return picture.ellipse(7, height - 3, 4, 6, "y")


def kite(colors: str) -> Picture:
    picture = Picture(9, 12).polygon([(4, 0), (8, 4), (4, 11), (0, 4)], colors[0])
    x, y = picture.coordinates()
    return picture.paint((picture.pixels != 0) & ((x > 4) == (y > 4)), colors[1])


def tent(width: int, height: int, stripes: str) -> Picture:
    picture, eaves = Picture(width, height), height // 2
    picture.polygon([(width // 2, 0), (width - 1, eaves), (0, eaves)], stripes[0])
    picture.rect(2, eaves, width - 4, height, stripes[0])
    x, y = picture.coordinates()
    stripe = (2 * x - width) * 3 * eaves // (width * (y.clip(0, eaves) + 1)) % 2 == 0
    picture.paint((picture.pixels != 0) & stripe, stripes[1]).rect(0, eaves, width, 1, "y")
    door = [(width // 2, eaves + 2), (width // 2 + 3, height), (width // 2 - 3, height)]
    return picture.polygon(door, "k")


def temple(width: int, dome: str) -> Picture:
    """A domed hall behind columns."""
    picture = Picture(width, 30).rect(width // 2 - 1, 0, 2, 3, "y")
    picture.ellipse(width // 2 - 12, 2, 24, 22, dome[2]).ellipse(
        width // 2 - 12, 2, 20, 22, dome[1]
    )
    picture.ellipse(width // 2 - 8, 5, 5, 4, dome[0]).rect(2, 13, width - 4, 17, "u")
    for x in range(2, width - 3, 6):
        picture.rect(x, 16, 2, 12, "w").rect(x + 2, 16, 1, 12, "t")
    picture.rect(0, 12, width, 3, "w").rect(1, 15, width - 2, 1, "t")
    return picture.rect(1, 27, width - 2, 1, "t").rect(0, 28, width, 2, "w")


def lighthouse(lamp: str) -> Picture:
    picture = Picture(13, 32).polygon([(3, 9), (9, 9), (11, 31), (1, 31)], "w")
    x, y = picture.coordinates()
    picture.paint((picture.pixels != 0) & ((y - 9) // 5 % 2 == 1), "r")
    picture.paste(picture.recolored("wr", "md").cropped(8, 0, 5, 32), 8)
    picture.rect(4, 3, 5, 5, lamp).polygon([(6, 0), (9, 2), (3, 2)], "r").rect(1, 8, 11, 1, "s")
    return picture.rect(5, 11, 2, 2, "k").rect(5, 27, 3, 5, "u")


def prop(name: str) -> Picture:
    return grid("quest", name)
