"""Cards in motion. Changes that lie far apart each get a frame, so that none redraws much."""

from __future__ import annotations

from games.tricks.rules import without
from pocket import colors
from pocket.contract import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.tricks.table import TrickTable
    from pocket.contract import Event


def slide(table: TrickTable, index: int, x: int, y: int, to_x: int, to_y: int) -> None:
    """Glide a frame of the game's cards to a bare part of the table."""
    screen = table.screen
    screen.sprite(table.name + "/cards", index, to_x, to_y)
    screen.lift(to_x, to_y, table.width, table.height)
    screen.erase(to_x, to_y, table.width, table.height)
    screen.floater.x, screen.floater.y = x, y
    table.console.glide(to_x, to_y)


def show_play(table: TrickTable, event: Event) -> None:
    """Make a move on `table.seen`, a spare copy of the table as it looks, and bring the card."""
    console, seen = table.console, table.seen
    _, seat, move = event
    card, hand = seen.card(move), seen.hands[seat]
    to_x, to_y, x, y = table.place(seat)[:4]
    x, y = x + 9, min(y, 86)
    if seat == seen.viewer:
        x, y = table.locate(list(hand).index(card))
    seen.hands[seat] = without(hand, card) if card in list(hand) else hand[1:]
    seen.turn = NOBODY
    table.draw_seat(seat)
    console.wait()
    if seat == table.home:
        table.screen.bar("")
        table.draw_hand()
        console.wait()
    slide(table, move, x, y, to_x, to_y)
    console.sound("place" if card == move else "special")
    trick = seen.trick + bytes((move,))
    best = seen.best(trick)
    if card == move and best < len(seen.trick):  # the other cards look as they did
        table.draw_played(trick, len(seen.trick), seat, best)
    else:
        table.draw_trick(trick, seen.leader)
    console.wait()
    table.draw_title(trick)
    console.wait()


def show_taking(table: TrickTable) -> None:
    """Let a finished trick rest with its winner marked, then bring it to the winner."""
    console, screen, seen = table.console, table.screen, table.seen
    x, y, to_x, to_y = table.place(seen.leader)[:4]
    table.point(x, y)
    screen.bar(table.outcome(), color=colors.GOLD)
    console.sound("gain" if table.friendly(seen.leader) else "take")
    console.wait(36)
    screen.cursor()
    screen.lift(x, y, table.width, table.height)
    for place in range(1, seen.players + 1):
        table.erase_played((seen.leader + place) % seen.players)
        console.wait()
    console.glide(to_x + 9, min(to_y, 86))


def show_turn(table: TrickTable) -> None:
    seen = table.seen
    if seen.turn == NOBODY:
        table.draw()
        return
    table.draw_seat(seen.turn)
    table.console.wait()
    if seen.turn == seen.viewer:
        table.draw_hand()
    table.draw_turn()
