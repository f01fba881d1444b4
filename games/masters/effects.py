"""Animates a move: the card glides in, the numbers that count light up, and cards turn over."""

from __future__ import annotations

from games.masters.cards import NUMBERS
from games.masters.flips import COMBO, EMPTY, LOWER, NEAR, SAME, SPELL, SUM
from games.masters.painter import HAND, TURNING
from games.masters.status import STATUS
from pocket import colors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.controls import Controls
    from games.masters.rules import Game
    from pocket.contract import Event


def show_move(view: Controls, before: Game, events: list[Event]) -> None:
    if events[0][0] == SPELL:
        from games.masters.casting import show_spell

        show_spell(view, before, events[0])
        return
    console, painter = view.console, view.painter
    game = before.seen(before.viewer)  # follows the events, one by one
    _, cell, card, count = events[0]
    painter.draw(game)
    painter.bar("Ⓐ Skip")
    console.wait()
    game.board[cell], game.owners[cell], game.cards[card] = card, game.turn, view.seen.cards[card]
    _glide(view, game, before, cell)
    console.sound("place")
    text = f"Tile: {count:+d} on each side" if count else ""
    painter.status(game, text, colors.GOLD if count else colors.MIST)
    console.wait(14 if count else 4)
    for kind, cell, sides, won in events[1:]:
        _light(view, game, kind, cell, sides)
        cells = [other for other in range(9) if won >> other & 1]
        if not cells:
            painter.status(game, "The shield holds!", colors.GOLD)
            console.sound("refuse")
            console.wait(20)
        painter.draw(game)
        _turn_over(view, game, cells)


def _glide(view: Controls, game: Game, before: Game, cell: int) -> None:
    painter, screen = view.painter, view.screen
    x, y, width, height = painter.box(cell)
    left, top, _, _ = painter.box(HAND + game.board[cell])
    screen.show()
    painter.live = False  # the card is drawn on its cell only to be lifted from there
    painter.put(cell, painter.look(game, cell))
    screen.lift(x, y, width, height)
    screen.floater.x, screen.floater.y = left - 1, max(0, top - 7)
    painter.put(cell, painter.look(before, cell))
    painter.live = True
    painter.put(HAND + game.board[cell], painter.look(game, HAND + game.board[cell]))
    view.console.sound("deal")
    view.console.glide(x, y)
    painter.live = False  # or the empty cell would show for a moment
    painter.draw(game)
    painter.live = True


def _light(view: Controls, game: Game, kind: int, cell: int, sides: int) -> None:
    """Light both numbers of each pair, and spell out why they count."""
    painter, screen = view.painter, view.screen
    parts = []
    for side, other in enumerate(NEAR[cell]):
        if sides >> side & 1:
            values = []
            for place, index in ((cell, side), (other, side ^ 2)):
                if place != EMPTY:
                    card = game.cards[game.board[place]]
                    x, y, _, _ = painter.box(place)
                    left, top = NUMBERS[index]
                    frame = card[index] + 11 * (place != cell)  # gold attacks, white defends
                    screen.sprite("masters/lamps", frame, x + left, y + top)
                    painter.drawn[place] = None
                    values.append(card[index])
            sign = "+" if kind == SUM else "<" if kind == LOWER else ">="[SAME <= kind < SUM]
            text = sign.join("0123456789A"[value] for value in values)
            parts.append(
                f"{text}={sum(values)}" if kind == SUM else text + "=wall" * (other == EMPTY)
            )
    if kind >= SAME:
        screen.show()
        row = 0 if cell > 2 else 6  # a row where the word hides none of those numbers
        screen.sprite("masters/words", kind - SAME, 42, 87 if row else 2)
        for place in range(row, row + 3):
            painter.drawn[place] = None
        view.console.sound("combo" if kind == COMBO else "special")
    screen.show()
    screen.bar((" " * (5 - len(parts))).join(parts), STATUS, colors.GOLD)
    view.console.wait(36 if kind >= SAME else 22)
    painter.uncover(STATUS)
    painter.status(game)


def _turn_over(view: Controls, game: Game, cells: list[int]) -> None:
    painter = view.painter
    for cell in cells:  # one by one: a frame has no time for several
        view.console.sound("flip")
        game.owners[cell] = game.turn
        for index in range(5):
            frame = index if game.turn ^ painter.left else 4 - index
            painter.put(cell, (b"", 0, (TURNING + frame,)))
            view.console.wait()
        painter.put(cell, painter.look(game, cell))
    painter.status(game)
    view.console.wait(4)
