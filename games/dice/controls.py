"""A person's turn at Dice: a primary, a target, or a pool and a bet with their odds."""

from __future__ import annotations

from micropython import const

from games.dice.odds import Odds, tenths
from games.dice.pools import BONUSES, BOOST, SHIELD, STAKES, effect, spell_of
from games.dice.rules import AIM, POOL
from pocket.core.rules import HIDDEN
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

_UNROLLED = const(89)  # frames of dice/dice, by kind of die
_COIN = const(10)  # a frame of dice/signs
# Frames of dice/strips: each kind's faces, once and then twice; then headings for the odds.
_ROLLED_TWICE = const(6)
_ODDS_HEADING = const(12)

_HALF = const(80)
_TARGET_X = const(128)
_TARGET_Y = const(28)
_TARGET_SIZE = const(30)
_BANNER_X = const(32)
_BANNER_Y = const(47)
_BANNER_WIDTH = const(96)
_TRAY_Y = const(62)
_DIE = const(15)
_LABEL_Y = const(82)
_LABEL_X = const(14)
_MEAN_X = const(33)
_BET_X = const(57)
_WORDS_Y = const(97)
_ODDS_Y = const(107)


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
        table, screen, moves = self.table, self.console.screen, list(seen.legal())
        cursor = Cursor(self.console, len(moves), PAGES, 0 if move is None else moves.index(move))

        def show(index: int) -> None:
            if seen.phase == AIM:
                table.figure(1, moves[index], seen.primaries[moves[index]])
                screen.cursor(_TARGET_X, _TARGET_Y, _TARGET_SIZE, _TARGET_SIZE)
                screen.show()
                table.draw_tray(seen, 1, moves[index])
            else:
                self._point(0, moves, index, index)
                text = "A fighter: weapons only, twice." if index == SHIELD else ""
                screen.bar(text or "Your primary's dice roll twice.", _ODDS_Y - 1)

        if seen.phase != AIM:
            table.say("")
            for element in moves:
                table.draw_die(0, element, len(moves), _UNROLLED + element)
        screen.bar("◀▶ Choose  Ⓐ OK  ⓢ Hint")
        key = yield from cursor.pick(show, keys)
        return key, moves[cursor.index]

    def _pick_pool(self, seen: Game, move: int | None, keys: tuple[int, ...]) -> Step:
        """Left and Right go from die to die and on to the bet. Up and Down change one."""
        table, screen, seat = self.table, self.console.screen, seen.turn
        side, count, primary = table.side(seat, seen.rival()), seen.dice(seat), seen.primaries[seat]
        picked, bet = (bytes((primary,)) * count, 0) if move is None else seen.pick(seat, move)
        pool = bytearray(picked)
        magic = bytearray([primary % SHIELD] * count)  # what to go back to from a weapon
        kinds = list(range(SHIELD * (primary == SHIELD), SHIELD + 2 * seen.options["hp"]))
        odds = Odds(seen)
        cursor = Cursor(self.console, count + seen.options["bets"])
        if sum(not player.level for player in table.players) > 1:  # no curtain names a defender
            screen.erase(_BANNER_X - 2, _TARGET_Y, _BANNER_WIDTH + 4, 9)
            table.heading(table.names[seat] + (" attacks" if seat == seen.attacker else " defends"))
            screen.show()
        table.say("")
        screen.picture("dice/strips", _ODDS_HEADING + (SHIELD in odds.kinds), _ODDS_Y)
        prompts = " Dice  Ⓐ Roll" + "  Ⓑ Last" * (B in keys) + "  ⓢ Hint"
        screen.bar(("✚" if cursor.count > 1 else "▲▼") + prompts)
        screen.show()
        table.draw_role(seen, side, seat)
        screen.text("Avg", _HALF * side + _LABEL_X, _LABEL_Y, 18)
        if seen.options["bets"]:
            screen.sprite("dice/signs", _COIN, _HALF * side + _BET_X, _LABEL_Y)
            self._draw_stake(side, count, bet)
        drawn, spell, turn = bytes([HIDDEN] * count), 0, 1
        while True:
            for index, element in enumerate(pool):
                if element != drawn[index] and index != cursor.index:
                    table.draw_die(side, index, count, _UNROLLED + element)
            if cursor.index < count:
                self._point(side, pool, cursor.index, primary)
            else:
                self._point_at_bet(side, count, bet)
            if turn:
                self._label(seen, side, pool, bet)
                spell = self._banner(seen, pool, spell)
                self._draw_odds(odds, pool, bet)
            if (key := (yield)) in keys:
                return key, seen.move_for(pool, bet)
            drawn, turn = bytes(pool), 0 if cursor.move(key) else sum(step(key))
            if turn:
                self.console.sound("move")
            if turn and cursor.index == count:
                bet = (bet - turn) % len(STAKES)
                self._draw_stake(side, count, bet)
            elif turn:
                element = kinds[(kinds.index(pool[cursor.index]) + turn) % len(kinds)]
                magic = pool if pool[0] < SHIELD else magic
                pool = magic if element < SHIELD else bytearray([element] * count)
                pool[cursor.index] = element

    def _point(self, side: int, pool: bytearray | list[int], index: int, primary: int) -> None:
        """Put the cursor on a die, and show its faces."""
        screen, element = self.console.screen, pool[index]
        x = self.table.draw_die(side, index, len(pool), _UNROLLED + element)
        screen.cursor(x - 1, _TRAY_Y - 1, _DIE + 2, _DIE + 2)
        screen.show()
        strip = element + _ROLLED_TWICE * (min(element, SHIELD) == primary)
        screen.picture("dice/strips", strip, _WORDS_Y)
        screen.show()

    def _point_at_bet(self, side: int, count: int, bet: int) -> None:
        screen = self.console.screen
        screen.cursor(_HALF * side + _BET_X - 3, _LABEL_Y - 4, 25, 15)
        screen.show()
        text = f"Risk {STAKES[bet] * count} VP for +{BOOST * bet * count} on your total"
        screen.bar(text if bet else "No bet. ▲ risks VP for a bonus", _WORDS_Y - 1, colors.WHITE)
        screen.show()

    def _label(self, seen: Game, side: int, pool: bytearray, bet: int) -> None:
        """The average total."""
        screen, x, tray = self.console.screen, _HALF * side, self.table.tray
        mean = tenths(pool, seen.primaries[seen.turn]) + 10 * BOOST * bet * len(pool)
        text = f"{mean // 10}.{mean % 10}" if mean < 1000 else str((mean + 5) // 10)
        screen.fill(x + _MEAN_X, _LABEL_Y, _BET_X - _MEAN_X, 9, tray)
        screen.text(text, x + _MEAN_X, _LABEL_Y, _BET_X - _MEAN_X)
        screen.show()

    def _draw_stake(self, side: int, count: int, bet: int) -> None:
        screen, x = self.console.screen, _HALF * side + _BET_X + 8
        screen.fill(x, _LABEL_Y, 12, 9, self.table.tray)
        screen.text(str(STAKES[bet] * count), x, _LABEL_Y, 12, colors.GOLD)

    def _banner(self, seen: Game, pool: bytearray, shown: int) -> int:
        """Name the pool's blend or weapon, if the spell `shown` is not it. Return its spell."""
        screen = self.console.screen
        spell = spell_of(pool) if effect(pool, seen.options["blends"]) else 0
        if spell != shown:
            if spell:
                screen.sprite("dice/banners", sorted(BONUSES).index(spell), _BANNER_X, _BANNER_Y)
            else:
                screen.erase(_BANNER_X, _BANNER_Y, _BANNER_WIDTH, 10)
            screen.show()
        return spell

    def _draw_odds(self, odds: Odds, pool: bytearray, bet: int) -> None:
        """The chance to beat a pool that is all of each kind; in gold, of the rival's primary."""
        screen, primary = self.console.screen, odds.seen.primaries[odds.seen.rival()]
        for index, percent in enumerate(odds.percents(pool, bet)):
            x, color = 38 + 33 * index, colors.GOLD if index == primary else colors.WHITE
            screen.fill(x, _ODDS_Y, 23, 9, colors.INK)
            screen.text(f"{percent}%", x, _ODDS_Y, 23, color)
