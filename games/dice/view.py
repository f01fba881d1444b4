"""Dice on the screen: choosing a primary, a target or a pool, with its odds."""

from __future__ import annotations

from games.dice.arena import ELEMENTS, TRAY_Y, UNROLLED, Arena, place
from games.dice.odds import beats, below, chances, tenths
from games.dice.pools import move_of, pool_of
from games.dice.rules import AIM, FACES, POOL, PRIMARY, ROLLED
from games.dice.scenes import contest, opening, outcome, throw
from pocket import colors
from pocket.buttons import A, B, step
from pocket.contract import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from pocket.contract import Event, Rules


class Table(Arena):
    opened = False  # whether the roll for the primaries has had its chance to be shown
    review = False  # whether the last contest is on show
    index = 0  # the die under the cursor, or the place among the legal moves
    pool: bytearray
    tables: list[array[int]]  # the other's chance of rolling below each total, by element

    def draw(self) -> None:
        screen, seen = self.screen, self.seen
        if not self.opened and seen.opening and not seen.last and seen.turn == 0:
            opening(self)
        self.opened = True
        screen.clear("dice/arena")
        for seat in range(seen.players):
            self.draw_plate(seen, seat)
        if seen.turn == NOBODY and seen.last:
            self._draw_last()
        else:
            self._draw_turn()

    def _draw_turn(self) -> None:
        seen, turn = self.seen, self.seen.turn
        if seen.phase == POOL:
            self.face(seen.attacker, seen.defender)
        else:
            self.sides = (turn, seen.legal()[0] if seen.phase else (turn + 1) % seen.players)
        for side in (0, 1):
            self.draw_mage(side)
            self.draw_tray(side)
        self.draw_middle(f"First to {seen.target} VP")
        name = self.names[turn]
        text = (
            "a primary",
            "a target",
            "dice to attack" if turn == seen.attacker else "dice to defend",
        )
        self.say(f"{name} must choose¶{text[seen.phase]}…", colors.MIST)
        self.screen.bar("Ⓐ Skip   Start Pause")

    def _draw_last(self) -> None:
        events = self.seen.last
        self.face(events[0][1], events[1][1])
        self.draw_middle()
        for side in (0, 1):
            self.draw_mage(side)
            throw(self, events[side], 0)
        outcome(self, events[2])

    def animate(self, before: Rules, events: list[Event]) -> None:
        seen, event = self.seen, events[0]
        self.screen.bar("Ⓐ Skip   Start Pause")
        self.console.sound("confirm")
        if events[-1][0] >= ROLLED:
            contest(self, events[1:])
        elif event[0] == PRIMARY:
            self.draw_plate(seen, event[1])
            self.draw_mage(self.sides.index(event[1]), True)
            self.say(f"{self.names[event[1]]} chose {ELEMENTS[event[2]]}.", colors.GOLD)
            self.console.wait(24)
        elif event[0] == AIM:
            self._draw_turn()
            self.say(f"{self.names[event[1]]} challenged {self.names[event[2]]}!", colors.GOLD)
            self.console.wait(30)
        if seen.turn == NOBODY:
            self.draw()
        else:
            self._draw_turn()

    def begin(self) -> None:
        seen, seat = self.seen, self.seen.turn
        if self.review:
            self.review = False
            self._draw_turn()
        self.index = 0
        text = "◀▶ Choose  Ⓐ OK"
        if seen.phase == POOL:
            other = seen.attacker + seen.defender - seat
            self.pool = bytearray((seen.primaries[seat],) * seen.dice(seat))
            self.tables = [
                below(chances(bytes((element,)) * seen.dice(other), seen.primaries[other]))
                for element in range(4)
            ]
            self._draw_pool()
            text = (
                ("✚" if len(self.pool) > 1 else "▲▼")
                + " Dice  Ⓐ Roll"
                + ("  Ⓑ Last" if seen.last else "")
            )
        elif seen.phase == PRIMARY:
            self.say("¶Your primary's dice roll twice.", colors.MIST)
            for element in range(4):
                self.screen.sprite("dice/dice", UNROLLED + element, place(0, element, 4), TRAY_Y)
        self._point()
        self.screen.bar(text + "  Select Hint")

    def _draw_pool(self) -> None:
        """The dice, their average, and the chance to beat a pool all of one element."""
        screen, seen, pool = self.screen, self.seen, self.pool
        side, primary = self.sides.index(seen.turn), seen.primaries[seen.turn]
        screen.fill(2 + 80 * side, TRAY_Y, 77, 15, colors.NIGHT)
        for index, element in enumerate(pool):
            screen.sprite("dice/dice", UNROLLED + element, place(side, index, len(pool)), TRAY_Y)
        total = tenths(pool, primary)
        screen.fill(16 + 80 * side, 82, 62, 9, colors.NIGHT)
        screen.text(f"Average {total // 10}.{total % 10}", 16 + 80 * side, 82, 62)
        screen.show()
        screen.fill(0, 106, 160, 11, colors.INK)
        screen.text("Beats", 2, 107, 26, colors.MIST)
        table, other = chances(pool, primary), self.sides[1 - side]
        for element, values in enumerate(self.tables):
            x = 29 + 33 * element
            text = f"{beats(table, values)}%"
            screen.sprite("dice/signs", element, x, 107)
            screen.text(
                text,
                x + 8,
                107,
                24,
                colors.GOLD if element == seen.primaries[other] else colors.WHITE,
            )

    def _point(self) -> None:
        screen, seen = self.screen, self.seen
        if seen.phase == AIM:
            seat = self.legal[self.index]
            self.sides = (seen.turn, seat)
            self.draw_mage(1)
            self.draw_tray(1)
            screen.cursor(128, 28, 30, 30)
            screen.show()
            self.say(f"Attack {self.names[seat]}?")
            return
        side = self.sides.index(seen.turn)
        if seen.phase == POOL:
            element, count = self.pool[self.index], len(self.pool)
            twice = element == seen.primaries[seen.turn]
        else:
            element, count, twice = self.index, 4, False
        screen.cursor(place(side, self.index, count), TRAY_Y, 15, 15)
        text = "  ".join(map(str, FACES[6 * element : 6 * element + 6]))
        text = ELEMENTS[element] + (" twice: " if twice else ":  ") + text
        screen.bar(text, 96, colors.GOLD if twice else colors.WHITE)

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
            self._draw_last()
            self.screen.bar("The last contest   Ⓑ Back")
        elif dx or dy:
            self.console.sound("move")
            if seen.phase != POOL:
                self.index = (self.index + dx + dy) % len(self.legal)
            elif dx and len(self.pool) > 1:
                self.index = (self.index + dx) % len(self.pool)
            else:
                self.pool[self.index] = (self.pool[self.index] + dx + dy) % 4
                self._draw_pool()
            self._point()
        return None

    def point_at(self, move: int) -> None:
        if self.seen.phase == POOL:
            self.pool = bytearray(pool_of(move, len(self.pool)))
            self._draw_pool()
        else:
            self.index = self.legal.index(move)
        self._point()

    def explain(self, seat: int) -> str:
        seen = self.seen
        text = f"dice: {seen.dice(seat)}" if seat in seen.standing() else "knocked out"
        return f"Contests won: {seen.wins[seat]} · {text}"

    def verdict(self) -> str:
        seen = self.seen
        best = max(seen.points)
        name = self.names[seen.points.index(best)]
        if best >= seen.target:
            return f"{name} reached the target¶of {seen.target} VP."
        return f"{name} got two dice ahead:¶a knock-out!"
