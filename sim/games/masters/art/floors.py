"""The looks of the table: the four cloths, then the Quest's sixteen regions."""

from collections.abc import Callable
from typing import NamedTuple

from sim.art.grid import grid
from sim.art.picture import Field, Mask, Picture

_TEXTURES: dict[str, Callable[[Field, Field], Mask]] = {
    "weave": lambda x, y: (x % 4 == 0) & ((x + y) % 8 == 0),
    "grass": lambda x, y: (y % 8 == 2 + (x % 2 == 0)) & ((x + y // 8 * 5) % 11 < 3),
    "brick": lambda x, y: (y % 6 == 2) | ((x + (y + 3) // 6 * 6) % 12 == 3),
    "ripple": lambda x, y: (y + x // 3 % 2) % 7 == 0,
    "plank": lambda x, y: (x % 7 == 2) | ((y + x // 7 * 9) % 23 == 0) & (x % 7 > 2),
    "tile": lambda x, y: (x % 8 == 0) | (y % 8 == 2),
    "strata": lambda x, y: ((y + x // 4) % 7 == 0) & (x % 11 > 1),
    "specks": lambda x, y: (x * x * 3 + y * y * 5 + x * y) % 41 == 0,
    "lattice": lambda x, y: ((x + y) % 10 == 4) | ((x - y) % 10 == 8),
    "mist": lambda x, y: (y % 8 < 3) & ((x + y) % 2 == 0),
}


class Theme(NamedTuple):
    """No ground is the blue or the wine of a card, so that an empty cell always looks empty."""

    motif: str
    texture: str
    rim: str  # its light and dark colours
    ground: str
    inks: str  # of the texture, the motif and the motif's details


THEMES = (
    Theme("rosette", "weave", "tu", "p", "kkk"),  # Classic
    Theme("wave", "ripple", "cp", "s", "pkp"),  # Tide
    Theme("rosette", "specks", "ou", "k", "odo"),  # Ember
    Theme("star", "specks", "vs", "k", "msv"),  # Starlight
    Theme("well", "grass", "ms", "p", "gkm"),  # Wellhead
    Theme("goose", "grass", "tu", "p", "gmo"),  # Gander Green
    Theme("kiln", "brick", "od", "u", "dko"),  # Kiln End
    Theme("wheel", "plank", "cs", "u", "kkt"),  # Millrace
    Theme("twins", "ripple", "gp", "s", "pkt"),  # Twinford
    Theme("kite", "mist", "wc", "m", "csw"),  # Kite Hill
    Theme("bridge", "brick", "tu", "s", "kkc"),  # Tollbridge
    Theme("pick", "strata", "ms", "k", "ssu"),  # Slate Deep
    Theme("reeds", "mist", "ps", "k", "spu"),  # The Murk
    Theme("bath", "tile", "wv", "m", "wsw"),  # Scald Spa
    Theme("key", "ripple", "ts", "p", "skt"),  # Nine Locks
    Theme("tent", "lattice", "yo", "s", "vky"),  # Tumble Fair
    Theme("tower", "brick", "ts", "m", "sst"),  # Lastwall
    Theme("owl", "lattice", "tu", "k", "suy"),  # Owlminster
    Theme("anchor", "plank", "wm", "t", "uuu"),  # Saltmarket
    Theme("beacon", "specks", "yu", "s", "mky"),  # Ebb Light
)


def floor(theme: Theme, engraved: bool = True) -> Picture:
    """An empty cell. The board alternates those that bear the motif with those that do not."""
    light, dark = theme.rim[0], theme.rim[1]
    picture = Picture(32, 36, theme.ground)
    if engraved:
        picture.paste(grid("masters", theme.motif).recolored("wy", theme.inks[1:]).doubled(), 7, 9)
    else:
        picture.where(_TEXTURES[theme.texture], theme.inks[0])
    picture.frame(3, 3, 26, 30, "k").frame(2, 2, 28, 32, dark).frame(1, 1, 30, 34, dark)
    picture.rect(1, 1, 29, 1, light).rect(1, 1, 1, 33, light)
    return picture.frame(0, 0, 32, 36, "k")


def slot(theme: Theme) -> Picture:
    """Where a card of the hand lay."""
    picture = Picture(30, 18, "k").where(_TEXTURES[theme.texture], "s")
    picture.frame(0, 0, 30, 18, "k").frame(1, 1, 28, 16, "k")
    return picture.frame(1, 1, 28, 16, theme.rim[1], radius=2)
