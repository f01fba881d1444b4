"""The table in motion: a draft's pick, a spell, a card's flight, its flips and its powers."""

from __future__ import annotations

from micropython import const

from games.masters import pieces, powers, rules
from games.masters.cards import NUMBERS, SMALL_HEIGHT, spell_line, spell_name
from games.masters.pieces import CARD_SIZE, TEN, members
from games.masters.rules import COMBO, EMPTY, NEAR, POWER, SAME, SPELL, SUM
from games.masters.table import IN_HAND, PLACES, RECORD, MastersTable
from pocket.console import ALL_LIGHTS
from pocket.core.rules import NOBODY
from pocket.draw import colors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from pocket.core.rules import Event

_MIDDLE = const(80)  # of a rule's name, laid over the top or bottom row
_LETTER = const(16)
_WORDS = b"\0\4\10\13\20\23"  # where each starts in masters/letters, from Same on
_TOP_WORD_Y = const(2)
_LOW_WORD_Y = const(87)
_ROW = const(3)

_SPARKS = const(17)  # in both masters/cards and masters/hand
_SPARK_FRAMES = const(3)
_TURNING = const(26)  # in masters/cards, from blue to red
_TURNING_FRAMES = const(5)
_GOLD_LAMPS = const(0)  # in masters/lamps
_WHITE_LAMPS = const(11)

_ALL_SIDES = const(0b1111)
_LAST_CELLS = const(3)
_SCALE = b"\0\2\4\7\11\14\16\20\23"  # pentatonic, in semitones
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
            self._place(before, _landed(after), cell, subject)
            self.show_flips(after, True)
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
            self.rest(seen)

    def show_flips(self, after: Game, lights: bool = False) -> bool:
        """Show what the latest card did, with its arithmetic. False if it did nothing."""
        console, game, flips = self.console, _landed(after), 0
        (_, cell, card, bonus), *events = [event for event in after.last if event[0] != SPELL]
        seat, held = game.turn, game.cards[card][CARD_SIZE:]
        self.preview(game, game)
        self.plates(game)
        if held:
            self.show_power(held[0])
        elif bonus:
            self.say(game, f"Tile: {bonus:+d} on each side")
        console.wait(13 if bonus or held else 3)
        for rule, attacker, sides, won in events:
            if rule == POWER:
                self.show_power(sides)
                console.sound("power")
                self._sparkle(game, after, members(won))
                game = after
                console.wait(20)
                continue
            self._light(game, rule, attacker, sides)
            for cell in members(won):  # one by one: a frame has no time for several
                game.owners[cell] = seat
                console.sound("flip", _SCALE[flips])
                flips += 1
                if lights:
                    console.glow(colors.GOLD, ALL_LIGHTS if rule >= SAME else (1 << flips) - 1)
                self._turn_over(game, cell)
                self.plates(game)
                console.wait()
            for cell in range(pieces.CELLS):  # where lamps and letters have lain
                if not self.records[cell * RECORD]:
                    self.put(cell, self.look(game, cell))
                    console.wait()
            if not won:
                self.say(game, "It holds!")
                console.sound("refuse")
            console.wait(2 if won else 20)
        return bool(events)

    def _pick(self, after: Game, cell: int, card: int) -> None:
        x, y, _, _ = self.box(IN_HAND + card)
        left, top, width, _ = self.box(cell)
        self.screen.lift(left, top + 1, width, SMALL_HEIGHT)
        self.put(cell, self.look(after, cell))
        self.console.sound("take")
        self.console.wait(2)
        self.console.glide(x - 1, y)

    def _cast(self, before: Game, after: Game, spell: int) -> None:
        console, seat = self.console, before.turn
        console.sound("spell")
        self.status(after, f"{self.names[seat]}: {spell_name(spell)}!")
        changed = [at for at in range(PLACES) if self.look(before, at) != self.look(after, at)]
        self._sparkle(before, after, changed or [IN_HAND + card for card in before.hand(seat)])
        self.paint(after)
        console.wait(12)
        if seat != before.viewer:  # whoever cast it has just read about it
            self.say(after, spell_line(spell, before.viewer != NOBODY), colors.WHITE)
            console.wait(60)

    def _sparkle(self, before: Game, after: Game, places: list[int]) -> None:
        for game in before, after:
            for spark in range(_SPARKS, _SPARKS + _SPARK_FRAMES):
                for place in places:
                    card, side, frames, edge = self.look(game, place)
                    self.put(place, (card, side, frames + (spark,), edge))
                self.console.wait(3)
        for place in places:
            self.put(place, self.look(after, place))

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
        console.wait()

    def _light(self, game: Game, rule: int, cell: int, sides: int) -> None:
        """Light both numbers of each pair, and spell out why they count."""
        console, parts = self.console, []
        gap = " " * (5 - len(members(sides)))
        for side in members(sides):
            mine, other = self._lamp(game, cell, side, _GOLD_LAMPS), NEAR[cell][side]
            if other == EMPTY:
                parts.append("A=wall")
            else:
                theirs = self._lamp(game, other, side ^ pieces.OPPOSITE, _WHITE_LAMPS)
                sign = "=" if mine == theirs else "<" if mine < theirs else ">"
                if (
                    rule >= COMBO
                    and abs(mine - theirs) == TEN - 1
                    and game.options_of(game.turn)["ace"]
                ):
                    sign = "▶" if sides == _ALL_SIDES else " beats "  # four of those would not fit
                parts.append(
                    f"{mine:X}+{theirs:X}={mine + theirs}"
                    if rule == SUM
                    else f"{mine:X}{sign}{theirs:X}"
                )
            if SAME <= rule <= SUM:  # pair by pair, so that the last comes as an answer
                self.say(game, gap.join(parts))
                console.sound("tick", _SCALE[2 * len(parts) - 2])
                console.wait(7)
        self.say(game, gap.join(parts))
        if rule >= SAME:
            self._spell_out(rule, cell)
        console.wait(10 if rule >= SAME else 20)

    def _spell_out(self, rule: int, cell: int) -> None:
        """A rule's name, letter by letter, in a row where it hides none of its numbers."""
        row, y = (2 * _ROW, _LOW_WORD_Y) if cell < _ROW else (0, _TOP_WORD_Y)
        first, end = _WORDS[rule - SAME], _WORDS[rule - SAME + 1]
        x = _MIDDLE - _LETTER * (end - first) // 2
        for at in range(end - first):
            self.screen.sprite("masters/letters", first + at, x + _LETTER * at, y)
            self.console.sound("tick", _SCALE[4 + at])
            self.console.wait()
        for place in range(row, row + _ROW):
            self.records[place * RECORD] = 0
        self.console.sound("combo" if rule == COMBO else "special")

    def _lamp(self, game: Game, cell: int, side: int, first: int) -> int:
        value = game.cards[game.board[cell]][side]
        x, y, _, _ = self.box(cell)
        left, top = NUMBERS[side]
        self.screen.sprite("masters/lamps", first + value, x + left, y + top)
        self.records[cell * RECORD] = 0
        return value

    def _turn_over(self, after: Game, cell: int) -> None:
        for step in range(_TURNING_FRAMES):
            frame = step if after.owners[cell] ^ self.left else _TURNING_FRAMES - 1 - step
            self.put(cell, (b"", 0, (self.floor, _TURNING + frame), colors.INK))
            self.console.wait()
        self.put(cell, self.look(after, cell))


def _landed(after: Game) -> Game:
    """The moment when the latest card had landed, and done nothing yet."""
    game = after.copy()
    game.turn = after.owners[after.latest]
    for card, face in after.unaltered:
        game.cards[card] = face
    for rule, _, power, cells in after.last:
        if rule == POWER and power == powers.STONE:
            game.shields ^= cells
        for cell in members(cells) if rule >= rules.HIGHER else ():
            game.owners[cell] = 1 - game.turn
    return game
