"""The console's palette, and the letter that stands for each colour in a grid."""

from pocket.draw import colors

# Night or clear, inK, Slate, Mist, White, Dark red (wine), Red, Orange,
# Yellow (gold), Green, Pine, Blue, Cyan (sky), Umber (brown), Tan (sand), Violet.
LETTERS = ".ksmwdroygpbcutv"

RGB_BYTES = b"".join(value.to_bytes(3, "big") for value in colors.RGB)

Color = int | str  # a constant of pocket.draw.colors, or its letter


def index_of(color: Color) -> int:
    if isinstance(color, str):
        if len(color) != 1 or color not in LETTERS:
            raise ValueError(f"{color!r} is not a colour: use one of {LETTERS}")
        return LETTERS.index(color)
    if not 0 <= color < len(LETTERS):
        raise ValueError(f"{color} is not a colour: the palette has {len(LETTERS)}")
    return color
