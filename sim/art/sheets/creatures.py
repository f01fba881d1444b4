"""The creatures on Masters cards: sixteen of no element, then of Fire, Water, Air and Earth."""

from sim.art.builder import Assets
from sim.art.grid import grids
from sim.art.picture import Picture
from sim.errors import UserError

SIZE = 20
FAMILIES = ("none", "fire", "water", "air", "earth")


def drawings() -> dict[str, Picture]:
    """Every creature by name, in the sheet's order, with neither outline nor margin."""
    families = (grids(f"creatures/{family}") for family in FAMILIES)
    return {name: drawing.trimmed() for family in families for name, drawing in family.items()}


def _framed(name: str, drawing: Picture) -> Picture:
    if max(drawing.width, drawing.height) > SIZE - 2:
        raise UserError(f"the creature {name} leaves no room for its outline in {SIZE}x{SIZE}")
    return Picture(SIZE, SIZE).center(drawing.outlined())


def creature(name: str) -> Picture:
    return _framed(name, drawings()[name])


def creatures() -> list[Picture]:
    return [_framed(name, drawing) for name, drawing in drawings().items()]


def build() -> Assets:
    return {"masters/creatures.spr": creatures()}
