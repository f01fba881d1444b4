"""Pixels: the screen, sprite sheets, the font and the palette."""
