"""The choices of Elemental: an affinity, a card in two rows, and what a special declares."""

from __future__ import annotations

from games.elemental.cards import DEATH, LIFE, NAMED, positive, signed, suit_of, with_sign
from games.elemental.table import Scene
from games.tricks.table import SUITS
from pocket import colors
from pocket.buttons import A, B, step
from pocket.screen import CENTER


class Chooser(Scene):
    move = 0  # the declaration on offer
    declaring = False

    def begin(self) -> None:
        if self.declaring:
            self.declaring = False
            self.draw_hand()
        super().begin()

    def draw_prompts(self) -> None:
        if self.seen.choosing():
            self.screen.bar("Ⓐ Make it my affinity   Select Hint")
        else:
            super().draw_prompts()

    def move_cursor(self, change: int) -> None:
        super().move_cursor(change)
        if self.seen.choosing():
            suit = self.seen.hands[self.home][self.cursor] // 10
            if suit < LIFE:
                text = f"{SUITS[suit]} +1, {SUITS[suit ^ 1]} -1"
            else:
                text = "you always score 0" if suit == DEATH else "Life +2, Death -2"
            self.screen.bar("Affinity: " + text, 0, colors.SAND)

    def draw_choice(self) -> None:
        """In place of the hand: what the Paradox or the Arch may be."""
        screen, move, moves = self.screen, self.move, self.moves()
        arch = move >= NAMED
        if arch:  # the same value in each suit
            moves = bytes(range(moves[move % 10], moves[-1] + 1, 10))
        for index, other in enumerate(moves):
            x = 82 - 10 * len(moves) + 20 * index
            self.draw_card(other, x, 81)
            if other == move:
                self.point(x, 81)
        text = SUITS[suit_of(move)]
        if arch:
            value = signed(move, positive(self.seen.trick + bytes((move,))))
            text = f"The Arch is {text} {move % 10 + 1}: {with_sign(value)}"
        else:
            text += " will be positive"
        screen.fill(5, 105, 150, 9, colors.NIGHT)
        screen.text(text, 5, 105, 150, colors.WHITE, CENTER)

    def press(self, key: int) -> int | None:
        dx, dy = step(key)
        if self.looking:
            return super().press(key)
        if self.declaring:
            if key == A:
                self.declaring = False
                return self.move
            self.console.sound("back" if key == B else "move")
            if key == B:
                self.begin()
                return None
            moves = self.moves()
            index = self.move - moves[0]  # a card's declarations are numbered in a row
            if len(moves) > 2:
                index = (index // 10 + dx) * 10 + (index - dy) % 10
            else:
                index += dx
            self.move = moves[index % len(moves)]
            self.draw_choice()
        elif key == A and len(moves := self.moves()) > 1:
            self.console.sound("confirm")
            self.declaring = True
            if self.move not in moves:
                self.move = moves[9 if len(moves) > 2 else 0]
            self.screen.panel(0, 75, 160, 43)
            self.draw_choice()
            self.screen.bar(f"◀▶ Suit  {'▲▼ Value  ' if len(moves) > 2 else ''}Ⓐ Play  Ⓑ Back")
        elif dy:
            self.change_row()
        else:
            return super().press(key)
        return None

    def change_row(self) -> None:
        """Go to the nearest card of the other row that may be played, if there is one."""
        x, y = self.locate(self.cursor)
        cards = bytes(map(self.seen.card, self.legal))
        best = (999, self.cursor)
        for index, card in enumerate(self.seen.hands[self.home]):
            to_x, to_y = self.locate(index)
            if to_y != y and card in cards:
                best = min(best, (abs(to_x - x), index))
        if best[1] != self.cursor:
            self.console.sound("move")
            self.move_cursor(best[1] - self.cursor)

    def point_at(self, move: int) -> None:
        self.move = move
        super().point_at(move)
