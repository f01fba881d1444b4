"""A boss's entrance: the lights come up red, they sweep in, and their twist is named."""

from __future__ import annotations

from micropython import const

from games.quest import draw
from pocket.console import ALL_LIGHTS
from pocket.draw import colors
from pocket.draw.screen import LINE, PORTRAIT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign
    from pocket.console import Console

_BAND_Y = const(48)
_BAND_HEIGHT = const(42)
_STRIDE = const(8)  # by which the band opens each way, in a frame
_FACE_X = const((WIDTH - PORTRAIT) // 2)
_FACE_Y = const(52)
_NAME_Y = const(94)
_LIGHTS = 0b00100, 0b01110, ALL_LIGHTS


def run(console: Console, campaign: Campaign) -> None:
    screen, rival, middle = console.screen, campaign.opponent(), WIDTH // 2
    draw.backdrop(screen, rival.region)
    screen.bar("Ⓐ Skip")
    screen.portrait(rival.portrait, _FACE_X, _FACE_Y)
    screen.lift(_FACE_X, _FACE_Y, PORTRAIT, PORTRAIT)
    draw.blank(screen, _FACE_Y, PORTRAIT)
    screen.floater.x = WIDTH
    console.music("")
    console.sound("boss")
    console.wait(4)
    for reach in range(0, middle, _STRIDE):
        console.glow(colors.RED, _LIGHTS[reach * len(_LIGHTS) // middle])
        for x in (middle - reach - _STRIDE, middle + reach):
            screen.fill(x, _BAND_Y, _STRIDE, _BAND_HEIGHT, colors.GOLD)
            screen.fill(x, _BAND_Y + 1, _STRIDE, _BAND_HEIGHT - 2, colors.WINE)
        console.wait()
    console.glide(_FACE_X, _FACE_Y)
    screen.portrait(rival.portrait, _FACE_X, _FACE_Y)
    draw.write(screen, rival.name, _NAME_Y, colors.GOLD)
    console.wait(12)
    draw.write(screen, "· " + rival.title + " ·", _NAME_Y + LINE + 1, colors.ORANGE)
    console.wait(30)
    console.glow()
    console.music("boss")
