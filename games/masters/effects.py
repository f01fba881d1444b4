"""Animates a move: the card glides in, the numbers that count light up, and cards turn over."""

from __future__ import annotations

from micropython import const

from games.masters import spells
from games.masters.cards import NUMBERS, SPARKS
from games.masters.rules import CELLS, COMBO, EMPTY, LOWER, NEAR, SAME, SLOTS, SUM, WALL
from pocket.core.assets import entry
from pocket.core.rules import NOBODY
from pocket.draw import colors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from games.masters.table import MastersTable
    from pocket.core.rules import Event

_HAND = const(9)  # the table's first place after the cells
_TURNING = const(23)  # five frames of masters/cards, from blue to red
_WHITE_LAMPS = const(11)  # in masters/lamps, after the gold ones
_WORD_X = const(42)
_WORD_TOP = const(2)
_WORD_BOTTOM = const(87)


def show_placement(table: MastersTable, before: Game, events: list[Event], after: Game) -> None:
    console, seat = table.console, before.turn
    _, cell, card, bonus = events[0]
    shown = [cell]  # the cells that already look as they will after the move
    waiting = len(before.cells(1 - seat)) - len(after.cells(1 - seat))  # flips not yet shown

    def status(text: str = "") -> None:
        scores = after.scores()
        scores[seat] -= waiting
        scores[1 - seat] += waiting
        table.status(before, text, colors.GOLD if text else colors.MIST, scores)

    console.wait()
    _glide(table, before, after, cell, _HAND + card)
    console.sound("place")
    status(f"Tile: {bonus:+d} on each side" if bonus else "")
    console.wait(14 if bonus else 4)
    for rule, cell, sides, won in events[1:]:
        _light(table, after, rule, cell, sides)
        status("" if won else "The shield holds!")
        if not won:
            console.sound("refuse")
            console.wait(20)
        for place in range(CELLS):
            table.put(place, table.look(after if place in shown else before, place))
        for place in range(CELLS):  # one by one: a frame has no time for several
            if won & 1 << place:
                _turn_over(table, after, place)
                shown.append(place)
                waiting -= 1
        status()
        console.wait(4)


def _glide(table: MastersTable, before: Game, after: Game, cell: int, source: int) -> None:
    screen = table.screen
    x, y, width, height = table.box(cell)
    left, top, _, small = table.box(source)
    screen.show()
    table.live = False  # the card is drawn on its cell only to be lifted from there
    table.put(cell, table.look(after, cell))
    screen.lift(x, y, width, height)
    screen.floater.x, screen.floater.y = left - 1, max(0, top - (height - small) // 2)
    table.put(cell, table.look(before, cell))
    table.live = True
    table.put(source, table.look(after, source))
    table.console.sound("deal")
    table.console.glide(x, y)
    table.live = False  # or the empty cell would show for a moment
    table.put(cell, table.look(after, cell))
    table.live = True


def _light(table: MastersTable, game: Game, rule: int, cell: int, sides: int) -> None:
    """Light both numbers of each pair, and spell out why they count."""
    screen, parts = table.screen, []
    for side, other in enumerate(NEAR[cell]):
        if sides & 1 << side:
            mine = _lamp(table, game, cell, side, 0)
            if other == EMPTY:
                parts.append("A=wall")
                continue
            theirs = _lamp(table, game, other, side ^ 2, _WHITE_LAMPS)
            sign = "+" if rule == SUM else "=" if rule in (SAME, WALL) else "><"[rule == LOWER]
            parts.append(f"{mine:X}{sign}{theirs:X}" + f"={mine + theirs}" * (rule == SUM))
    if rule >= SAME:
        screen.show()
        low = cell < 3  # the word goes in a row where it hides none of those numbers
        screen.sprite("masters/words", rule - SAME, _WORD_X, _WORD_BOTTOM if low else _WORD_TOP)
        for place in (6, 7, 8) if low else (0, 1, 2):
            table.drawn[place] = None
        table.console.sound("combo" if rule == COMBO else "special")
    screen.show()
    table.reckon((" " * (5 - len(parts))).join(parts))
    table.console.wait(36 if rule >= SAME else 22)
    table.uncover()


def _lamp(table: MastersTable, game: Game, cell: int, side: int, first: int) -> int:
    value = game.cards[game.board[cell]][side]
    x, y, _, _ = table.box(cell)
    left, top = NUMBERS[side]
    table.screen.sprite("masters/lamps", first + value, x + left, y + top)
    table.drawn[cell] = None
    return value


def _turn_over(table: MastersTable, after: Game, cell: int) -> None:
    table.console.sound("flip")
    for step in range(5):
        frame = step if after.owners[cell] ^ table.left else 4 - step
        table.put(cell, (b"", 0, (_TURNING + frame,)))
        table.console.wait()
    table.put(cell, table.look(after, cell))


def show_spell(table: MastersTable, before: Game, events: list[Event], after: Game) -> None:
    console = table.console
    _, _, spell, seat = events[0]
    console.sound("spell")
    if seat != before.viewer:  # whoever cast it has just read about it
        page = spell if before.viewer == NOBODY else spells.COUNT + spell
        table.open_book(page, "cast by " + table.names[seat])
        console.wait(75)
        table.paint(before)
    table.status(after, entry("masters/spells", spell)[0] + "!", colors.GOLD)
    places = [
        place
        for place in range(_HAND + 2 * SLOTS)
        if table.look(before, place) != table.look(after, place)
    ] or [_HAND + card for card in before.hand(seat)]
    for step in range(6):
        for place in places:
            card, side, frames = table.look(after if step > 2 else before, place)
            table.put(place, (card, side, frames + (SPARKS + step % 3,)))
        console.wait(3)
    table.paint(after)
    console.wait(12)
