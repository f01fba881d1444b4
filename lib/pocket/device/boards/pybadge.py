"""Adafruit PyBadge. The PyBadge LC and the EdgeBadge run the same firmware."""

import audioio
import board
import keypad
from analogio import AnalogIn
from digitalio import DigitalInOut

from pocket.device.board import Battery, Board, NeoPixels
from pocket.device.buttons import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B


def build() -> Board:
    keys = keypad.ShiftRegisterKeys(
        clock=board.BUTTON_CLOCK,
        data=board.BUTTON_OUT,
        latch=board.BUTTON_LATCH,
        key_count=8,
        value_when_pressed=True,
        interval=0.008,
    )
    return Board(
        board.DISPLAY,
        keys,
        layout=(B, A, START, SELECT, RIGHT, DOWN, UP, LEFT),
        audio=audioio.AudioOut(board.SPEAKER),
        amplifier=DigitalInOut(board.SPEAKER_ENABLE),
        lights=NeoPixels(DigitalInOut(board.NEOPIXEL), 5),
        battery=Battery(AnalogIn(board.A6), divider=2),
    )
