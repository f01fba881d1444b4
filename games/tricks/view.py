"""The buttons of a trick game: choosing a card, and looking at the last trick."""

from __future__ import annotations

from games.tricks.table import TrickTable
from pocket import colors
from pocket.buttons import A, B, step


class TrickView(TrickTable):
    cursor = 0  # a place in the hand

    def begin(self) -> None:
        seen = self.seen
        if self.looking:
            self.look(False)
        self.draw_prompts()
        self.screen.show()
        self.cursor = min(self.cursor + 1, len(seen.hands[self.home]))
        self.move_cursor(-1)

    def draw_prompts(self) -> None:
        text = "Ⓑ Last trick   " if self.seen.last else ""
        self.screen.bar(f"Ⓐ Play   {text}Select Hint")

    def look(self, last: bool) -> None:
        """Put the last trick on the table in place of this one, or this one back."""
        seen = self.seen
        self.looking = last
        if last:
            self.draw_trick(seen.last, seen.last_leader)  # it covers every place
        else:
            for place in range(len(seen.trick), seen.players):
                self.erase_played((seen.leader + place) % seen.players)
            self.draw_trick(seen.trick, seen.leader)
        self.screen.show()
        self.draw_title(seen.last if last else seen.trick)
        self.screen.show()

    def moves(self) -> bytes:
        """The legal moves of the card under the cursor."""
        card = self.seen.hands[self.home][self.cursor]
        return bytes(move for move in self.legal if self.seen.card(move) == card)

    def move_cursor(self, change: int) -> None:
        """Go some places along the hand, and on to the next card that may be played."""
        hand = self.seen.hands[self.home]
        cards = bytes(map(self.seen.card, self.legal))
        self.cursor = (self.cursor + change) % len(hand)
        while hand[self.cursor] not in cards:
            self.cursor = (self.cursor + (1 if change > 0 else -1)) % len(hand)
        x, y = self.locate(self.cursor)
        self.point(x, y)

    def press(self, key: int) -> int | None:
        if self.looking:
            self.console.sound("back")
            self.begin()
        elif key == A:
            return self.moves()[0]
        elif key == B:
            self.console.sound("flip" if self.seen.last else "refuse")
            if self.seen.last:
                self.screen.cursor()
                self.look(True)
                name = self.names[self.seen.leader]
                self.screen.bar(f"Last trick: {name} won   Ⓑ Back", color=colors.GOLD)
        elif change := step(key)[0]:
            self.console.sound("move")
            self.move_cursor(change)
        return None

    def point_at(self, move: int) -> None:
        self.cursor = list(self.seen.hands[self.home]).index(self.seen.card(move))
        self.move_cursor(0)
