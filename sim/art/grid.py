"""Reads the pictures that are kept as text.

A line `== name` starts a picture, and its rows follow, one letter a pixel (see palette.py).
`== one two` starts several side by side, their rows parted by spaces. A row that ends in `|` is
a left half, and is mirrored. Blank lines and those that start with # are skipped.
"""

from functools import cache
from pathlib import Path

from sim import fields
from sim.art.palette import LETTERS
from sim.art.picture import Picture
from sim.catalog import GAMES
from sim.errors import UserError

_SHARED = Path(__file__).with_name("grids")


@cache
def read_grids(path: Path) -> dict[str, Picture]:
    rows: dict[str, list[str]] = {}
    names: list[str] = []
    for number, line in fields.lines(path).items():
        words = line.split()
        place = f"{path}, line {number}"
        if words[0] == "==":
            names = words[1:]
            for name in names:
                if name in rows:
                    raise UserError(f"{place}: there is already a picture called {name}")
                rows[name] = []
            continue
        if len(words) != len(names):
            raise UserError(f"{place}: {len(words)} rows side by side for {len(names)} names")
        for name, word in zip(names, words):
            row = word[:-1] + word[-2::-1] if word.endswith("|") else word
            if strays := set(row) - set(LETTERS):
                raise UserError(f"{place}: {min(strays)!r} is not one of the colours {LETTERS}")
            rows[name].append(row)
    return {name: Picture.parse(" ".join(lines)) for name, lines in rows.items()}


@cache
def _path(file: str) -> Path:
    """For "dice", that game's art/grids.txt; for "dice/foes", another file beside it.

    A name that does not start with a game's is one of the shared files in grids/.
    """
    game, _, rest = file.partition("/")
    art = GAMES / game / "art"
    return art / f"{rest or 'grids'}.txt" if art.is_dir() else _SHARED / f"{file}.txt"


def grids(file: str) -> dict[str, Picture]:
    """Every picture of a file, in order."""
    return {name: picture.copy() for name, picture in read_grids(_path(file)).items()}


def grid(file: str, name: str) -> Picture:
    pictures = read_grids(_path(file))
    if name not in pictures:
        raise UserError(f"{_path(file)} has no picture called {name}")
    return pictures[name].copy()
