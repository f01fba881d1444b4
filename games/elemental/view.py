"""What happens on the table of Elemental, shown and put into words."""

from __future__ import annotations

from games.elemental.cards import DEATH, LIFE, with_sign
from games.elemental.choosing import Chooser
from games.elemental.table import BACK
from games.tricks.motion import show_play, show_taking, show_turn, slide
from games.tricks.rules import CHOSEN
from games.tricks.table import SUITS
from pocket import colors
from pocket.contract import HIDDEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocket.contract import Event


class Table(Chooser):
    def animate(self, before: Any, events: list[Event]) -> None:
        seen = self.seen
        if seen.viewer < 0:  # in a sorted hand, its place would tell the next person the suit
            self.cursor = 0
        if events[0][0] == CHOSEN:
            self.show_choice(before)
            return
        self.seen = before
        show_play(self, events[0])
        self.seen = seen
        if not seen.trick:
            show_taking(self)
            self.draw_title(b"")
            self.console.wait()
        show_turn(self)

    def show_choice(self, before: Any) -> None:
        """An affinity is laid down, and after the last, all are turned over."""
        console, seen, seat = self.console, self.seen, before.turn
        to_x, to_y, x, y = self.place(seat)[:4]
        if seat == self.home:
            self.screen.bar("")
            self.draw_hand()
            console.wait()
        slide(self, BACK, x + 13, y, to_x, to_y)
        console.sound("place")
        self.draw_card(BACK, to_x, to_y)
        if seen.choosing():
            self.draw_seat(seat)
            self.draw_table()
            self.draw_title(b"")
            console.wait()
            show_turn(self)
            return
        console.wait(10)
        self.draw_affinities()
        console.wait()
        closed = seen.options["closed"]
        self.screen.bar("They stay face down" if closed else "The affinities!", color=colors.GOLD)
        console.sound("confirm" if closed else "flip")
        console.wait(20 if closed else 50)
        self.draw()

    def outcome(self) -> str:
        seen = self.seen
        text = self.says(seen.leader, "take") + " the trick"
        if seen.affinities[seen.leader] == HIDDEN:
            return text
        return f"{text}: {with_sign(seen.prize(seen.last, seen.leader))}"

    def explain(self, seat: int) -> str:
        counts = self.seen.counts(seat)
        suit = self.seen.affinities[seat] // 10
        text = f"{counts[LIFE]} Life - {counts[DEATH]} Death"
        if suit >= LIFE:
            text = f"({text}) × {'0 for Death' if suit == DEATH else '2 for Life'}"
        else:
            text += f" + {counts[suit]} {SUITS[suit]} - {counts[suit ^ 1]} {SUITS[suit ^ 1]}"
        for gap in (" - ", " + ", " "):  # spaces go until it fits
            if self.screen.font.measure(text) > 151:
                text = text.replace(gap, gap.strip())
        return text

    def verdict(self) -> str:
        deals = self.seen.options["deals"] or self.seen.players
        return f"Highest total of {deals} deals wins." if deals > 1 else "The highest score wins."
