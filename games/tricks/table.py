"""A table with seats round it, the trick in the middle and the nearest seat's hand in front."""

from __future__ import annotations

from pocket import colors
from pocket.assets import entry
from pocket.contract import NOBODY
from pocket.screen import CENTER
from pocket.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.tricks.rules import TrickGame
    from pocket.console import Console

SUITS = ("Fire", "Water", "Air", "Earth", "Life", "Death")


class TrickTable(View):
    """A game gives its folder's `name` and its cards' size, and draws its own parts."""

    seen: TrickGame
    name: str
    width: int
    height: int
    looking = False  # at the last trick

    def __init__(self, console: Console, names: list[str], first: int, home: int) -> None:
        super().__init__(console, names, first, home)
        self.places = [
            bytes([int(word) for word in line.split()])
            for line in entry(self.name + "/seats", len(names))
        ]

    def draw_table(self) -> None:
        """What belongs to no seat and no trick, if anything."""

    def draw_title(self, trick: bytes) -> None:
        """What is said about the trick on the table, if anything."""

    def draw_score(self, seat: int, x: int, y: int) -> None:
        """The second line of a seat's plate."""
        raise NotImplementedError

    def draw_played(self, trick: bytes, place: int, seat: int, best: int) -> None:
        raise NotImplementedError

    def draw_hand(self) -> None:
        raise NotImplementedError

    def locate(self, index: int) -> tuple[int, int]:
        """Where a card of the hand lies."""
        raise NotImplementedError

    def outcome(self) -> str:
        """What the last trick brought its winner."""
        raise NotImplementedError

    def place(self, seat: int) -> bytes:
        """The x and y of a seat's played card, of its plate, and of the mark beside the card."""
        return self.places[(seat - self.home) % len(self.names)]

    def point(self, x: int, y: int) -> None:
        """Put the cursor round a card, wide enough to leave its number clear."""
        self.screen.cursor(x - 1, y - 1, self.width + 2, self.height + 2)

    def friendly(self, seat: int) -> bool:
        return seat == self.home

    def says(self, seat: int, verb: str) -> str:
        name = self.names[seat]
        return f"{name} {verb}" if name == "You" else f"{name} {verb}s"

    def draw(self) -> None:
        seen = self.seen
        self.looking = False
        self.screen.clear(self.name + "/table")
        self.draw_table()
        for seat in range(seen.players):
            self.draw_seat(seat)
        self.draw_hand()
        trick, leader = seen.trick, seen.leader
        if seen.turn == NOBODY:
            trick, leader = seen.last, seen.last_leader
        self.draw_trick(trick, leader)
        self.draw_title(trick)
        self.draw_turn()

    def draw_seat(self, seat: int) -> None:
        x, y = self.place(seat)[2:4]
        active = seat == self.seen.turn
        self.screen.sprite("tricks/plates", 2 * active + self.friendly(seat), x, y)
        color = colors.GOLD if active else colors.WHITE
        self.screen.text(self.names[seat], x + 1, y + 2, 40, color, CENTER)
        self.draw_score(seat, x + 2, y + 10)

    def draw_trick(self, trick: bytes, leader: int) -> None:
        best = self.seen.best(trick) if trick else 0
        for place in range(len(trick)):
            self.draw_played(trick, place, (leader + place) % len(self.names), best)

    def erase_played(self, seat: int) -> None:
        x, y = self.place(seat)[:2]
        self.screen.erase(x, y, self.width, self.height)

    def draw_turn(self) -> None:
        seen = self.seen
        if seen.turn == NOBODY:
            self.screen.bar(self.outcome(), color=colors.GOLD)
        else:
            self.screen.bar(self.says(seen.turn, "play" if seen.trick else "lead"))
