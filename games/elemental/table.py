"""The table of Elemental. Play goes clockwise; the hand lies sorted in one or two rows.

Arrows say how cards rank, and + and - are kept for points.
"""

from __future__ import annotations

from micropython import const

from games.elemental.rules import (
    DEATH,
    LIFE,
    NAMED,
    THROWN,
    positive,
    signed,
    suit_shown,
    with_sign,
)
from games.tricks.rules import CHOSEN, SUITS, suit_of
from games.tricks.table import PLATE_WIDTH, TrickTable
from pocket.core.rules import HIDDEN, NOBODY
from pocket.draw import colors, font
from pocket.draw.screen import CENTER, END, HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.elemental.rules import Game
    from pocket.core.rules import Event

# Frames of elemental/cards: the moves below NAMED, and then these.
_ARCH_FRAME = const(70)  # to lay over the card that the Arch stands for
_DIMMED = const(71)  # each card
_BACK = const(135)  # one for each look of the table

_UNKNOWN_SUIT = const(6)  # a frame of elemental/suits

# Frames of elemental/values.
_UP = const(0)
_ZERO = const(1)
_DOWN = const(2)
_THROWN = const(3)
_WINNING = const(4)  # added to _UP or _ZERO

_VALUE_WIDTH = const(7)
_SCORE_X = const(10)  # from a plate's corner
_SCORE_Y = const(11)
_SHELF_Y = const(75)
_SHELF_HEIGHT = const(43)
_ONE_ROW = const(9)  # the most cards that lie in a single row
_ROW_STEP = const(22)
_CARD_STEP = const(17)
_ROW_SPAN = const(142)  # from the first card of a crowded row to its last
_MIDDLE_X = const(72)
_OFFER_Y = const(81)
_OFFER_STEP = const(20)
_MEANING_X = const(5)
_MEANING_Y = const(105)
_MEANING_WIDTH = const(WIDTH - 2 * _MEANING_X)
_PRIZE_X = const(108)
_PRIZE_WIDTH = const(50)

_AFFINITY_REST = const(20)  # frames
_TURNING_POINTS = const(4)


def points_color(points: int) -> int:
    return colors.GREEN if points > 0 else colors.ORANGE if points else colors.MIST


class ElementalTable(TrickTable):
    key = "elemental"
    width = 16
    height = 21
    mark = _VALUE_WIDTH, height
    beat = 3
    rows: dict[int, int]  # on the result, the top of each seat's line

    def in_hand(self, seen: Game, index: int) -> tuple[int, int]:
        count = len(seen.hands[self.home])
        if count <= _ONE_ROW:
            y, step = _SHELF_Y + _ROW_STEP // 2, _CARD_STEP
        else:
            upper = count // 2
            if index < upper:
                count, y = upper, _SHELF_Y
            else:
                index, count, y = index - upper, count - upper, _SHELF_Y + _ROW_STEP
            step = _CARD_STEP if count <= _ONE_ROW else _ROW_SPAN // (count - 1)
        return _MIDDLE_X - (count - 1) * step // 2 + index * step, y

    def _draw_card(self, move: int, x: int, y: int) -> None:
        frame = _BACK + self.cloth if move == HIDDEN else move % NAMED
        self.screen.sprite("elemental/cards", frame, x, y)
        if NAMED <= move < HIDDEN:
            self.screen.sprite("elemental/cards", _ARCH_FRAME, x, y)

    def draw_hand(self, seen: Game, erase: bool = True) -> None:
        if erase:
            self.screen.fill(0, _SHELF_Y, WIDTH, _SHELF_HEIGHT, colors.NIGHT)
        playable = bytes(map(seen.card, seen.legal())) if seen.turn == seen.viewer else b""
        for index, card in enumerate(seen.hands[self.home]):
            frame = _BACK + self.cloth if card == HIDDEN else card
            frame += _DIMMED if playable and card not in playable else 0
            self.screen.sprite("elemental/cards", frame, *self.in_hand(seen, index))

    def point_at(self, seen: Game, index: int) -> None:
        self.point(*self.in_hand(seen, index))
        if seen.choosing():
            suit = suit_of(seen.hands[self.home][index])
            if suit < LIFE:
                text = f"{SUITS[suit]} +1, {SUITS[suit ^ 1]} -1"
            else:
                text = "you always score 0" if suit == DEATH else "Life +2, Death -2"
            self.screen.bar("Affinity: " + text, 0, colors.SAND)

    def cover_hand(self) -> None:
        self.screen.panel(0, _SHELF_Y, WIDTH, _SHELF_HEIGHT)

    def draw_offers(self, seen: Game, offers: bytes, chosen: int) -> None:
        """Over the hand: what a Paradox or the Arch may be, and what the chosen move would do."""
        for index, move in enumerate(offers):
            x = _MIDDLE_X + (2 * index + 1 - len(offers)) * _OFFER_STEP // 2
            self._draw_card(move, x, _OFFER_Y)
            if move == chosen:
                self.point(x, _OFFER_Y)
        suit = SUITS[suit_shown(chosen)]
        text = f"{suit} will be ▲ up, {SUITS[suit_shown(chosen) ^ 1]} ▼ down"
        if chosen >= NAMED:
            value = signed(chosen, positive(seen.trick + bytes((chosen,))))
            text = f"The Arch is {suit} {abs(value)}, {'▲ up' if value > 0 else '▼ down'}"
        self.screen.fill(_MEANING_X, _MEANING_Y, _MEANING_WIDTH, font.HEIGHT, colors.NIGHT)
        self.screen.text(text, _MEANING_X, _MEANING_Y, _MEANING_WIDTH, colors.WHITE, CENTER)

    def draw_cloth(self, seen: Game) -> None:
        self.screen.fill(0, _SHELF_Y, WIDTH, HEIGHT - _SHELF_Y, colors.NIGHT)  # below the picture
        for seat, card in enumerate(seen.affinities if seen.choosing() else b""):
            self._draw_card(card, *self.place(seat).card)

    def draw_score(self, seen: Game, seat: int) -> None:
        """The affinity, and one number: the points of the whole match so far."""
        screen, total = self.screen, self.totals[seat]
        x, y = self.place(seat).plate
        y += _SCORE_Y
        screen.fill(x, y, PLATE_WIDTH, font.HEIGHT, colors.INK)
        if not seen.choosing():
            total += seen.score(seat)
            suit = min(_UNKNOWN_SUIT, suit_of(seen.affinities[seat]))
            screen.sprite("elemental/suits", suit, x + 2, y)
        text = str(total) + (" pt" if abs(total) == 1 else " pts" if -10 < total < 100 else "")
        screen.text(text, x + _SCORE_X, y, PLATE_WIDTH - _SCORE_X - 1, colors.GOLD, END)

    def draw_title(self, seen: Game, trick: bytes) -> None:
        screen = self.screen
        if seen.choosing():
            screen.bar("Each lays down an affinity", 0, colors.SAND)
        elif not trick:
            screen.bar(f"Tricks left: {len(seen.hands[seen.leader])}", 0, colors.SAND)
        else:
            screen.picture("elemental/signs", positive(trick), 0)
            if seen.viewer != NOBODY:
                total = seen.prize(trick, seen.viewer)
                text = with_sign(total) + " to you"
                screen.text(text, _PRIZE_X, 1, _PRIZE_WIDTH, points_color(total), END)

    def draw_played(self, seen: Game, trick: bytes, place: int, seat: int) -> None:
        """The card, and a tab that says which way it ranks, crowned if it is winning."""
        self._draw_card(trick[place], *self.place(seat).card)
        value = signed(trick[place], positive(trick))
        frame = _THROWN if value == THROWN else _DOWN if value < 0 else _UP if value else _ZERO
        if place == seen.best(trick):
            frame += _WINNING
        self.screen.sprite("elemental/values", frame, *self.place(seat).mark)

    def draw_turn(self, seen: Game) -> None:
        if seen.choosing():
            self.screen.bar(self.about(seen.turn, "You choose", "{} chooses"))
        else:
            super().draw_turn(seen)

    def animate(self, before: Game, events: list[Event], after: Game) -> None:
        if (CHOSEN, before.turn) in events:
            self._show_affinity(before.turn, after)
        else:
            super().animate(before, events, after)

    def show_cleared(self, before: Game, after: Game) -> None:
        self.draw_title(after, b"")

    def _show_affinity(self, seat: int, after: Game) -> None:
        """An affinity is laid down, and after the last, all that may be seen are shown."""
        console, place = self.console, self.place(seat).card
        if seat == self.home:
            self.screen.bar("")
            self.draw_hand(after)
        self.draw_plate(after, seat)
        self.draw_title(after, b"")
        console.wait()
        self.slide(_BACK + self.cloth, self.held_by(seat), place)
        console.sound("place")
        for other, card in enumerate(after.affinities):
            self._draw_card(card, *self.place(other).card)
        console.wait()
        if after.choosing():
            self.show_turn(after)
            return
        closed = HIDDEN in list(after.affinities)
        self.screen.bar("They stay face down" if closed else "The affinities!", color=colors.GOLD)
        console.sound("confirm" if closed else "reveal")
        console.wait(_AFFINITY_REST)
        self.draw(after)

    def outcome(self, seen: Game) -> str:
        text = self.about(seen.leader, "You take the trick", "{} takes the trick")
        if seen.affinities[seen.leader] == HIDDEN:
            return text
        return f"{text}: {with_sign(seen.prize(seen.last, seen.leader))}"

    def coup(self, before: Game, events: list[Event], after: Game) -> int:
        """Taking a rich trick, or leading a costly one that another has to take."""
        if after.trick or before.choosing() or after.affinities[after.leader] == HIDDEN:
            return NOBODY
        prize = after.prize(after.last, after.leader)
        if prize <= -_TURNING_POINTS and after.last_leader != after.leader:
            return after.last_leader
        return after.leader if prize >= _TURNING_POINTS else NOBODY
