"""The table in motion: a draft's pick, a spell, and a card's flight and the flips that follow."""

from __future__ import annotations

from micropython import const

from games.masters import rules
from games.masters.cards import NUMBERS, spell_line, spell_name
from games.masters.rules import COMBO, EMPTY, NEAR, SAME, SLOTS, SPELL, SUM, TEN, members
from games.masters.table import IN_HAND, PLACES, MastersTable
from pocket.core.rules import NOBODY
from pocket.draw import colors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from pocket.core.rules import Event

_WORD_X = const(42)  # of a rule's name, laid over the top or bottom row
_TOP_WORD_Y = const(2)
_LOW_WORD_Y = const(87)
_TOP_ROW = 0, 1, 2
_LOW_ROW = 6, 7, 8

_SPARKS = const(17)  # in both masters/cards and masters/hand
_SPARK_FRAMES = const(3)
_TURNING = const(26)  # in masters/cards, from blue to red
_TURNING_FRAMES = const(5)
_GOLD_LAMPS = const(0)  # in masters/lamps
_WHITE_LAMPS = const(11)

_ALL_SIDES = const(0b1111)
_LAST_CELLS = const(3)
_COUP = const(3)  # flips in one move


class AnimatedTable(MastersTable):
    def animate(self, before: Game, events: list[Event], after: Game) -> None:
        self.prompt("Ⓐ Skip")
        self.paint(before)
        kind, cell, subject, _ = events[0]
        if kind == rules.PICKED:
            self._pick(after, cell, subject)
        elif kind == SPELL:
            self._cast(before, after, subject)
        else:
            self._place(before, after, cell, subject)
            self.show_flips(after)
        self.rest(after)

    def is_tense(self, seen: Game) -> bool:
        return seen.board.count(EMPTY) <= _LAST_CELLS

    def coup(self, before: Game, events: list[Event], after: Game) -> int:
        """Three flips at once, or two that take the lead."""
        seat = before.turn
        had, left = before.owners.count(1 - seat), after.owners.count(1 - seat)
        overtakes = had - left > 1 and had > before.owners.count(seat) + 1
        return seat if had - left >= _COUP or overtakes else NOBODY

    def replay(self, seen: Game) -> None:
        """Show the latest turn again: its spell, and what its card did."""
        self.screen.cursor()
        self.prompt("Ⓐ Skip")
        kind, _, spell, seat = seen.last[0]
        if kind == SPELL:
            self.say(seen, spell_line(spell, seat != seen.turn), colors.WHITE)
            self.console.wait(50)
        if not seen.cast:
            self.point(seen.latest)
            if not self.show_flips(seen):
                self.say(seen, "This card flipped nothing", colors.MIST)
                self.console.wait(30)

    def show_flips(self, after: Game) -> bool:
        """Show what the latest card did, with its arithmetic. False if it attacked nothing."""
        console, game = self.console, after.copy()
        (_, _, card, bonus), *attacks = [
            event for event in after.last if event[0] not in (SPELL, rules.POWER)
        ]
        game.turn = seat = card // SLOTS
        for _, _, _, won in attacks:
            for cell in members(won):
                game.owners[cell] = 1 - seat
        self.preview(game, game)
        self.plates(game)
        if bonus:
            self.say(game, f"Tile: {bonus:+d} on each side")
        console.wait(14 if bonus else 4)
        for rule, attacker, sides, won in attacks:
            self._light(game, rule, attacker, sides)
            self.preview(game, game)
            if not won:
                self.say(game, "The shield holds!")
                console.sound("refuse")
                console.wait(20)
            for cell in members(won):  # one by one: a frame has no time for several
                game.owners[cell] = seat
                self._turn_over(game, cell)
            self.plates(game)
            console.wait(4)
        return bool(attacks)

    def _pick(self, after: Game, cell: int, card: int) -> None:
        x, y, _, _ = self.box(IN_HAND + card)
        self.screen.lift(*self.box(cell))
        self.put(cell, self.look(after, cell))
        self.console.sound("take")
        self.console.wait(2)
        self.console.glide(x - 1, y)

    def _cast(self, before: Game, after: Game, spell: int) -> None:
        console, seat = self.console, before.turn
        console.sound("spell")
        self.status(after, f"{self.names[seat]}: {spell_name(spell)}!")
        changed = [at for at in range(PLACES) if self.look(before, at) != self.look(after, at)]
        for game in before, after:
            for spark in range(_SPARKS, _SPARKS + _SPARK_FRAMES):
                for place in changed or [IN_HAND + card for card in before.hand(seat)]:
                    card, side, frames, edge = self.look(game, place)
                    self.put(place, (card, side, frames + (spark,), edge))
                console.wait(3)
        self.paint(after)
        console.wait(12)
        if seat != before.viewer:  # whoever cast it has just read about it
            self.say(after, spell_line(spell, before.viewer != NOBODY), colors.WHITE)
            console.wait(60)

    def _place(self, before: Game, after: Game, cell: int, card: int) -> None:
        screen, console, source = self.screen, self.console, IN_HAND + card
        x, y, width, height = self.box(cell)
        left, top, _, small = self.box(source)
        console.wait()
        self.put(cell, self.look(after, cell))  # only to be lifted from there
        screen.lift(x, y, width, height)
        screen.floater.x, screen.floater.y = left - 1, max(0, top - (height - small) // 2)
        self.put(cell, self.look(before, cell))
        self.put(source, self.look(after, source))
        console.sound("deal")
        console.wait(2)
        console.glide(x, y)
        self.put(cell, self.look(after, cell))
        console.sound("place")

    def _light(self, game: Game, rule: int, cell: int, sides: int) -> None:
        """Light both numbers of each pair, and spell out why they count."""
        parts = []
        for side in members(sides):
            mine, other = self._lamp(game, cell, side, _GOLD_LAMPS), NEAR[cell][side]
            if other == EMPTY:
                parts.append("A=wall")
                continue
            theirs = self._lamp(game, other, side ^ rules.OPPOSITE, _WHITE_LAMPS)
            if rule == SUM:
                parts.append(f"{mine:X}+{theirs:X}={mine + theirs}")
                continue
            sign = "=" if mine == theirs else "<" if mine < theirs else ">"
            if rule >= COMBO and game.options["ace"] and abs(mine - theirs) == TEN - 1:
                sign = "▶" if sides == _ALL_SIDES else " beats "  # four of those would not fit
            parts.append(f"{mine:X}{sign}{theirs:X}")
        if rule >= SAME:  # its name goes in a row where it hides none of those numbers
            row, y = (_LOW_ROW, _LOW_WORD_Y) if cell in _TOP_ROW else (_TOP_ROW, _TOP_WORD_Y)
            self.screen.sprite("masters/words", rule - SAME, _WORD_X, y)
            for place in row:
                self.drawn[place] = None
            self.console.sound("combo" if rule == COMBO else "special")
        self.say(game, (" " * (5 - len(parts))).join(parts))
        self.console.wait(36 if rule >= SAME else 22)

    def _lamp(self, game: Game, cell: int, side: int, first: int) -> int:
        value = game.cards[game.board[cell]][side]
        x, y, _, _ = self.box(cell)
        left, top = NUMBERS[side]
        self.screen.sprite("masters/lamps", first + value, x + left, y + top)
        self.drawn[cell] = None
        return value

    def _turn_over(self, after: Game, cell: int) -> None:
        self.console.sound("flip")
        self.console.wait(2)
        for step in range(_TURNING_FRAMES):
            frame = step if after.owners[cell] ^ self.left else _TURNING_FRAMES - 1 - step
            self.put(cell, (b"", 0, (self.floor(cell), _TURNING + frame), colors.INK))
            self.console.wait()
        self.put(cell, self.look(after, cell))
