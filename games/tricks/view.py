"""A table with seats round it, tricks in the middle and the nearest seat's hand in front."""

from __future__ import annotations

from games.tricks.rules import without
from pocket import colors
from pocket.assets import entry
from pocket.buttons import A, B, step
from pocket.contract import NOBODY
from pocket.screen import CENTER
from pocket.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.tricks.rules import TrickGame
    from pocket.console import Console
    from pocket.contract import Event

SUITS = ("Fire", "Water", "Air", "Earth", "Life", "Death")


class TrickTable(View):
    """A game gives its folder's `name` and its cards' size, and draws its own parts."""

    seen: TrickGame
    name: str
    width: int
    height: int

    def __init__(self, console: Console, names: list[str], first: int, home: int) -> None:
        super().__init__(console, names, first, home)
        self.places = [
            bytes([int(word) for word in line.split()])
            for line in entry(self.name + "/seats", len(names))
        ]
        self.cursor = 0  # a place in the hand
        self.looking = False  # at the last trick

    def draw_table(self) -> None:
        """What belongs to no seat and no trick."""
        raise NotImplementedError

    def draw_score(self, seat: int, score: int, x: int, y: int) -> None:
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
        """The x and y of a seat's played card, then of its plate."""
        return self.places[(seat - self.home) % len(self.names)]

    def friendly(self, seat: int) -> bool:
        return seat == self.home

    def says(self, seat: int, verb: str) -> str:
        name = self.names[seat]
        return f"{name} {verb}" if name == "You" else f"{name} {verb}s"

    def draw(self) -> None:
        seen = self.seen
        self.screen.clear(self.name + "/table")
        self.draw_table()
        for seat, score in enumerate(seen.scores()):
            self.draw_seat(seat, score)
        self.draw_hand()
        if self.looking or seen.turn == NOBODY:
            self.draw_trick(seen.last, seen.last_leader)
            self.screen.bar("Last trick: " + self.says(seen.leader, "win"), color=colors.GOLD)
        else:
            self.draw_trick(seen.trick, seen.leader)
            self.draw_turn()

    def draw_seat(self, seat: int, score: int) -> None:
        x, y = self.place(seat)[2:]
        active = seat == self.seen.turn
        self.screen.sprite("tricks/plates", 2 * active + self.friendly(seat), x, y)
        color = colors.GOLD if active else colors.WHITE
        self.screen.text(self.names[seat], x + 1, y + 2, 40, color, CENTER)
        self.draw_score(seat, score, x + 2, y + 10)

    def draw_trick(self, trick: bytes, leader: int) -> None:
        best = self.seen.best(trick) if trick else 0
        for place in range(len(trick)):
            self.draw_played(trick, place, (leader + place) % len(self.names), best)

    def draw_turn(self) -> None:
        self.screen.bar(self.says(self.seen.turn, "play" if self.seen.trick else "lead"))

    def slide(self, index: int, x: int, y: int, to_x: int, to_y: int) -> None:
        """Glide a frame of the cards sheet to a bare part of the table."""
        screen = self.screen
        screen.sprite(self.name + "/cards", index, to_x, to_y)
        screen.lift(to_x, to_y, self.width, self.height)
        screen.erase(to_x, to_y, self.width, self.height)
        screen.floater.x, screen.floater.y = x, y
        self.console.glide(to_x, to_y)

    def show_play(self, before: TrickGame, events: list[Event]) -> None:
        """Bring a card to the table, and a finished trick to its winner.

        Meanwhile `before`, which is ours to spoil, stands for the table as it looks.
        """
        console, screen, seen = self.console, self.screen, self.seen
        _, seat, move = events[0]
        self.seen = before
        before.turn = NOBODY
        to_x, to_y, x, y = self.place(seat)
        hand = before.hands[seat]
        if seat == before.viewer:
            x, y = self.locate(list(hand).index(before.card(move)))
            before.hands[seat] = without(hand, before.card(move))
        else:
            x, y = x + 9, min(y, 86)
            before.hands[seat] = hand[1:]
        scores = before.scores()
        self.draw_seat(seat, scores[seat])
        console.wait()
        if seat == self.home:
            self.draw_hand()
            screen.bar("")
            console.wait()
        self.slide(move, x, y, to_x, to_y)
        console.sound("place" if before.card(move) == move else "special")
        before.trick += bytes((move,))
        self.draw_trick(before.trick, before.leader)
        console.wait()
        self.seen = seen
        if seen.trick:
            self.draw_seat(seen.turn, scores[seen.turn])
            console.wait()
            if seen.turn == seen.viewer:
                self.draw_hand()
            self.draw_turn()
            return
        screen.bar(self.outcome(), color=colors.GOLD)
        console.sound("gain" if self.friendly(seen.leader) else "take")
        x, y = self.place(seen.leader)[:2]
        screen.show()
        screen.cursor(x, y, self.width, self.height)
        console.wait(36)
        screen.cursor()
        for place in range(1, len(scores) + 1):  # the winning card goes last
            x, y, to_x, to_y = self.place((seen.leader + place) % len(scores))
            screen.lift(x, y, self.width, self.height)
            screen.floater.hidden = place < len(scores)
            self.clear_place(x, y, to_x)
            console.wait(2)
        console.glide(to_x + 9, min(to_y, 86))

    def clear_place(self, x: int, y: int, to_x: int) -> None:
        self.screen.erase(x, y, self.width, self.height)

    def begin(self) -> None:
        if self.looking:
            self.looking = False
            self.draw()
        hand = self.seen.hands[self.home]
        self.cursor = min(self.cursor, len(hand) - 1) + 1
        self.screen.bar(f"Ⓐ Play   {'Ⓑ Last trick   ' if self.seen.last else ''}Select Hint")
        self.move_cursor(-1)

    def moves(self) -> list[int]:
        """The legal moves of the card under the cursor."""
        card = self.seen.hands[self.home][self.cursor]
        return [move for move in self.legal if self.seen.card(move) == card]

    def move_cursor(self, change: int) -> None:
        """Go some places along the hand, and on to the next card that may be played."""
        hand = self.seen.hands[self.home]
        cards = [self.seen.card(move) for move in self.legal]
        self.cursor = (self.cursor + change) % len(hand)
        while hand[self.cursor] not in cards:
            self.cursor = (self.cursor + (1 if change > 0 else -1)) % len(hand)
        x, y = self.locate(self.cursor)
        self.screen.cursor(x, y, self.width, self.height)

    def press(self, key: int) -> int | None:
        if self.looking:
            self.console.sound("back")
            self.begin()
        elif key == A:
            return self.moves()[0]
        elif key == B:
            self.console.sound("flip" if self.seen.last else "refuse")
            if self.seen.last:
                self.looking = True
                self.draw()
                text = self.says(self.seen.leader, "win")
                self.screen.bar(f"Last trick: {text}   Ⓑ Back", color=colors.GOLD)
        elif change := step(key)[0]:
            self.console.sound("move")
            self.move_cursor(change)
        return None

    def point_at(self, move: int) -> None:
        self.cursor = list(self.seen.hands[self.home]).index(self.seen.card(move))
        self.move_cursor(0)
