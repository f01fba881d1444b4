"""The animations of Duel: laying a card, and showing both."""

from __future__ import annotations

from games.duel.cards import KIND, RALLY, UNDERTOW, find_set
from games.duel.drawing import BACK, HAND_Y, HEIGHT, TOP, WIDTH, Board
from pocket import colors
from pocket.contract import HIDDEN, NOBODY


def _flip(view: Board, cards: list[tuple[int, int]], y: int) -> None:
    """Turn over some (card, x) at once."""
    screen = view.screen
    for frame in range(4):
        for card, x in cards:
            screen.fill(x, y, WIDTH, HEIGHT, colors.NIGHT if y == TOP else colors.INK)
            if frame == 1:
                screen.fill(x + 13, y, 2, HEIGHT, colors.WHITE)
            elif frame == 3:
                view.draw_card(card, x, y)
            else:
                screen.sprite("duel/turning", min(card, BACK) if frame else BACK, x + 7, y)
        view.console.wait()


def lay(view: Board, seat: int) -> None:
    """A card slides to its place face down, and a new one is drawn."""
    console, screen = view.console, view.screen
    x, left = view.slot(seat), 2 + 30 * view.index
    view.draw_card(HIDDEN, x)
    screen.lift(x, TOP, WIDTH, HEIGHT)
    screen.erase(x, TOP, WIDTH, HEIGHT)
    view.draw_badges(seat)  # seat 1's card has ended the round
    if seat == view.home:
        screen.floater.x, screen.floater.y = left, HAND_Y
        screen.show()
        screen.fill(left, HAND_Y, WIDTH, HEIGHT, colors.INK)
    else:
        screen.floater.y = -HEIGHT
    console.glide(x, TOP)
    view.draw_card(HIDDEN, x)
    view.draw_badges(seat)
    console.sound("place")
    console.wait(2)
    if seat == view.home:
        _flip(view, [(view.seen.hands[seat][view.index], left)], HAND_Y)


def reveal(view: Board, winner: int) -> None:
    """Both cards turn over; the winner's is collected; specials are announced."""
    console, screen, seen = view.console, view.screen, view.seen
    cards = seen.played[-2:]
    view.say("Show your cards!")
    console.wait(8)
    console.sound("flip")
    _flip(view, [(card, view.slot(seat)) for seat, card in enumerate(cards)], TOP)
    view.draw_badges(1)
    console.wait(8)
    view.draw_outcome()
    console.sound("hit")
    console.wait(36)
    if winner != NOBODY:
        kind = KIND[cards[winner]]
        x, y = view.cell(winner, kind)
        screen.fill(x, y, 15, 15, colors.NIGHT)
        screen.sprite("duel/tokens", kind, x, y)
        screen.lift(x, y, 15, 15)
        screen.fill(x, y, 15, 15, colors.INK)
        screen.floater.x, screen.floater.y = view.slot(winner) + 12, TOP + 2
        console.glide(x, y)
        console.sound("combo" if find_set(seen.piles[winner]) else "take")
    # The loser's too: the last card of a kind that it needed may have gone.
    for seat in (1, 0) if winner == 1 else (0, 1):
        view.draw_pile(seat)
        console.wait(4)
    if seen.turn == NOBODY:
        console.wait(30)  # to see the set before the result covers it
    else:
        view.redraw_round(0)
        console.wait()
        for seat, card in enumerate(cards):
            if card % 10 >= UNDERTOW:
                text = "Rally: +3 Power for " + view.names[seat].replace("You", "you")
                view.say(text if card % 10 == RALLY else "Undertow: the circle reverses!")
                console.sound("special")
                console.wait(36)
