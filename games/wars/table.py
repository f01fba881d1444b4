"""The table of Wars. Play goes counterclockwise, and the stock lies on the left."""

from __future__ import annotations

from micropython import const

from games.tricks.rules import DRAWN, SUITS, suit_of
from games.tricks.table import CARD, MARK, TrickTable
from games.wars.rules import FAME, fame
from pocket.core.rules import HIDDEN, NOBODY
from pocket.draw import colors
from pocket.draw.screen import CENTER, END

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.wars.rules import Game
    from pocket.core.rules import Event

# Frames of wars/cards, after the forty faces. The last two are laid over a face.
_BACK = const(40)
_DOMINANT = const(41)
_DIMMED = const(42)

# Frames of wars/marks.
_CROWN = const(0)
_ARROW = const(1)

_MARK_WIDTH = const(9)
_HAND_X = const(42)
_HAND_Y = const(85)
_HAND_STEP = const(26)
_ARROW_X = const(49)
_ARROW_Y = const(75)
_FACE_UP_X = const(8)
_FACE_UP_Y = const(75)
_STOCK_X = const(3)
_STOCK_Y = const(96)
_HALF_BANNER = const(20)
_SET_X = const(112)
_SET_ROW = const(8)
_HELD_X = const(26)  # on a plate


class WarsTable(TrickTable):
    key = "wars"
    width = 24
    height = 32
    mark = _MARK_WIDTH, 7
    teams = True

    def in_hand(self, seen: Game, index: int) -> tuple[int, int]:
        return _HAND_X + _HAND_STEP * index, _HAND_Y

    def _draw_card(self, seen: Game, card: int, x: int, y: int) -> None:
        self.screen.sprite("wars/cards", _BACK if card == HIDDEN else card, x, y)
        if suit_of(card) == seen.dominant:
            self.screen.sprite("wars/cards", _DOMINANT, x, y)

    def draw_cloth(self, seen: Game) -> None:
        for half in range(2):  # as the heap has few large holes
            self.screen.sprite("wars/banners", seen.dominant * 2 + half, 0, _HALF_BANNER * half)
        self._draw_card(seen, seen.face_up, _FACE_UP_X, _FACE_UP_Y)
        self._draw_stock(len(seen.stock))
        if seen.options["target"]:
            self._draw_set(seen)

    def _draw_set(self, seen: Game) -> None:
        screen = self.screen
        screen.panel(_SET_X, 0, 48, 14 + _SET_ROW * seen.sides, colors.BROWN)
        screen.text(f"Goal {seen.options['target']}", _SET_X + 2, 3, 44, colors.SAND, CENTER)
        names = ("Near Rival", "Near Right Left", "Us Them")[seen.players - 2].split()
        for row, name in enumerate(names):
            seat, y = (self.home + row) % seen.sides, 12 + _SET_ROW * row
            if seen.players < 4 and len(self.names[seat]) < 4:  # a computer's name is too long
                name = self.names[seat]
            total = self.totals[seat] + (seen.banked()[seat] if seen.turn == NOBODY else 0)
            screen.text(name, _SET_X + 3, y, 25, colors.ORANGE if row else colors.SKY)
            screen.text(str(total), _SET_X + 28, y, 17, colors.WHITE, END)

    def _draw_stock(self, count: int) -> None:
        """The count includes the face-up card, whose shade stays once it has been drawn."""
        screen, color = self.screen, colors.WHITE if count else colors.MIST
        if not count:
            screen.sprite("wars/cards", _DIMMED, _FACE_UP_X, _FACE_UP_Y)
        screen.sprite("wars/stock", count > 0, _STOCK_X, _STOCK_Y)
        screen.text(str(count), _STOCK_X + 10, _STOCK_Y + 6, 14, color, CENTER)

    def draw_score(self, seen: Game, seat: int, x: int, y: int) -> None:
        self.screen.text(f"★{fame(seen.taken(seat))}", x, y, _HELD_X, colors.GOLD)
        self.screen.sprite("wars/held", len(seen.hands[seat]), x + _HELD_X, y)

    def draw_played(self, seen: Game, trick: bytes, place: int, seat: int) -> None:
        x, y = self.where(MARK, seat)
        self.screen.erase(x, y, *self.mark)
        self._draw_card(seen, trick[place], *self.where(CARD, seat))
        if place == seen.best(trick):
            self.screen.sprite("wars/marks", _CROWN, x, y)

    def draw_hand(self, seen: Game) -> None:
        self.screen.erase(_HAND_X, _HAND_Y, 2 * _HAND_STEP + self.width, self.height)
        for index, card in enumerate(seen.hands[self.home]):
            self._draw_card(seen, card, *self.in_hand(seen, index))

    def point_at(self, seen: Game, index: int) -> None:
        """The corners alone are lost on a gold frame, so an arrow points as well."""
        self.point(*self.in_hand(seen, index))
        self._erase_arrow()
        self.screen.sprite("wars/marks", _ARROW, _ARROW_X + _HAND_STEP * index, _ARROW_Y)

    def _erase_arrow(self) -> None:
        self.screen.erase(_ARROW_X, _ARROW_Y, 2 * _HAND_STEP + _MARK_WIDTH, _MARK_WIDTH)

    def show_last_trick(self, seen: Game) -> None:
        self._erase_arrow()
        super().show_last_trick(seen)

    def animate(self, before: Game, events: list[Event], after: Game) -> None:
        _, player, move = events[0]
        if player == self.home:
            self._erase_arrow()
        self.show_play(before, move)
        if not after.trick:
            self.show_taking(after)
            for place in range(after.players):
                seat = (after.leader + place) % after.players
                if (DRAWN, seat) in events:
                    self._show_drawing(after, seat, len(before.stock) - 1 - place)
                self.draw_plate(after, seat)
                self.console.wait()
        self.show_turn(after)

    def _show_drawing(self, after: Game, seat: int, left: int) -> None:
        self._draw_stock(left)
        self.console.sound("deal")
        self.console.wait()
        end = self.in_hand(after, 2) if seat == self.home else self.where(CARD, seat)
        self.slide(_BACK if left else after.face_up, (_FACE_UP_X, _HAND_Y), end)
        if seat == self.home:
            self.draw_hand(after)

    def outcome(self, seen: Game) -> str:
        text = self.says(seen.leader, "take") + f" {fame(seen.last) or 'no'} Fame"
        suit = suit_of(seen.last[seen.best(seen.last)])
        return text if suit == suit_of(seen.last[0]) else f"{SUITS[suit]}! {text}"

    def explain(self, seen: Game, seat: int) -> str:
        values = [FAME[card] for card in seen.taken(seat)]
        parts = [f"{values.count(value)}×{value}" for value in (11, 10, 4, 3, 2) if value in values]
        return " + ".join(parts) or "No Fame taken"

    def verdict(self, seen: Game) -> str:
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
