"""Draws the pool that a person is building, with its odds."""

from __future__ import annotations

from games.dice.arena import TRAY_Y, UNROLLED, Arena, place
from games.dice.odds import read_odds, tenths
from games.dice.pools import move_of
from pocket import colors


class Picker(Arena):
    pool: bytearray  # the dice in the chooser's tray
    odds: bytes

    def start_pool(self) -> None:
        """Begin with a pool that is all of the primary."""
        screen, seen, seat = self.screen, self.seen, self.seen.turn
        count, primary = seen.dice(seat), seen.primaries[seat]
        self.odds = read_odds(primary, count, seen.dice(seen.attacker + seen.defender - seat))
        self.pool = bytearray((primary,) * count)
        self.draw_pool()
        x = 16 + 80 * self.sides.index(seat)
        screen.fill(x, 82, 62, 9, colors.PINE)
        screen.text("Average", x, 82, 37)
        screen.show()
        screen.picture("dice/strips", 8, 107)
        self.draw_odds()

    def draw_pool(self, changed: int = -1) -> None:
        """One die of the pool, or all."""
        side = self.sides.index(self.seen.turn)
        for index, element in enumerate(self.pool):
            if changed in (index, -1):
                x = place(side, index, len(self.pool))
                self.screen.fill(x, TRAY_Y, 15, 15, colors.PINE)
                self.screen.sprite("dice/dice", UNROLLED + element, x, TRAY_Y)
        self.screen.show()

    def draw_odds(self) -> None:
        """The pool's average, and its chance to beat a pool that is all of one element."""
        screen, primaries = self.screen, self.seen.primaries
        side, start = self.sides.index(self.seen.turn), 8 * move_of(self.pool)
        for element in range(4):
            twice = element == primaries[self.sides[1 - side]]
            x, text = 38 + 33 * element, f"{self.odds[start + 4 * twice + element]}%"
            screen.fill(x, 107, 23, 9, colors.INK)
            screen.text(text, x, 107, 23, colors.GOLD if twice else colors.WHITE)
        screen.show()
        total = tenths(self.pool, primaries[self.sides[side]])
        screen.fill(54 + 80 * side, 82, 24, 9, colors.PINE)
        screen.text(f"{total // 10}.{total % 10}", 54 + 80 * side, 82, 24)
        screen.show()
