"""A picture as it looks in grey, and to people with red-green colour blindness."""

import numpy as np
from PIL import Image

# Matrices on linear RGB. The last two follow Machado, Oliveira and Fernandes (2009).
VISIONS = {
    "grey": ((0.2126, 0.7152, 0.0722),) * 3,
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
}
_GAMMA = 2.2


def as_seen(image: Image.Image, vision: str) -> Image.Image:
    indexed = image.quantize(dither=Image.Dither.NONE)  # exact, as a screen has few colours
    linear = (np.reshape(indexed.getpalette() or [], (-1, 3)) / 255) ** _GAMMA
    seen = np.clip(linear @ np.transpose(VISIONS[vision]), 0, 1) ** (1 / _GAMMA)
    indexed.putpalette(np.round(seen * 255).astype(np.uint8).tobytes())
    return indexed.convert("RGB")
