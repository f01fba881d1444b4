"""A card's flight to its cell and the flips that follow, loaded for each move."""

from __future__ import annotations

from micropython import const

from games.masters.cards import NUMBERS
from games.masters.rules import CELLS, COMBO, EMPTY, NEAR, OPPOSITE, SAME, SLOTS, SUM, TEN, WALL
from games.masters.table import HAND
from pocket.draw import colors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from games.masters.table import MastersTable
    from pocket.core.rules import Event

_WORD_X = const(42)  # of a rule's name, laid over the top or bottom row
_TOP_WORD_Y = const(2)
_LOW_WORD_Y = const(87)
_TURNING = const(26)  # five frames of masters/cards, from blue to red
_WHITE_LAMPS = const(11)  # in masters/lamps, after the gold ones


def show(table: MastersTable, before: Game, events: list[Event], after: Game) -> None:
    _, cell, card, _ = events[0]
    _glide(table, before, after, cell, HAND + card)
    replay(table, events, after)


def _glide(table: MastersTable, before: Game, after: Game, cell: int, source: int) -> None:
    screen, console = table.screen, table.console
    x, y, width, height = table.box(cell)
    left, top, _, small = table.box(source)
    console.wait()
    table.live = False  # the card is drawn on its cell only to be lifted from there
    table.put(cell, table.look(after, cell))
    screen.lift(x, y, width, height)
    screen.floater.x, screen.floater.y = left - 1, max(0, top - (height - small) // 2)
    table.put(cell, table.look(before, cell))
    table.live = True
    table.put(source, table.look(after, source))
    console.sound("deal")
    console.wait(2)
    console.glide(x, y)
    table.live = False  # or the empty cell would show for a moment
    table.put(cell, table.look(after, cell))
    table.live = True
    console.sound("place")


def replay(table: MastersTable, events: list[Event], after: Game) -> None:
    """Show what a card did once it was placed, with the arithmetic of every flip."""
    console, game = table.console, after.seen(after.viewer)
    _, cell, card, bonus = events[0]
    game.turn = seat = card // SLOTS
    for event in events[1:]:
        for cell in range(CELLS):
            game.owners[cell] ^= event[3] >> cell & 1
    table.preview(game, game)
    table.plates(game)
    if bonus:
        table.say(game, f"Tile: {bonus:+d} on each side")
    console.wait(14 if bonus else 4)
    for rule, cell, sides, won in events[1:]:
        _light(table, game, rule, cell, sides)
        table.preview(game, game)
        if not won:
            table.say(game, "The shield holds!")
            console.sound("refuse")
            console.wait(20)
        for cell in range(CELLS):  # one by one: a frame has no time for several
            if won >> cell & 1:
                game.owners[cell] = seat
                _turn_over(table, game, cell)
        table.plates(game)
        console.wait(4)


def _light(table: MastersTable, game: Game, rule: int, cell: int, sides: int) -> None:
    """Light both numbers of each pair, and spell out why they count."""
    screen, parts = table.screen, []
    for side, other in enumerate(NEAR[cell]):
        if sides & 1 << side:
            mine = _lamp(table, game, cell, side, 0)
            if other == EMPTY:
                parts.append("A=wall")
                continue
            theirs = _lamp(table, game, other, side ^ OPPOSITE, _WHITE_LAMPS)
            sign = "+" if rule == SUM else "=" if rule in (SAME, WALL) else "><"[mine < theirs]
            if rule >= COMBO and game.options["ace"] and abs(mine - theirs) == TEN - 1:
                sign = "▶" if sides == 0b1111 else " beats "  # four of those would not fit
            parts.append(f"{mine:X}{sign}{theirs:X}" + f"={mine + theirs}" * (rule == SUM))
    if rule >= SAME:
        screen.show()
        low = cell < 3  # the word goes in a row where it hides none of those numbers
        screen.sprite("masters/words", rule - SAME, _WORD_X, _LOW_WORD_Y if low else _TOP_WORD_Y)
        for place in range(3):
            table.drawn[place + 6 * low] = None
        table.console.sound("combo" if rule == COMBO else "special")
    table.say(game, (" " * (5 - len(parts))).join(parts))
    table.console.wait(36 if rule >= SAME else 22)


def _lamp(table: MastersTable, game: Game, cell: int, side: int, first: int) -> int:
    value = game.cards[game.board[cell]][side]
    x, y, _, _ = table.box(cell)
    left, top = NUMBERS[side]
    table.screen.sprite("masters/lamps", first + value, x + left, y + top)
    table.drawn[cell] = None
    return value


def _turn_over(table: MastersTable, after: Game, cell: int) -> None:
    table.console.sound("flip")
    table.console.wait(2)
    floor = table.floor(cell)
    for step in range(5):
        frame = step if after.owners[cell] ^ table.left else 4 - step
        table.put(cell, (b"", 0, (floor, _TURNING + frame), colors.INK))
        table.console.wait()
    table.put(cell, table.look(after, cell))
