"""Dice on the screen: choosing a primary, a target or a pool, with its odds."""

from __future__ import annotations

from games.dice.arena import TRAY_Y, place
from games.dice.contest import draw_last
from games.dice.picker import Picker
from games.dice.pools import move_of, pool_of
from games.dice.scenes import opening, show_move
from games.dice.turns import AIM, POOL, PRIMARY
from pocket import colors
from pocket.buttons import A, B, step
from pocket.contract import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.contract import Event, Rules


class Table(Picker):
    opened = False  # whether the roll for the primaries has had its chance to be shown
    review = False  # whether the last contest is on show
    index = 0  # the die under the cursor, or the place among the legal moves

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
        screen, seen = self.screen, self.seen
        if self.review:
            self.review = False
            self.draw_turn()
        self.index = 0
        text = "◀▶ Choose  Ⓐ OK"
        if seen.phase == POOL:
            self.start_pool()
            text = "✚" if len(self.pool) > 1 else "▲▼"
            text += " Dice  Ⓐ Roll  Ⓑ Last" if seen.last else " Dice  Ⓐ Roll"
        elif seen.phase == PRIMARY:
            self.say("¶Your primary's dice roll twice.", colors.MIST)
            self.pool = bytearray(range(4))
            self.draw_pool()
        self._point()
        screen.bar(text + "  Select Hint")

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
            screen.cursor(place(side, self.index, len(self.pool)) - 1, TRAY_Y - 1, 17, 17)
            screen.picture("dice/strips", element + 4 * (element == seen.primaries[seen.turn]), 97)
        screen.show()

    def press(self, key: int) -> int | None:
        seen = self.seen
        dx, dy = step(key)
        if self.review or key == A:
            move = move_of(self.pool) if seen.phase == POOL else self.legal[self.index]
            if not self.review:
                return move
            self.begin()
            self.point_at(move)  # a look at the last contest keeps what was being chosen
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
                self.draw_pool(self.index)
                self.draw_odds()
            self._point()
        return None

    def point_at(self, move: int) -> None:
        if self.seen.phase == POOL:
            self.pool = bytearray(pool_of(move, len(self.pool)))
            self.draw_pool()
            self.draw_odds()
        else:
            self.index = list(self.legal).index(move)
        self._point()
