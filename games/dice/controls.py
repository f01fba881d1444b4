"""A person's turn at Dice: a primary, a target, or a pool with its odds."""

from __future__ import annotations

from games.dice.odds import ROW, read_odds, tenths
from games.dice.rules import AIM, POOL, move_of, pool_of
from pocket.device.buttons import A, B, step
from pocket.draw import colors
from pocket.play.table import Controls
from pocket.ui.cursor import PAGES, Cursor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from games.dice.rules import Game
    from games.dice.table import DiceTable
    from pocket.ui.cursor import Choice

    Step = Generator[None, int, tuple[int, int]]  # returns the key that ended it, and the move

_ONE_OF_EACH = bytes(range(4))


class DiceControls(Controls):
    table: DiceTable

    def choose(self, seen: Game, hint: int | None) -> Choice:
        """B shows the last contest, and then comes back to what was being chosen."""
        if hint is not None:
            self.table.draw_turn(seen)  # it may have been asked for over the last contest
        while True:
            pick = self._pick_pool if seen.phase == POOL else self._pick_one
            key, hint = yield from pick(seen, hint, (A, B) if seen.last else (A,))
            if key == A:
                return hint
            self.console.screen.cursor()
            self.table.draw_last(seen)
            self.console.screen.bar("The last contest   Ⓑ Back")
            yield
            self.table.draw_turn(seen)

    def _pick_one(self, seen: Game, move: int | None, keys: tuple[int, ...]) -> Step:
        """A primary or a target."""
        table, moves = self.table, list(seen.legal())
        cursor = Cursor(self.console, len(moves), PAGES, 0 if move is None else moves.index(move))

        def show(index: int) -> None:
            if seen.phase == AIM:
                table.point_at_target(seen, moves[index])
            else:
                table.point_at_die(0, _ONE_OF_EACH, index, seen.primaries[seen.turn])

        if seen.phase != AIM:
            table.say("¶Your primary's dice roll twice.", colors.MIST)
            table.draw_pool(0, _ONE_OF_EACH)
        self.console.screen.bar("◀▶ Choose  Ⓐ OK  Select Hint")
        key = yield from cursor.pick(show, keys)
        return key, moves[cursor.index]

    def _pick_pool(self, seen: Game, move: int | None, keys: tuple[int, ...]) -> Step:
        """Left and Right go from die to die, and Up and Down change one."""
        table, seat, rival = self.table, seen.turn, seen.rival()
        side, count, primary = table.side(seat, rival), seen.dice(seat), seen.primaries[seat]
        pool = bytearray((primary,) * count if move is None else pool_of(move, count))
        odds = read_odds(primary, count, seen.dice(rival))
        cursor = Cursor(self.console, count)

        def show_odds() -> None:
            row, twice = ROW * move_of(pool), seen.primaries[rival]
            percents = [odds[row + 4 * (element == twice) + element] for element in range(4)]
            table.draw_odds(side, percents, twice, tenths(pool, primary))

        table.draw_pool(side, pool)
        table.label_odds(side)
        show_odds()
        prompts = " Dice  Ⓐ Roll" + "  Ⓑ Last" * (B in keys) + "  Select Hint"
        self.console.screen.bar(("✚" if count > 1 else "▲▼") + prompts)
        while True:
            table.point_at_die(side, pool, cursor.index, primary)
            if (key := (yield)) in keys:
                return key, move_of(pool)
            if not cursor.move(key) and (turn := sum(step(key))):
                self.console.sound("move")
                pool[cursor.index] = (pool[cursor.index] + turn) % 4
                table.draw_pool(side, pool, cursor.index)
                show_odds()
