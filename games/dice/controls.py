"""A person's turn at Dice: a primary, a target, or a pool and a bet."""

from __future__ import annotations

from micropython import const

from games.dice import arena, pools
from games.dice.arena import DIE, HALF, LABEL_WIDTH, LABEL_X, LABEL_Y, UNROLLED, WORDS_Y
from games.dice.odds import percents, tenths
from games.dice.pools import BONUSES, BOOST, ELEMENTS, FIGHTER, STAKES, pure
from games.dice.rules import AIM, POOL
from pocket.core.rules import HIDDEN
from pocket.device.buttons import A, B, step
from pocket.draw import colors
from pocket.draw.screen import LINE, WIDTH
from pocket.play.table import Controls
from pocket.ui.cursor import PAGES, Cursor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from games.dice.rules import Game
    from games.dice.table import DiceTable
    from pocket.ui.cursor import Choice

    Step = Generator[None, int, tuple[int, int]]  # returns the key that ended it, and the move

_PREY = ("Earth", "Water", "Air", "Fire")  # by element
_BETS = ("No bet", "Low bet", "High bet")

_NOTE_Y = const(WORDS_Y + LINE)  # the second line of words
_ODDS_WIDTH = const(36)  # for each kind of die


class DiceControls(Controls):
    table: DiceTable

    def choose(self, seen: Game, hint: int | None) -> Choice:
        """B shows a pool's odds, then the last contest, and then comes back to the choice."""
        pick, move = self._pick_pool if seen.phase == POOL else self._pick_one, hint
        while True:
            if self.covered:
                self.table.clear_stage()
                self.table.draw_turn(seen)
                self.covered = False
            key, move = yield from pick(seen, move, (A, B) if seen.last else (A,))
            if key == A:
                return move
            self.console.screen.cursor()
            self.table.clear_stage()
            self.table.draw_last(seen)
            self.console.screen.bar("The last contest   Ⓑ Back")
            self.covered = True
            yield

    def _pick_one(self, seen: Game, move: int | None, keys: tuple[int, ...]) -> Step:
        """A primary or a target."""
        table, screen, moves = self.table, self.console.screen, seen.legal()
        start = 0 if move is None else list(moves).index(move)
        cursor = Cursor(self.console, len(moves), PAGES, start)

        def show_target(index: int) -> None:
            table.pose(1, moves[index], seen.primaries[moves[index]])
            table.clear_tray(1)
            table.draw_tray(seen, 1, moves[index])
            x, y = arena.mage_x(1) - 2, arena.MAGE_Y - 1
            screen.cursor(x, y, arena.MAGE_WIDTH + 4, arena.MAGE_HEIGHT + 2)

        def show_primary(primary: int) -> None:
            screen.picture("dice/strips", primary, WORDS_Y)
            self._point(0, primary, len(moves))
            if primary == FIGHTER:
                screen.bar("A fighter: weapons only, twice.", _NOTE_Y - 1)
            else:
                screen.bar("Your primary's dice roll twice.", _NOTE_Y - 1)

        if seen.phase != AIM:
            table.say("")
            table.draw_dice(0, [UNROLLED + primary for primary in moves])
        screen.bar("◀▶ Choose  Ⓐ OK  " + self.hint_prompt)
        key = yield from cursor.pick(show_target if seen.phase == AIM else show_primary, keys)
        return key, moves[cursor.index]

    def _pick_pool(self, seen: Game, move: int | None, keys: tuple[int, ...]) -> Step:
        """Left and Right go from die to die and on to the bet. Up and Down change one."""
        table, seat = self.table, seen.turn
        side, count = table.side(seat, seen.rival(seat)), seen.dice[seat]
        primary, kinds = seen.primaries[seat], seen.kinds(seat)
        picked, bet = (pure(primary, count), 0) if move is None else seen.pick(seat, move)
        pool = bytearray(picked)
        magic = bytearray(pure(primary, count))  # what a mage goes back to from a weapon
        cursor = Cursor(self.console, count + 1 if seen.options["bets"] else count)
        self._begin_pool(seen, side, bet, cursor.count > 1)
        drawn = pure(HIDDEN, count)
        while True:
            if cursor.index < count:
                self._describe(seen, pool, pool[cursor.index])
                self._point(side, cursor.index, count)
            else:
                self._point_at_bet(side, count, bet)
            for index, kind in enumerate(pool):
                if kind != drawn[index]:
                    table.draw_die(side, index, count, UNROLLED + kind)
            if (key := (yield)) == B:
                key = yield from self._show_odds(seen, pool, bet)
            if key in keys:
                return key, seen.move_for(pool, bet)
            drawn, turn = bytes(pool), 0 if cursor.move(key) else sum(step(key))
            if not turn:
                continue
            self.console.sound("move")
            if cursor.index == count:
                bet = (bet - turn) % len(STAKES)
                self._draw_bet(side, bet)
                continue
            kind = kinds[(pool[cursor.index] - kinds[0] + turn) % len(kinds)]
            if pool[0] < ELEMENTS:
                magic = pool
            pool = magic if kind < ELEMENTS else bytearray(pure(kind, count))
            pool[cursor.index] = kind

    def _begin_pool(self, seen: Game, side: int, bet: int, can_move: bool) -> None:
        if seen.options["bets"]:
            self._draw_bet(side, bet)
        self.table.say("")
        arrows = "✚ Dice" if can_move else "▲▼ Die"
        self.console.screen.bar(f"{arrows}  Ⓐ Roll  Ⓑ Odds  {self.hint_prompt}")

    def _point(self, side: int, index: int, count: int) -> None:
        x = arena.die_x(side, index, count)
        self.console.screen.cursor(x - 1, arena.TRAY_Y - 1, DIE + 2, DIE + 2)

    def _describe(self, seen: Game, pool: bytearray, kind: int) -> None:
        """A die's faces, over what the pool's bonus is for, or else what that die is for."""
        screen = self.console.screen
        screen.picture("dice/strips", kind, WORDS_Y)
        if not pools.effect(pool, seen.options["blends"]):
            twice = "Rolls twice. " if kind == seen.primaries[seen.turn] else ""
            screen.bar(f"{twice}Best against {_PREY[kind]}", _NOTE_Y - 1)
        elif seen.primaries[seen.rival(seen.turn)] == FIGHTER:
            screen.bar("No bonus against a fighter", _NOTE_Y - 1)
        else:
            strip = arena.FIRST_BONUS + sorted(BONUSES).index(pools.spell_of(pool))
            screen.picture("dice/strips", strip, _NOTE_Y)

    def _point_at_bet(self, side: int, count: int, bet: int) -> None:
        self.console.screen.cursor(HALF * side + LABEL_X - 2, LABEL_Y - 2, LABEL_WIDTH, LINE + 1)
        text = f"+{BOOST * bet * count} on your total, but a loss¶costs {STAKES[bet] * count} more."
        self.table.say(text if bet else "▲ to bet: a higher total,¶but a loss costs more.")

    def _draw_bet(self, side: int, bet: int) -> None:
        screen, x = self.console.screen, HALF * side + LABEL_X
        screen.fill(x - 1, LABEL_Y - 1, LABEL_WIDTH + 2, LINE, self.table.tray)
        screen.sprite("dice/signs", arena.COIN, x, LABEL_Y)
        screen.text(_BETS[bet], x + LINE, LABEL_Y, LABEL_WIDTH - LINE, colors.GOLD)

    def _show_odds(self, seen: Game, pool: bytearray, bet: int) -> Choice:
        """Against all of each kind; in gold, of the rival's primary. Return the next key."""
        screen, odds = self.console.screen, percents(seen, pool, bet)
        mean = tenths(pool, seen.primaries[seen.turn]) + 10 * BOOST * bet * len(pool)
        self.table.say(f"Average {mean // 10}.{mean % 10}. Chance to beat all")
        x, primary = (WIDTH - _ODDS_WIDTH * len(odds)) // 2, seen.primaries[seen.rival(seen.turn)]
        for kind in sorted(odds):
            color = colors.GOLD if pools.rolls_twice(kind, primary) else colors.WHITE
            screen.sprite("dice/signs", kind, x, _NOTE_Y)
            screen.text(f"{odds[kind]}%", x + LINE, _NOTE_Y, _ODDS_WIDTH - LINE, color)
            x += _ODDS_WIDTH
        prompts = screen.prompts
        screen.bar("Ⓐ Roll  Ⓑ The last contest" if seen.last else "Ⓐ Roll  Ⓑ Close")
        key = yield
        screen.bar(prompts)
        return key
