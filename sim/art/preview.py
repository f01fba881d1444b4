"""Lays sheets out on one page, to be looked at."""

from PIL import Image

from sim.art.builder import Assets
from sim.art.lettering import text
from sim.art.picture import Picture

_WIDTH = 2 * 160 + 6
_GAP = 2


def preview(assets: Assets, scale: int) -> Image.Image:
    """Every frame under its sheet's name, on a ground that shows which pixels are clear."""
    placed: list[tuple[Picture, int, int]] = []
    y = _GAP
    for path, frames in assets.items():
        if isinstance(frames, bytes):
            continue
        width, height = frames[0].width, frames[0].height
        placed.append((text(f"{path}  {width}×{height}×{len(frames)}"), _GAP, y))
        y += 10
        columns = (_WIDTH - _GAP) // (width + _GAP)
        for index, frame in enumerate(frames):
            row, column = divmod(index, columns)
            placed.append((frame, _GAP + column * (width + _GAP), y + row * (height + _GAP)))
        y = placed[-1][2] + height + _GAP
    page = Picture(_WIDTH, y, "s")
    for picture, left, top in placed:
        page.paste(picture, left, top, opaque=picture.width == 160)
    return page.image(scale)
