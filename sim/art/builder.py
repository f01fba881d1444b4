"""Runs the modules of sim/art/sheets and sim/games/*/art, and encodes what they make."""

import importlib
import pkgutil
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from sim.art import sheets
from sim.art.picture import Picture
from sim.catalog import having, part
from sim.errors import UserError

# By path under assets/: a sheet's frames ("ui/cursor.spr"), or a whole file ("font.bin").
Assets = dict[str, list[Picture] | bytes]

_HEADER = 3
_LIMIT = 255  # a sheet's width, height and frame count each take a byte
# Text is its own source, and weights come from the tuner.
_NOT_ART = ("*.txt", "weights*.bin", "draft.bin")


def modules() -> dict[str, str]:
    """By short name: "font", "dice" (that game's sheets.py), "dice_help"."""
    packages = {"": sheets} | {f"{game}_": part(game, "art") for game in having("art")}
    return {
        (prefix + module.name).removesuffix("_sheets"): f"{package.__name__}.{module.name}"
        for prefix, package in packages.items()
        for module in pkgutil.iter_modules(package.__path__)
    }


def build(names: Iterable[str]) -> Assets:
    """All that the named modules make."""
    assets: Assets = {}
    for name in names:
        if name not in modules():
            raise UserError(f"no art module {name!r}: choose from {', '.join(modules())}")
        module = importlib.import_module(modules()[name])
        # A module without `build` only holds painters for its neighbours.
        for path, content in getattr(module, "build", dict)().items():
            if path in assets:
                raise UserError(f"{path} is made twice, the second time by {name}")
            if not Path(path).suffix:
                raise UserError(f"{name} makes {path}, which needs a suffix such as .spr")
            assets[path] = content
    return assets


def encode(path: str, content: list[Picture] | bytes) -> bytes:
    """A file's bytes. Frames are packed as pocket.draw.sheet reads them."""
    if isinstance(content, bytes):
        return content
    sizes = {(frame.width, frame.height) for frame in content}
    if len(sizes) != 1:
        raise UserError(f"{path} needs frames of one size, and has {sorted(sizes)}")
    header = (*sizes.pop(), len(content))
    if not all(0 < value <= _LIMIT for value in header):
        raise UserError(f"{path}: width, height and count {header} must each be 1 to {_LIMIT}")
    rows = np.vstack([frame.pixels for frame in content])
    rows = np.pad(rows, ((0, 0), (0, -header[0] % 8)))
    return bytes(header) + (rows[:, ::2] << 4 | rows[:, 1::2]).tobytes()


def backdrops(frames: list[Picture], rows: int) -> bytes:
    """A sheet of only the top rows of full-screen pictures, whose game fills in their plain foot.

    `Screen.clear` reads a whole screen, running on into the next frame. So the last keeps its foot.
    """
    tops = [frame.cropped(0, 0, frame.width, rows) for frame in frames]
    last = frames[-1]
    foot = last.cropped(0, rows, last.width, last.height - rows)
    return encode("backdrops", tops) + encode("backdrops", [foot])[_HEADER:]


def outdated(assets: Assets, folder: Path) -> dict[str, bytes]:
    """The right bytes of each file that is missing from the folder or differs there."""
    files = {path: encode(path, content) for path, content in assets.items()}
    return {
        path: data
        for path, data in files.items()
        if not (folder / path).is_file() or (folder / path).read_bytes() != data
    }


def orphans(assets: Assets, folder: Path) -> list[str]:
    """The folder's binary files that nothing makes."""
    files = (
        file
        for file in folder.rglob("[!.]*")
        if file.is_file() and not any(map(file.match, _NOT_ART))
    )
    return sorted({file.relative_to(folder).as_posix() for file in files} - set(assets))
