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
    ink: str  # of the texture


THEMES = (
    Theme("rosette", "weave", "tu", "p", "k"),  # Classic
    Theme("wave", "ripple", "cp", "s", "p"),  # Tide
    Theme("rosette", "specks", "ou", "k", "o"),  # Ember
    Theme("star", "specks", "vs", "k", "m"),  # Starlight
    Theme("well", "grass", "ms", "p", "g"),  # Wellhead
    Theme("goose", "grass", "tu", "p", "g"),  # Gander Green
    Theme("kiln", "brick", "od", "u", "d"),  # Kiln End
    Theme("wheel", "plank", "cs", "u", "k"),  # Millrace
    Theme("twins", "ripple", "gp", "s", "p"),  # Twinford
    Theme("kite", "mist", "wc", "m", "c"),  # Kite Hill
    Theme("bridge", "brick", "tu", "s", "k"),  # Tollbridge
    Theme("pick", "strata", "ms", "k", "s"),  # Slate Deep
    Theme("reeds", "mist", "ps", "k", "s"),  # The Murk
    Theme("bath", "tile", "wv", "m", "w"),  # Scald Spa
    Theme("key", "ripple", "ts", "p", "s"),  # Nine Locks
    Theme("tent", "lattice", "yo", "s", "v"),  # Tumble Fair
    Theme("tower", "brick", "ts", "m", "s"),  # Lastwall
    Theme("owl", "lattice", "tu", "k", "s"),  # Owlminster
    Theme("anchor", "plank", "wm", "t", "u"),  # Saltmarket
    Theme("beacon", "specks", "yu", "s", "m"),  # Ebb Light
)


def floor(theme: Theme) -> Picture:
    """An empty cell. It bears no emblem, which would look like a tile."""
    light, dark = theme.rim[0], theme.rim[1]
    picture = Picture(32, 36, theme.ground).where(_TEXTURES[theme.texture], theme.ink)
    picture.frame(3, 3, 26, 30, "k").frame(2, 2, 28, 32, dark).frame(1, 1, 30, 34, dark)
    picture.rect(1, 1, 29, 1, light).rect(1, 1, 1, 33, light)
    return picture.frame(0, 0, 32, 36, "k")


def slot(theme: Theme) -> Picture:
    """Where a card of the hand lay, with the motif."""
    picture = Picture(30, 18, "k").center(grid("masters", theme.motif).recolored("wy", "ss"))
    picture.frame(0, 0, 30, 18, "k").frame(1, 1, 28, 16, "k")
    return picture.frame(1, 1, 28, 16, theme.rim[1], radius=2)
