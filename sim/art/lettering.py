"""Text as pictures, in the console's font."""

from sim.art.grid import grid, grids
from sim.art.palette import Color
from sim.art.picture import Picture

LINE_HEIGHT = 9


def glyph(char: str, bold: bool = False) -> Picture:
    """A character's ink, as tall as a line, without the gap that follows it."""
    ink = grid("font", "space" if char == " " else char)
    if bold:
        ink = grids("bold").get(char, ink.shadowed("w", 1, 0))
    return ink.cropped(0, 0, ink.width, LINE_HEIGHT)


def row_of(pictures: list[Picture], gap: int = 1) -> Picture:
    """Pictures side by side, their tops level."""
    width = sum(picture.width + gap for picture in pictures) - gap
    row = Picture(max(width, 0), max((picture.height for picture in pictures), default=0))
    x = 0
    for picture in pictures:
        row.paste(picture, x)
        x += picture.width + gap
    return row


def text(words: str, color: Color = "w", bold: bool = False) -> Picture:
    """A line 9 pixels high, just as the console draws it unless `bold`."""
    return row_of([glyph(char, bold) for char in words]).silhouette(color)


def numeral(value: int | str, color: Color = "w", edge: Color | None = "k") -> Picture:
    """Bold figures (0-9, A, + and -): each 5x7, and with the edge a pixel more all round."""
    figures = row_of([grid("numerals", char).silhouette(color) for char in str(value)])
    return figures if edge is None else figures.outlined(edge, corners=True)


def headline(words: str, ramp: str = "wyyo") -> Picture:
    """Outlined capitals 17 pixels high, shaded from the top down in the colours of `ramp`."""
    letters = text(words.upper(), bold=True).trimmed().doubled()
    y = letters.coordinates()[1]
    for band, color in enumerate(ramp):
        letters.paint((letters.pixels != 0) & (y * len(ramp) // letters.height == band), color)
    return letters.outlined(corners=True).shadowed("k", 0, 1)
