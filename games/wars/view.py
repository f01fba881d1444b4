"""What happens on the table of Wars, shown and put into words."""

from __future__ import annotations

from games.tricks.motion import show_play, show_taking, show_turn, slide
from games.tricks.table import SUITS
from games.wars.rules import FAME, fame
from games.wars.table import BACK, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocket.console import Console
    from pocket.contract import Event


class Table(Scene):
    def __init__(self, console: Console, names: list[str], first: int, home: int) -> None:
        super().__init__(console, names, first, home)
        if len(names) == 4 and "You" in names:  # or three computers would look much alike
            names[home ^ 2] = "Partner"

    def animate(self, before: Any, events: list[Event]) -> None:
        console, seen = self.console, self.seen
        if before.turn == self.home:
            self.erase_pointer()
        self.seen = before
        show_play(self, events[0])
        self.seen = seen
        if not seen.trick:
            show_taking(self)
            count = len(before.stock)
            for place in range(seen.players):
                seat = (seen.leader + place) % seen.players
                if count:
                    count -= 1
                    self.show_drawing(seat, count)
                self.draw_seat(seat)
                console.wait()
        show_turn(self)

    def show_drawing(self, seat: int, count: int) -> None:
        """A card goes to a seat, leaving `count` in the stock."""
        self.draw_stock(count)
        self.console.sound("deal")
        self.console.wait()
        x, y = self.locate(2) if seat == self.home else self.place(seat)[:2]
        slide(self, BACK if count else self.seen.face_up, 8, 85, x, y)
        if seat == self.home:
            self.draw_hand()

    def outcome(self) -> str:
        seen = self.seen
        text = self.says(seen.leader, "take") + f" {fame(seen.last) or 'no'} Fame"
        suit = seen.last[seen.best(seen.last)] // 10
        return text if suit == seen.last[0] // 10 else f"{SUITS[suit]}! {text}"

    def explain(self, seat: int) -> str:
        values = [FAME[card] for card in self.seen.taken(seat)]
        parts = [f"{values.count(value)}×{value}" for value in (11, 10, 4, 3, 2) if value in values]
        return " + ".join(parts) or "No Fame taken"

    def verdict(self) -> str:
        seen = self.seen
        best, total, target = max(seen.scores()), max(seen.banked()), seen.options["target"]
        if not total:
            text = "The Fame is split evenly."
        elif target:
            text = f"{best} - {best - total} = {total} Fame is banked."
        elif seen.sides == 3:
            text = "The most Fame wins."
        else:
            text = "61 or more of the 120¶Fame wins the deal."
        return f"{text}¶The first to bank {target} wins." if target else text
