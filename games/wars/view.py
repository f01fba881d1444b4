"""The table of Wars. Play goes counterclockwise; the stock and the face-up card lie on the left."""

from __future__ import annotations

from micropython import const

from games.tricks.view import SUITS, TrickTable
from games.wars.rules import FAME, fame
from pocket import colors
from pocket.contract import HIDDEN
from pocket.screen import CENTER, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.wars.rules import Game
    from pocket.contract import Event, Rules

# Frames of wars/cards, after the forty faces.
_BACK = const(40)
_DOMINANT = const(41)  # this and the next are laid over a face
_WINNING = const(42)
_DRAWN = const(43)  # over the face-up card, once it has gone to a hand


class Table(TrickTable):
    seen: Game
    name = "wars"
    width = 24
    height = 32

    def friendly(self, seat: int) -> bool:
        return (seat - self.home) % self.seen.sides == 0

    def locate(self, index: int) -> tuple[int, int]:
        return 42 + 26 * index, 85

    def draw_card(self, card: int, x: int, y: int) -> None:
        self.screen.sprite("wars/cards", _BACK if card == HIDDEN else card, x, y)
        if card // 10 == self.seen.face_up // 10:
            self.screen.sprite("wars/cards", _DOMINANT, x, y)

    def draw_table(self) -> None:
        screen, seen = self.screen, self.seen
        suit = seen.face_up // 10
        screen.sprite("wars/banners", suit, 0, 0)
        self.draw_card(seen.face_up, 8, 71)
        self.draw_stock(len(seen.stock))
        sides, target = seen.sides, seen.options["target"]
        if not target:
            return
        screen.panel(112, 0, 48, 14 + 8 * sides, colors.BROWN)
        screen.text(
            f"Set to {target}" if target < 100 else f"To {target}", 114, 3, 44, colors.SAND, CENTER
        )
        names = ("You Rival", "You Right Left", "Us Them")[seen.players - 2].split()
        for row, name in enumerate(names):
            color = colors.ORANGE if row else colors.SKY
            total = self.totals[(self.home + row) % sides] if self.totals else 0
            screen.text(name, 115, 12 + 8 * row, 25, color)
            screen.text(str(total), 140, 12 + 8 * row, 17, colors.WHITE, RIGHT)

    def draw_stock(self, count: int) -> None:
        """The count includes the face-up card."""
        screen = self.screen
        if not count:
            screen.sprite("wars/cards", _DRAWN, 8, 71)
        screen.sprite("wars/stock", count > 0, 3, 96)
        screen.text(str(count), 13, 102, 14, colors.WHITE if count else colors.MIST, CENTER)

    def draw_score(self, seat: int, score: int, x: int, y: int) -> None:
        self.screen.text(f"★{score}", x, y, 26, colors.GOLD)
        self.screen.sprite("wars/held", len(self.seen.hands[seat]), x + 26, y)

    def draw_played(self, trick: bytes, place: int, seat: int, best: int) -> None:
        x, y = self.place(seat)[:2]
        self.draw_card(trick[place], x, y)
        if place == best:
            self.screen.sprite("wars/cards", _WINNING, x, y)

    def draw_hand(self) -> None:
        self.screen.erase(42, 85, 76, 32)
        for index, card in enumerate(self.seen.hands[self.home]):
            self.draw_card(card, *self.locate(index))

    def move_cursor(self, change: int) -> None:
        """The corners alone are lost on a gold frame, so an arrow points as well."""
        super().move_cursor(change)
        self.screen.erase(42, 75, 76, 9)
        self.screen.sprite("wars/pointer", 0, 49 + 26 * self.cursor, 75)

    def outcome(self) -> str:
        seen = self.seen
        text = f"{self.says(seen.leader, 'take')} {fame(seen.last) or 'no'} Fame"
        suit = seen.last[seen.best(seen.last)] // 10
        return text if suit == seen.last[0] // 10 else f"{SUITS[suit]}! {text}"

    def animate(self, before: Rules, events: list[Event]) -> None:
        screen, seen = self.screen, self.seen
        if before.turn == self.home:
            screen.erase(42, 75, 76, 9)  # the arrow
        self.show_play(before, events)
        if seen.trick:
            return
        count = len(seen.stock) + len(events) - 2
        for _, seat in events[2:]:
            count -= 1
            self.draw_stock(count)
            self.console.sound("deal")
            x, y = self.place(seat)[:2]
            if seat == self.home:
                x, y = self.locate(2)
            self.slide(_BACK if count else seen.face_up, 8, 85, x, y)
            if seat == self.home:
                self.draw_hand()
                screen.show()
        self.draw()

    def explain(self, seat: int) -> str:
        seen = self.seen
        values = [
            FAME[card]
            for other, pile in enumerate(seen.piles)
            if (other - seat) % seen.sides == 0
            for card in pile
        ]
        parts = [f"{values.count(value)}×{value}" for value in (11, 10, 4, 3, 2) if value in values]
        return f"{'+'.join(parts)}={sum(values)}" if parts else "No Fame taken"

    def verdict(self) -> str:
        seen = self.seen
        best, total, target = max(seen.scores()), max(seen.banked()), seen.options["target"]
        if not total:
            text = "The Fame is split evenly."
        elif target:
            text = f"{best} - {best - total} = {total} Fame is banked."
        else:
            text = f"{best} of the 120 Fame wins."
        return f"{text}¶The set goes to {target}." if target else text
