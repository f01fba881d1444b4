"""Adafruit PyGamer."""

import audioio
import board
import keypad
from analogio import AnalogIn
from digitalio import DigitalInOut

from pocket.device.board import Battery, Board, NeoPixels
from pocket.device.buttons import SELECT, START, A, B


def build() -> Board:
    keys = keypad.ShiftRegisterKeys(
        clock=board.BUTTON_CLOCK,
        data=board.BUTTON_OUT,
        latch=board.BUTTON_LATCH,
        key_count=4,
        value_when_pressed=True,
        interval=0.008,
    )
    return Board(
        board.DISPLAY,
        keys,
        layout=(B, A, START, SELECT),
        stick=(AnalogIn(board.JOYSTICK_X), AnalogIn(board.JOYSTICK_Y)),
        audio=audioio.AudioOut(board.SPEAKER, right_channel=board.A1),  # for the headphones
        channels=2,
        amplifier=DigitalInOut(board.SPEAKER_ENABLE),
        lights=NeoPixels(DigitalInOut(board.NEOPIXEL), 5),
        battery=Battery(AnalogIn(board.A6), divider=2),
    )
