"""A person's turn at Dice: a primary, a target, or a pool and a bet with their odds."""

from __future__ import annotations

from micropython import const

from games.dice import arena, pools
from games.dice.arena import DIE, HALF, LABEL_X, LABEL_Y, TAG_Y, UNROLLED, WORDS_Y
from games.dice.odds import Odds, tenths
from games.dice.pools import BONUSES, BOOST, ELEMENTS, FIGHTER, STAKES, pure
from games.dice.rules import AIM, POOL
from pocket.core.rules import HIDDEN
from pocket.device.buttons import A, B, step
from pocket.draw import colors
from pocket.draw.font import HEIGHT
from pocket.draw.screen import LINE
from pocket.play.table import Controls
from pocket.ui.cursor import PAGES, Cursor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from games.dice.rules import Game
    from games.dice.table import DiceTable
    from pocket.ui.cursor import Choice

    Step = Generator[None, int, tuple[int, int]]  # returns the key that ended it, and the move

# Frames of dice/strips: each kind's faces, once and then twice; then the headings of the odds.
_ROLLED_TWICE = const(6)
_AGAINST_MAGE = const(12)
_AGAINST_FIGHTER = const(13)

_BANNER_X = const(32)
_BANNER_WIDTH = const(96)
# Within a tray.
_MEAN_X = const(33)
_COIN_X = const(57)
_STAKE_WIDTH = const(12)
_BET_X = const(54)  # of the cursor round both
_BET_Y = const(78)
_BET_WIDTH = const(25)

_ODDS_X = const(38)
_ODDS_Y = const(107)
_ODDS_PITCH = const(33)
_ODDS_WIDTH = const(23)


class DiceControls(Controls):
    table: DiceTable

    def choose(self, seen: Game, hint: int | None) -> Choice:
        """B shows the last contest, and then comes back to what was being chosen."""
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
            self._draw_faces(primary, primary)
            self._point(0, primary, len(moves))
            if primary == FIGHTER:
                screen.bar("A fighter: weapons only, twice.", _ODDS_Y - 1)
            else:
                screen.bar("Your primary's dice roll twice.", _ODDS_Y - 1)

        if seen.phase != AIM:
            table.say("")
            table.draw_dice(0, [UNROLLED + primary for primary in moves])
        screen.bar("◀▶ Choose  Ⓐ OK  " + self.hint_prompt)
        key = yield from cursor.pick(show_target if seen.phase == AIM else show_primary, keys)
        return key, moves[cursor.index]

    def _pick_pool(self, seen: Game, move: int | None, keys: tuple[int, ...]) -> Step:
        """Left and Right go from die to die and on to the bet. Up and Down change one."""
        self.console.screen.show()  # the table, before the odds are worked out
        table, seat, odds = self.table, seen.turn, Odds(seen)
        side, count = table.side(seat, seen.rival(seat)), seen.dice(seat)
        primary, kinds = seen.primaries[seat], seen.kinds(seat)
        picked, bet = (pure(primary, count), 0) if move is None else seen.pick(seat, move)
        pool = bytearray(picked)
        magic = bytearray(pure(primary, count))  # what a mage goes back to from a weapon
        cursor = Cursor(self.console, count + 1 if seen.options["bets"] else count)
        self._begin_pool(seen, side, cursor.count > 1)
        if seen.options["bets"]:
            self._draw_stake(side, count, bet)
        drawn, spell, changed = pure(HIDDEN, count), 0, True
        while True:
            # The widest change comes first, as the screen draws into that one quickest.
            if cursor.index < count:
                self._draw_faces(pool[cursor.index], primary)
                self._point(side, cursor.index, count)
            else:
                self._point_at_bet(side, count, bet)
            if changed:
                self._draw_odds(odds, pool, bet)
                self._draw_mean(seen, side, pool, bet)
                spell = self._name_blend(seen, pool, spell)
            for index, kind in enumerate(pool):
                if kind != drawn[index]:
                    table.draw_die(side, index, count, UNROLLED + kind)
            if (key := (yield)) in keys:
                return key, seen.move_for(pool, bet)
            drawn, turn = bytes(pool), 0 if cursor.move(key) else sum(step(key))
            changed = turn != 0
            if not changed:
                continue
            self.console.sound("move")
            if cursor.index == count:
                bet = (bet - turn) % len(STAKES)
                self._draw_stake(side, count, bet)
                continue
            kind = kinds[(pool[cursor.index] - kinds[0] + turn) % len(kinds)]
            if pool[0] < ELEMENTS:
                magic = pool
            pool = magic if kind < ELEMENTS else bytearray(pure(kind, count))
            pool[cursor.index] = kind

    def _begin_pool(self, seen: Game, side: int, can_move: bool) -> None:
        """Draw all that stays the same while a pool is picked."""
        table, screen, seat = self.table, self.console.screen, seen.turn
        if table.people > 1:  # no curtain names a defender
            role = "{} attacks" if seat == seen.attacker else "{} defends"
            table.clear_heading()
            table.heading(role.format(table.names[seat]))
        table.clear_tray(side, LABEL_Y - 1, LINE)
        table.draw_role(seen, side, seat)
        screen.text("Avg", HALF * side + LABEL_X, LABEL_Y, _MEAN_X - LABEL_X)
        screen.erase(_BANNER_X, TAG_Y, _BANNER_WIDTH, LINE)  # of a pool from before a hint
        table.say("")
        prompts = ["✚ Dice" if can_move else "▲▼ Dice", "Ⓐ Roll"]
        if seen.last:
            prompts.append("Ⓑ Last")
        screen.bar("  ".join(prompts + [self.hint_prompt]))

    def _point(self, side: int, index: int, count: int) -> None:
        x = arena.die_x(side, index, count)
        self.console.screen.cursor(x - 1, arena.TRAY_Y - 1, DIE + 2, DIE + 2)

    def _draw_faces(self, kind: int, primary: int) -> None:
        strip = _ROLLED_TWICE + kind if pools.rolls_twice(kind, primary) else kind
        self.console.screen.picture("dice/strips", strip, WORDS_Y)

    def _point_at_bet(self, side: int, count: int, bet: int) -> None:
        screen = self.console.screen
        screen.cursor(HALF * side + _BET_X, _BET_Y, _BET_WIDTH, DIE)
        text = f"Risk {STAKES[bet] * count} VP for +{BOOST * bet * count} on your total"
        screen.bar(text if bet else "No bet. ▲ risks VP for a bonus", WORDS_Y - 1, colors.WHITE)

    def _draw_mean(self, seen: Game, side: int, pool: bytearray, bet: int) -> None:
        mean = tenths(pool, seen.primaries[seen.turn]) + 10 * BOOST * bet * len(pool)
        text = f"{mean // 10}.{mean % 10}" if mean < 1000 else str((mean + 5) // 10)
        self._relabel(text, HALF * side + _MEAN_X, _COIN_X - _MEAN_X, colors.WHITE)

    def _draw_stake(self, side: int, count: int, bet: int) -> None:
        x = HALF * side + _COIN_X
        self.console.screen.sprite("dice/signs", arena.COIN, x, LABEL_Y)
        self._relabel(str(STAKES[bet] * count), x + arena.SIGN, _STAKE_WIDTH, colors.GOLD)

    def _draw_odds(self, odds: Odds, pool: bytearray, bet: int) -> None:
        """The chance to beat a pool that is all of each kind; in gold, of the rival's primary."""
        screen, fighter = self.console.screen, odds.primary == FIGHTER
        screen.picture("dice/strips", _AGAINST_FIGHTER if fighter else _AGAINST_MAGE, _ODDS_Y)
        for index, percent in enumerate(odds.percents(pool, bet)):
            color = colors.GOLD if index == odds.primary else colors.WHITE
            screen.text(f"{percent}%", _ODDS_X + _ODDS_PITCH * index, _ODDS_Y, _ODDS_WIDTH, color)

    def _relabel(self, text: str, x: int, width: int, color: int) -> None:
        self.console.screen.fill(x, LABEL_Y, width, HEIGHT, self.table.tray)
        self.console.screen.text(text, x, LABEL_Y, width, color)

    def _name_blend(self, seen: Game, pool: bytearray, shown: int) -> int:
        """Put up the banner of the pool's blend or weapon, in place of the spell that is `shown`.

        Return the spell that is shown now, or 0.
        """
        screen = self.console.screen
        spell = pools.spell_of(pool) if pools.effect(pool, seen.options["blends"]) else 0
        if spell and spell != shown:
            screen.sprite("dice/banners", sorted(BONUSES).index(spell), _BANNER_X, TAG_Y)
        elif shown and not spell:
            screen.erase(_BANNER_X, TAG_Y, _BANNER_WIDTH, LINE)
        return spell
