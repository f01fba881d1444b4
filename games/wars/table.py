"""Draws the table of Wars. Play goes counterclockwise, and the stock lies on the left."""

from __future__ import annotations

from micropython import const

from games.tricks.view import TrickView
from pocket import colors
from pocket.contract import HIDDEN, NOBODY
from pocket.screen import CENTER, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.wars.rules import Game

# Frames of wars/cards, after the forty faces. The last two are laid over a face.
BACK = const(40)
_DOMINANT = const(41)
_DIMMED = const(42)


class Scene(TrickView):
    seen: Game
    name = "wars"
    width = 24
    height = 32

    def friendly(self, seat: int) -> bool:
        return (seat - self.home) % self.seen.sides == 0

    def locate(self, index: int) -> tuple[int, int]:
        return 42 + 26 * index, 85

    def draw_card(self, card: int, x: int, y: int) -> None:
        self.screen.sprite("wars/cards", BACK if card == HIDDEN else card, x, y)
        if card // 10 == self.seen.face_up // 10:
            self.screen.sprite("wars/cards", _DOMINANT, x, y)

    def draw_table(self) -> None:
        screen, seen = self.screen, self.seen
        for row in range(2):  # in halves, as the heap has few large holes
            screen.sprite("wars/banners", seen.face_up // 10 * 2 + row, 0, 20 * row)
        self.draw_card(seen.face_up, 8, 75)
        self.draw_stock(len(seen.stock))
        sides, target = seen.sides, seen.options["target"]
        if not target:
            return
        screen.panel(112, 0, 48, 14 + 8 * sides, colors.BROWN)
        screen.text(f"Goal {target}", 114, 3, 44, colors.SAND, CENTER)
        names = ("Near Rival", "Near Right Left", "Us Them")[seen.players - 2].split()
        for row, name in enumerate(names):
            seat = (self.home + row) % sides
            if seen.players < 4 and len(self.names[seat]) < 4:  # a computer's name is too long
                name = self.names[seat]
            total = self.totals[seat] + (seen.banked()[seat] if seen.turn == NOBODY else 0)
            screen.text(name, 115, 12 + 8 * row, 25, colors.ORANGE if row else colors.SKY)
            screen.text(str(total), 140, 12 + 8 * row, 17, colors.WHITE, RIGHT)

    def draw_stock(self, count: int) -> None:
        """The count includes the face-up card, whose shade stays once it has been drawn."""
        screen = self.screen
        if not count:
            screen.sprite("wars/cards", _DIMMED, 8, 75)
        screen.sprite("wars/stock", count > 0, 3, 96)
        screen.text(str(count), 13, 102, 14, colors.WHITE if count else colors.MIST, CENTER)

    def draw_score(self, seat: int, x: int, y: int) -> None:
        self.screen.text(f"★{self.seen.score(seat)}", x, y, 26, colors.GOLD)
        self.screen.sprite("wars/held", len(self.seen.hands[seat]), x + 26, y)

    def draw_played(self, trick: bytes, place: int, seat: int, best: int) -> None:
        x, y, _, _, to_x, to_y = self.place(seat)
        self.screen.erase(to_x, to_y, 9, 7)
        self.draw_card(trick[place], x, y)
        if place == best:
            self.screen.sprite("wars/marks", 0, to_x, to_y)

    def erase_played(self, seat: int) -> None:
        super().erase_played(seat)
        x, y = self.place(seat)[4:]
        self.screen.erase(x, y, 9, 7)

    def draw_hand(self) -> None:
        self.screen.erase(42, 85, 76, 32)
        for index, card in enumerate(self.seen.hands[self.home]):
            self.draw_card(card, 42 + 26 * index, 85)

    def erase_pointer(self) -> None:
        self.screen.erase(49, 75, 61, 9)

    def move_cursor(self, change: int) -> None:
        """The corners alone are lost on a gold frame, so an arrow points as well."""
        super().move_cursor(change)
        self.erase_pointer()
        self.screen.sprite("wars/marks", 1, 49 + 26 * self.cursor, 75)

    def look(self, last: bool) -> None:
        self.erase_pointer()
        super().look(last)
