"""The one palette. In a sprite, NIGHT is transparent."""

from micropython import const

NIGHT = const(0)
INK = const(1)
SLATE = const(2)
MIST = const(3)
WHITE = const(4)
WINE = const(5)
RED = const(6)
ORANGE = const(7)
GOLD = const(8)
GREEN = const(9)
PINE = const(10)
BLUE = const(11)
SKY = const(12)
BROWN = const(13)
SAND = const(14)
VIOLET = const(15)

RGB = (
    0x1C2044, 0x0C0A18, 0x404A78, 0x98A4C8, 0xFFF8E8, 0x7C2448, 0xE04438, 0xF88C30,
    0xFFDC58, 0x70C448, 0x1C6C58, 0x2C68D8, 0x80DCF8, 0x8C5434, 0xE8B888, 0x9C5CD0,
)  # fmt: skip
