"""The table of Wars. Play goes counterclockwise, and the stock lies on the left.

The top line is the race for this deal. The set has a panel of its own.
"""

from __future__ import annotations

from micropython import const

from games.tricks.rules import RANKS, SUITS, suit_of
from games.tricks.table import FACE_WIDTH, TrickTable
from games.wars.rules import GOAL, HAND, fame
from pocket.console import ALL_LIGHTS
from pocket.core.rules import HIDDEN, NOBODY
from pocket.draw import colors, font
from pocket.draw.screen import CENTER, END, FOOTER, LINE, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.tricks.table import Point
    from games.wars.rules import Game
    from pocket.core.rules import Event

# Frames of wars/cards, after the forty faces. The first two are laid over a face.
_DOMINANT = const(40)
_DIMMED = const(41)
_BACK = const(42)  # one for each look of the table

# Frames of wars/marks.
_CROWN = const(0)
_ARROW = const(1)
_CHIP = const(2)

_MARK_WIDTH = const(9)
_CROWN_HEIGHT = const(7)
_HAND_X = const(42)
_HAND_Y = const(85)
_HAND_STEP = const(26)
_HAND_SPAN = const((HAND - 1) * _HAND_STEP)
_ARROW_X = const(49)
_ARROW_Y = const(75)
_FACE_UP_X = const(8)
_FACE_UP_Y = const(75)
_STOCK_X = const(3)
_STOCK_Y = const(96)
_CORNER_Y = const(75)
_CORNER_WIDTH = const(40)
_CORNER_HEIGHT = const(FOOTER - _CORNER_Y - 1)
_COUNT_X = const(13)
_COUNT_Y = const(102)
_COUNT_WIDTH = const(14)
_BANNER_Y = const(10)
_SET_X = const(110)
_SET_Y = const(10)
_SET_WIDTH = const(50)
_SET_HEAD = const(11)
_SET_ROW = const(8)
_SET_LINE = const(_SET_WIDTH - 6)
_FAME_Y = const(7)  # of three players: below the top of the face
_FAME_WIDTH = const(24)
_SCORE_WIDTH = const(18)  # the race: a score and a track on each side of the goal
_TRACK = const(49)
_GOAL_X = const(68)
_GOAL_WIDTH = const(24)

_TURNING_FAME = const(20)
_DEALING = const(3)  # frames for a card
_DOMINANT_REST = const(15)
_GLOWS = (colors.RED, colors.BLUE, colors.WHITE, colors.BROWN)  # by element


class WarsTable(TrickTable):
    key = "wars"
    width = 24
    height = 32
    mark = _MARK_WIDTH, _CROWN_HEIGHT
    beat = 1  # a card's own flight is pause enough

    def in_hand(self, seen: Game, index: int) -> Point:
        return _HAND_X + _HAND_STEP * index, _HAND_Y

    def _draw_card(self, seen: Game, card: int, x: int, y: int) -> None:
        self.screen.sprite("wars/cards", _BACK + self.cloth if card == HIDDEN else card, x, y)
        if suit_of(card) == seen.dominant:
            self.screen.sprite("wars/cards", _DOMINANT, x, y)

    def draw_cloth(self, seen: Game) -> None:
        if seen.sides == 3:
            self.screen.bar("The most Fame wins the deal", 0, colors.SAND)
        if seen.face_up != HIDDEN:
            self.screen.sprite("wars/banners", seen.dominant, 0, _BANNER_Y)
        self.screen.sprite("wars/marks", _CHIP, *self.place(seen.players - 1).chip[0])
        self._draw_corner(seen)
        if seen.options["target"]:
            self._draw_set(seen)

    def _draw_corner(self, seen: Game) -> None:
        """The stock, or in its place the hand that the partner shows."""
        screen, partner = self.screen, seen.shown_to(seen.viewer)
        if partner == NOBODY:
            self._draw_card(seen, seen.face_up, _FACE_UP_X, _FACE_UP_Y)
            self._draw_stock(len(seen.stock))
            return
        screen.fill(0, _CORNER_Y, _CORNER_WIDTH, _CORNER_HEIGHT, colors.INK)
        screen.text("Partner", 0, _CORNER_Y + 2, _CORNER_WIDTH, colors.SKY, CENTER)
        for row, card in enumerate(seen.hands[partner], 1):
            suit, rank = divmod(card, RANKS)
            color = colors.GOLD if suit == seen.dominant else colors.WHITE
            y = _CORNER_Y + 2 + row * LINE
            screen.text(SUITS[suit], 1, y, _CORNER_WIDTH, color)
            screen.text(str(rank + 1), 0, y, _CORNER_WIDTH - 1, color, END)

    def _draw_set(self, seen: Game) -> None:
        screen, height = self.screen, _SET_HEAD + _SET_ROW * seen.sides + 1
        screen.fill(_SET_X, _SET_Y, _SET_WIDTH, height, colors.BROWN)
        screen.fill(_SET_X + 1, _SET_Y + 1, _SET_WIDTH - 2, height - 2, colors.INK)
        title = f"Set to {seen.options['target']}"
        screen.text(title, _SET_X + 1, _SET_Y + 2, _SET_WIDTH - 2, colors.SAND, CENTER)
        x = _SET_X + 3
        for row in range(seen.sides):
            seat, y = (self.home + row) % seen.sides, _SET_Y + _SET_HEAD + _SET_ROW * row
            total = self.totals[seat] + (seen.banked()[seat] if seen.turn == NOBODY else 0)
            room = _SET_LINE - 2 - screen.text(str(total), x, y, _SET_LINE, colors.WHITE, END)
            name = self._side(seen, seat)
            while screen.font.measure(name) > room:
                name = name[:-2].rstrip() + "."
            screen.text(name, x, y, room, colors.ORANGE if row else colors.SKY)

    def _side(self, seen: Game, seat: int) -> str:
        if seen.players == seen.sides:
            return self.names[seat]
        return "Us" if self.is_friend(seen, seat) else "Them"

    def _draw_stock(self, count: int) -> None:
        """The count includes the face-up card, whose shade stays once it has been drawn."""
        screen, color = self.screen, colors.WHITE if count else colors.MIST
        if not count:
            screen.sprite("wars/cards", _DIMMED, _FACE_UP_X, _FACE_UP_Y)
        screen.sprite("wars/stock", 1 + self.cloth if count else 0, _STOCK_X, _STOCK_Y)
        screen.text(str(count), _COUNT_X, _COUNT_Y, _COUNT_WIDTH, color, CENTER)

    def draw_score(self, seen: Game, seat: int) -> None:
        """Two sides race from the edges to the goal. Three have their Fame beside their faces."""
        screen, scores = self.screen, seen.scores()
        if seen.sides == 3:
            x, y = self.place(seat).face
            x, y = x + FACE_WIDTH, y + _FAME_Y
            screen.fill(x, y, _FAME_WIDTH, font.HEIGHT + 1, colors.INK)
            screen.text(f"★{scores[seat]}"[-3:], x, y + 2, _FAME_WIDTH, colors.GOLD, CENTER)
            return
        friend, run = self.is_friend(seen, seat), min(scores[seat], GOAL) * _TRACK // GOAL
        x = _GOAL_X - _TRACK if friend else _GOAL_X + _GOAL_WIDTH
        screen.fill(x, 0, _TRACK, font.HEIGHT, colors.SLATE)
        color = colors.BLUE if friend else colors.RED
        screen.fill(x if friend else x + _TRACK - run, 0, run, font.HEIGHT, color)
        screen.text(self._side(seen, seat), x, 1, _TRACK, align=CENTER)
        x = 0 if friend else WIDTH - _SCORE_WIDTH
        screen.fill(x, 0, _SCORE_WIDTH, font.HEIGHT, colors.INK)
        screen.text(str(scores[seat]), x, 1, _SCORE_WIDTH, colors.GOLD, CENTER)

    def draw_played(self, seen: Game, trick: bytes, place: int, seat: int) -> None:
        x, y = self.place(seat).mark
        self.screen.erase(x, y, *self.mark)
        self._draw_card(seen, trick[place], *self.place(seat).card)
        if place == seen.best(trick):
            self.screen.sprite("wars/marks", _CROWN, x, y)

    def draw_hand(self, seen: Game, erase: bool = True) -> None:
        if erase:
            self.screen.erase(_HAND_X, _HAND_Y, _HAND_SPAN + self.width, self.height)
        for index, card in enumerate(seen.hands[self.home]):
            self._draw_card(seen, card, *self.in_hand(seen, index))

    def point_at(self, seen: Game, index: int) -> None:
        """The corners alone are lost on a gold frame, so an arrow points as well."""
        self.point(*self.in_hand(seen, index))
        self._erase_arrow()
        self.screen.sprite("wars/marks", _ARROW, _ARROW_X + _HAND_STEP * index, _ARROW_Y)

    def _erase_arrow(self) -> None:
        self.screen.erase(_ARROW_X, _ARROW_Y, _HAND_SPAN + _MARK_WIDTH, _MARK_WIDTH)

    def show_last_trick(self, seen: Game) -> None:
        self._erase_arrow()
        super().show_last_trick(seen)

    def conceal(self, seen: Game) -> None:
        if seen.options["open"] and not seen.stock:  # the partner's hand must go too
            self.screen.erase(0, _CORNER_Y, _CORNER_WIDTH, _CORNER_HEIGHT)
            self._draw_corner(seen)
        self._erase_arrow()
        super().conceal(seen)

    def show_deal(self, seen: Game) -> None:
        """The last seat deals three each, one at a time, and turns up the next."""
        console, dealer, bare = self.console, seen.players - 1, seen.seen(seen.viewer)
        bare.hands, bare.face_up, bare.turn = [b""] * seen.players, HIDDEN, dealer
        self.draw(bare)
        self.screen.bar(self.about(dealer, "You deal", "{} deals"))
        console.wait()
        for count in range(HAND * seen.players):
            console.sound("tick", count)
            self._give(seen, count % seen.players, count // seen.players, self.held_by(dealer))
        self.draw_plate(seen, dealer)
        self.draw_cloth(seen)
        self.screen.bar(SUITS[seen.dominant] + " is dominant!", color=colors.GOLD)
        console.sound(SUITS[seen.dominant].lower())
        console.glow(_GLOWS[seen.dominant], ALL_LIGHTS)
        console.wait(_DOMINANT_REST)
        self.show_turn(seen)

    def animate(self, before: Game, events: list[Event], after: Game) -> None:
        if before.turn == self.home:
            self._erase_arrow()
        super().animate(before, events, after)
        if after.shown_to(after.viewer) != NOBODY:
            self._draw_corner(after)

    def show_cleared(self, before: Game, after: Game) -> None:
        """All draw, but only the nearest seat's card and the face-up one are worth watching."""
        for place in range(after.players if before.stock else 0):
            seat, left = (after.leader + place) % after.players, len(before.stock) - 1 - place
            self._draw_stock(left)
            self.console.sound("deal")
            self.console.wait()
            if seat == self.home or not left:
                self._give(after, seat, HAND - 1, (_FACE_UP_X, _HAND_Y), not left)

    def _give(self, seen: Game, seat: int, index: int, start: Point, face_up: bool = False) -> None:
        end = self.in_hand(seen, index) if seat == self.home else self.place(seat).card
        self.slide(seen.face_up if face_up else _BACK + self.cloth, start, end, _DEALING)
        if seat == self.home:
            self._draw_card(seen, seen.hands[seat][index], *end)

    def outcome(self, seen: Game) -> str:
        total = fame(seen.last) or "no"
        text = self.about(seen.leader, f"You take {total} Fame", f"{{}} takes {total} Fame")
        suit = suit_of(seen.last[seen.best(seen.last)])
        return text if suit == suit_of(seen.last[0]) else f"{SUITS[suit]}! {text}"

    def coup(self, before: Game, events: list[Event], after: Game) -> int:
        """A very rich trick, or one that wins the deal from behind."""
        if after.trick:
            return NOBODY
        seat, scores = after.leader, before.scores()
        overtakes = scores[seat] < max(scores) < GOAL <= after.scores()[seat]
        return seat if overtakes or fame(after.last) > _TURNING_FAME else NOBODY
