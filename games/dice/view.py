"""Dice on the screen: choosing a primary, a target or a pool, with its odds."""

from __future__ import annotations

from games.dice.arena import TRAY_Y, UNROLLED, Arena, place
from games.dice.contest import draw_last
from games.dice.odds import read_odds, tenths
from games.dice.pools import move_of, pool_of
from games.dice.rules import AIM, POOL, PRIMARY
from games.dice.scenes import opening, show_move
from pocket import colors
from pocket.buttons import A, B, step
from pocket.contract import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.contract import Event, Rules


class Table(Arena):
    opened = False  # whether the roll for the primaries has had its chance to be shown
    review = False  # whether the last contest is on show
    index = 0  # the die under the cursor, or the place among the legal moves
    pool: bytearray  # the dice in the chooser's tray
    odds: bytes

    def draw(self) -> None:
        seen = self.seen
        if not self.opened and seen.opening and not seen.last and seen.turn == 0:
            opening(self)
        self.opened, self.review = True, False
        self.screen.clear("dice/arena")
        for seat in range(seen.players):
            self.draw_plate(seat)
        if seen.turn == NOBODY:
            draw_last(self, False)
        else:
            self.draw_turn(False)

    def animate(self, before: Rules, events: list[Event]) -> None:
        show_move(self, events)

    def begin(self) -> None:
        screen, seen, seat = self.screen, self.seen, self.seen.turn
        if self.review:
            self.review = False
            self.draw_turn()
        self.index = 0
        text = "◀▶ Choose  Ⓐ OK"
        if seen.phase == POOL:
            count, primary = seen.dice(seat), seen.primaries[seat]
            self.odds = read_odds(primary, count, seen.dice(seen.attacker + seen.defender - seat))
            self.pool = bytearray((primary,) * count)
            self._draw_pool()
            x = 16 + 80 * self.sides.index(seat)
            screen.fill(x, 82, 62, 9, colors.NIGHT)
            screen.text("Average", x, 82, 37, colors.MIST)
            screen.show()
            screen.picture("dice/strips", 8, 107)
            self._draw_odds()
            text = ("✚" if count > 1 else "▲▼") + " Dice  Ⓐ Roll" + "  Ⓑ Last" * bool(seen.last)
        elif seen.phase == PRIMARY:
            self.say("¶Your primary's dice roll twice.", colors.MIST)
            self.pool = bytearray(range(4))
            self._draw_pool()
        self._point()
        screen.bar(text + "  Select Hint")

    def _draw_pool(self, changed: int = -1) -> None:
        """One die of the pool, or all."""
        side = self.sides.index(self.seen.turn)
        for index, element in enumerate(self.pool):
            if changed in (index, -1):
                x = place(side, index, len(self.pool))
                self.screen.fill(x, TRAY_Y, 15, 15, colors.NIGHT)
                self.screen.sprite("dice/dice", UNROLLED + element, x, TRAY_Y)
        self.screen.show()

    def _draw_odds(self) -> None:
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
        screen.fill(54 + 80 * side, 82, 24, 9, colors.NIGHT)
        screen.text(f"{total // 10}.{total % 10}", 54 + 80 * side, 82, 24)
        screen.show()

    def _point(self) -> None:
        screen, seen = self.screen, self.seen
        if seen.phase == AIM:
            self.sides = (seen.turn, self.legal[self.index])
            self.draw_mage(1)
            screen.cursor(128, 28, 30, 30)
            screen.show()
            self.draw_tray(1)
        else:
            element, side = self.pool[self.index], self.sides.index(seen.turn)
            screen.cursor(place(side, self.index, len(self.pool)), TRAY_Y, 15, 15)
            screen.picture("dice/strips", element + 4 * (element == seen.primaries[seen.turn]), 97)
        screen.show()

    def press(self, key: int) -> int | None:
        seen = self.seen
        dx, dy = step(key)
        if self.review:
            self.begin()
        elif key == A:
            return move_of(self.pool) if seen.phase == POOL else self.legal[self.index]
        elif key == B and seen.last:
            self.review = True
            self.screen.cursor()
            draw_last(self)
            self.screen.bar("The last contest   Ⓑ Back")
        elif dx or dy:
            self.console.sound("move")
            if seen.phase != POOL:
                self.index = (self.index + dx + dy) % len(self.legal)
            elif dx and len(self.pool) > 1:
                self.index = (self.index + dx) % len(self.pool)
            else:
                self.pool[self.index] = (self.pool[self.index] + dx + dy) % 4
                self._draw_pool(self.index)
                self._draw_odds()
            self._point()
        return None

    def point_at(self, move: int) -> None:
        if self.seen.phase == POOL:
            self.pool = bytearray(pool_of(move, len(self.pool)))
            self._draw_pool()
            self._draw_odds()
        else:
            self.index = self.legal.index(move)
        self._point()

    def explain(self, seat: int) -> str:
        text = f"dice: {self.seen.dice(seat)}" if seat in self.seen.standing() else "knocked out"
        return f"Contests won: {self.seen.wins[seat]} · {text}"

    def verdict(self) -> str:
        best = max(self.seen.points)
        name = self.names[self.seen.points.index(best)]
        if best >= self.seen.target:
            return f"{name} reached the target¶of {self.seen.target} VP."
        return name + " got two dice ahead:¶a knock-out!"
