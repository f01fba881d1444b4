"""Draws the parts of Duel's table: the cards in play, and the line that explains them."""

from __future__ import annotations

from micropython import const

from games.duel.cards import POWER
from games.duel.piles import Piles
from games.duel.rules import ROUNDS
from pocket import colors
from pocket.contract import HIDDEN, NOBODY
from pocket.screen import CENTER

ELEMENTS = ("Earth", "Water", "Ice")
WIDTH = const(28)  # of a card
HEIGHT = const(36)
TOP = const(16)  # of the played cards
HAND_Y = const(81)
BACK = const(30)  # frames of duel/cards, after the faces
_STRUCK = const(31)
_BADGE = const(18)  # a frame of duel/tokens


class Board(Piles):
    index = 0  # the cursor's place in the hand

    def slot(self, seat: int) -> int:
        return 51 + 30 * self.side(seat)

    def say(self, text: str, color: int = colors.WHITE) -> None:
        self.screen.bar(text, 69, color)

    def draw_card(self, card: int, x: int, y: int = TOP) -> None:
        self.screen.sprite("duel/cards", BACK if card == HIDDEN else card, x, y)

    def draw_round(self, ago: int) -> None:
        """The middle of the table in this round, or with `ago`, in the last."""
        screen, seen = self.screen, self.seen
        text = f"Round {len(seen.played) // 2 + 1 - ago}/{ROUNDS}"
        screen.text(text, 49, 2, 62, colors.MIST, CENTER)
        if seen.backwards(ago):
            screen.sprite("duel/circle", 1, 122, 80)
            screen.fill(54, 57, 52, 11, colors.VIOLET)
            screen.text("Undertow", 54, 59, 52, colors.WHITE, CENTER)
        if ago:
            self.draw_outcome()
        elif seen.turn == 1:
            self.draw_card(HIDDEN, self.slot(0))
        self.draw_badges(ago)

    def redraw_round(self, ago: int) -> None:
        if self.seen.backwards(1 - ago):
            self.screen.sprite("duel/circle", 0, 122, 80)
        self.screen.erase(49, 0, 62, 69)
        self.draw_round(ago)

    def draw_badges(self, ago: int) -> None:
        for seat in (0, 1):
            if self.seen.bonus(seat, ago):
                self.screen.sprite("duel/tokens", _BADGE, self.slot(seat), TOP + 27)

    def draw_outcome(self) -> None:
        """The last round's cards, with who won and why."""
        seen = self.seen
        cards = seen.played[-2:]
        winner = seen.winner(cards[0], cards[1], 1)
        values = []
        for seat, card in enumerate(cards):
            x = self.slot(seat)
            self.draw_card(card, x)
            if seat == winner:
                self.screen.outline(x - 1, TOP - 1, WIDTH + 2, HEIGHT + 2, colors.GOLD)
            else:
                self.draw_card(_STRUCK, x)
            values.append(str(POWER[card]) + ("+3" if seen.bonus(seat, 1) else ""))
        self.draw_badges(1)
        if winner == NOBODY:
            self.say(f"{values[0]} ties {values[1]}: nobody wins")
            return
        best, other = ELEMENTS[cards[winner] // 10], ELEMENTS[cards[1 - winner] // 10]
        if best == other:
            text = f"Both {best}: {values[winner]} beats {values[1 - winner]}"
        else:
            text = (
                f"Undertow: {best} beats {other}" if seen.backwards(1) else f"{best} beats {other}"
            )
        self.say(text, colors.GOLD)
