"""Lays screenshots out on a sheet."""

from PIL import Image, ImageDraw, ImageFont

from sim.simulator.display import HEIGHT, WIDTH
from sim.simulator.pictures import enlarge

_GAP = 8
_CAPTION = 16


def contact_sheet(shots: list[tuple[str, Image.Image]], columns: int, scale: int) -> Image.Image:
    """Each picture has its caption under it, unless none has one."""
    columns = min(columns, len(shots))
    width = WIDTH * scale + _GAP
    height = HEIGHT * scale + _GAP + _CAPTION * any(caption for caption, _ in shots)
    rows = -(-len(shots) // columns)
    sheet = Image.new("RGB", (columns * width + _GAP, rows * height + _GAP), "#303030")
    draw, font = ImageDraw.Draw(sheet), ImageFont.load_default(12)
    for index, (caption, image) in enumerate(shots):
        x, y = _GAP + index % columns * width, _GAP + index // columns * height
        sheet.paste(enlarge(image, scale), (x, y))
        draw.text((x, y + HEIGHT * scale + 2), caption, "white", font)
    return sheet
