"""Pimoroni PicoSystem."""
# mypy: disable-error-code="attr-defined"
# (the stubs describe one board's pins at a time)

import audiopwmio
import board
import keypad
from analogio import AnalogIn
from pwmio import PWMOut

from pocket.device.board import Battery, Board
from pocket.device.buttons import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B


class Led:
    """Its one light, which is on whenever any of a row of five would be."""

    def __init__(self) -> None:
        # Green shares a timer with the backlight, so no other frequency is accepted.
        pins = board.LED_R, board.LED_G, board.LED_B
        self._channels = [PWMOut(pin, frequency=50_000) for pin in pins]

    def show(self, rgb: int, lit: int) -> None:
        for channel, value in zip(self._channels, rgb.to_bytes(3, "big")):
            channel.duty_cycle = value << 4 if lit else 0


def build() -> Board:
    arrows = board.SW_RIGHT, board.SW_DOWN, board.SW_UP, board.SW_LEFT
    pins = (board.SW_B, board.SW_A, board.SW_X, board.SW_Y) + arrows
    return Board(
        board.DISPLAY,
        keypad.Keys(pins, value_when_pressed=False, pull=True, interval=0.008),
        layout=(B, A, START, SELECT, RIGHT, DOWN, UP, LEFT),
        names=("Ⓧ", "Ⓨ"),
        audio=audiopwmio.PWMAudioOut(board.AUDIO),
        piezo=True,
        lights=Led(),
        battery=Battery(AnalogIn(board.BAT_SENSE), divider=3),
    )
