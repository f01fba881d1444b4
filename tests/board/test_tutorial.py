"""The tutorial's game, as printed in the manual, dropped on a flashed drive as source."""

import re

import pytest

from sim import BOARD_TREE
from sim.micro.flashed import Firmware
from sim.micro.machine import Machine

MANUAL = (BOARD_TREE / "docs/developing/write-a-game.md").read_text(encoding="utf-8")
SOURCE = re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]
RELEASED = (BOARD_TREE / "tests/data/embers-1.1.0.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("source", [SOURCE, RELEASED], ids=["today's", "1.1.0's"])
def test_embers_is_played_left_resumed_and_won_in_the_boards_memory(micropython, source):
    with Machine(Firmware.flashed({"games/embers/main.py": source.encode()})) as handheld:
        handheld.start("Embers")
        handheld.expect("To move: You")
        handheld.play_move()
        handheld.pause("Save and leave")
        handheld.open("Continue")
        handheld.play_out()
        assert handheld.shows("You win!")
        handheld.press("B")
        handheld.open("Records")
        handheld.press_until("RIGHT", "◀ Embers ▶")
