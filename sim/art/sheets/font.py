"""assets/font.bin, as pocket.draw.font reads it."""

import numpy as np

from pocket.draw.font import CELL, HEIGHT, SYMBOLS
from sim import BUTTON_NAMES
from sim.art.builder import Assets
from sim.art.lettering import text
from sim.art.picture import Picture
from sim.errors import UserError

CHARACTERS = "".join(map(chr, range(32, 127))) + SYMBOLS


def build() -> Assets:
    strip = Picture(len(CHARACTERS) * CELL, HEIGHT)
    advances = bytearray()
    for index, char in enumerate(CHARACTERS):
        ink = text(BUTTON_NAMES.get(char, char))
        if ink.width >= CELL and char not in BUTTON_NAMES:
            raise UserError(f"font.txt: {char} is more than {CELL - 1} pixels wide")
        strip.paste(ink, index * CELL)
        advances.append(ink.width + 1)
    return {"font.bin": bytes(advances) + np.packbits(strip.pixels != 0, axis=1).tobytes()}
