"""Draws the arena of Dice: two mages, a tray of dice each, and a line of words."""

from __future__ import annotations

from micropython import const

from games.dice.plates import Plates
from games.dice.turns import POOL
from pocket import colors
from pocket.screen import CENTER

ELEMENTS = ("Water", "Air", "Fire", "Earth")
TRAY_Y = const(62)
DROPPED = const(24)  # frames of dice/dice: 0 is hidden, then the numbers, then these, plus one
UNROLLED = const(49)
_MAGE_Y = const(29)
_SWORD = const(5)  # frames of dice/signs, after the elements and "none"


def place(side: int, index: int, count: int) -> int:
    """The x of a die in a tray."""
    pitch = 18 if count < 5 else 15
    return 33 + 80 * side + (2 * index + 1 - count) * pitch // 2


class Arena(Plates):
    """Side 0 is on the left."""

    sides = (0, 1)  # the seats on show

    def face(self, seat: int, other: int) -> None:
        """Choose who is on show: a lone person on the left, or else the earlier player."""
        if self.rank(other) < self.rank(seat):
            seat, other = other, seat
        self.sides = (seat, other)

    def draw_mage(self, side: int, casting: bool = False, erase: bool = True) -> None:
        x = 4 + 126 * side
        if erase:
            self.screen.erase(x, _MAGE_Y, 26, 28)
        frame = min(self.seen.primaries[self.sides[side]], 4) + 5 * casting + 10 * side
        self.screen.sprite("dice/mages", frame, x, _MAGE_Y)

    def draw_turn(self, erase: bool = True) -> None:
        """All but the scores, while a seat chooses."""
        screen, seen, turn = self.screen, self.seen, self.seen.turn
        if seen.phase == POOL:
            self.face(seen.attacker, seen.defender)
        else:
            self.sides = (turn, seen.legal()[0] if seen.phase else (turn + 1) % seen.players)
        if erase:
            screen.erase(0, 27, 160, 30)
        screen.text(f"First to {seen.target} VP", 30, 28, 100, colors.GOLD, CENTER)
        for side in (0, 1):
            self.draw_mage(side, erase=False)
            self.draw_tray(side)
        self.say_turn()
        screen.bar("Ⓐ Skip   Start Pause")

    def say_turn(self) -> None:
        seen = self.seen
        role = seen.phase + (seen.phase == POOL and seen.turn == seen.defender)
        text = ("a primary", "whom to attack", "dice to attack with", "dice to defend with")[role]
        self.say(f"{self.names[seen.turn]} must choose¶{text}…", colors.MIST)

    def draw_name(self, side: int) -> None:
        """Whose throw it is, when more than two play: mages of one element look the same."""
        if self.seen.players > 2:
            x, seat = 35 + 46 * side, self.sides[side]
            self.screen.fill(x, 47, 44, 10, colors.INK)
            self.screen.text(self.names[seat], x, 48, 44, self.color(seat), CENTER)

    def draw_total(self, side: int, total: int) -> None:
        x = 57 + 46 * side
        text = str(total)
        for index, digit in enumerate(text):
            self.screen.sprite("dice/figures", int(digit), x - 6 * len(text) + 12 * index, 31)

    def clear_tray(self, side: int) -> None:
        self.screen.fill(2 + 80 * side, TRAY_Y, 77, 31, colors.PINE)

    def draw_tray(self, side: int) -> None:
        """A seat's dice, face down, with its name and role."""
        screen, seen, seat = self.screen, self.seen, self.sides[side]
        x = 2 + 80 * side
        self.clear_tray(side)
        count = seen.dice(seat)
        for index in range(count if seen.phase else 0):
            screen.sprite("dice/dice", 0, place(side, index, count), TRAY_Y)
        if seen.phase == POOL:
            screen.sprite("dice/signs", _SWORD + (seat != seen.attacker), x + 4, 82)
        screen.text(self.names[seat], x + 14, 82, 62)

    def say(self, text: str, color: int = colors.WHITE) -> None:
        self.screen.fill(0, 95, 160, 23, colors.INK)
        self.screen.paragraph(text, 3, 97, 154, 2, color, CENTER)
