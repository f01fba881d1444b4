"""Reads the pictures that are kept as text under sim/art/grids/.

A line `== name` starts a picture, and its rows follow, one letter a pixel (see palette.py).
`== one two` starts several side by side, their rows parted by spaces. A row that ends in `|` is
a left half, and is mirrored. Blank lines and those that start with # are skipped.
"""

from functools import cache
from pathlib import Path

from sim.art.palette import LETTERS
from sim.art.picture import Picture
from sim.errors import UserError

GRIDS = Path(__file__).parent / "grids"


def read_grids(path: Path) -> dict[str, Picture]:
    rows: dict[str, list[str]] = {}
    names: list[str] = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        words = line.split()
        if not words or line.startswith("#"):
            continue
        place = f"{path.name}, line {number}"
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
def _cached(file: str) -> dict[str, Picture]:
    return read_grids(GRIDS / f"{file}.txt")


def grids(file: str) -> dict[str, Picture]:
    """Every picture of grids/<file>.txt, in order."""
    return {name: picture.copy() for name, picture in _cached(file).items()}


def grid(file: str, name: str) -> Picture:
    if name not in _cached(file):
        raise UserError(f"{file}.txt has no picture called {name}")
    return _cached(file)[name].copy()
