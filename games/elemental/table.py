"""The table of Elemental. Play goes clockwise; the hand lies sorted in one or two rows."""

from __future__ import annotations

from micropython import const

from games.elemental.rules import DEATH, LIFE, NAMED, THROWN, positive, signed, suit_shown
from games.tricks.rules import CHOSEN, RANKS, SUITS, suit_of
from games.tricks.table import CARD, MARK, TrickTable
from pocket.core.rules import HIDDEN, NOBODY
from pocket.draw import colors
from pocket.draw.screen import CENTER, END

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.elemental.rules import Game
    from pocket.core.rules import Event

# Frames of elemental/cards: the moves, each card dimmed, and the back.
_DIMMED = const(130)
_BACK = const(194)

_UNKNOWN_SUIT = const(6)  # a frame of elemental/suits

# Frames of elemental/values.
_WINNING = const(0)
_THROWN = const(1)
_NEGATIVE = const(2)
_BEATEN = const(3)

_VALUE_WIDTH = const(20)
_CROWN_HEIGHT = const(9)
_SHELF_Y = const(75)
_SHELF_HEIGHT = const(43)
_ONE_ROW = const(9)  # the most cards that lie in a single row
_ROW_STEP = const(22)
_CARD_STEP = const(17)
_ROW_SPAN = const(142)  # from the first card of a crowded row to its last
_MIDDLE_X = const(72)
_OFFER_Y = const(81)
_OFFER_STEP = const(20)
_MEANING_Y = const(105)
_PRIZE_X = const(108)
_EXPLAIN_WIDTH = const(151)


def _with_sign(value: int) -> str:
    return f"+{value}" if value > 0 else str(value)


class ElementalTable(TrickTable):
    key = "elemental"
    width = 16
    height = 21
    mark = _VALUE_WIDTH, height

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

    def _draw_card(self, frame: int, x: int, y: int) -> None:
        self.screen.sprite("elemental/cards", _BACK if frame == HIDDEN else frame, x, y)

    def draw_hand(self, seen: Game) -> None:
        self.screen.fill(0, _SHELF_Y, 160, _SHELF_HEIGHT, colors.NIGHT)
        playable = bytes(map(seen.card, seen.legal())) if seen.turn == seen.viewer else b""
        for index, card in enumerate(seen.hands[self.home]):
            dimmed = playable and card not in playable
            self._draw_card(card + _DIMMED if dimmed else card, *self.in_hand(seen, index))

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
        self.screen.panel(0, _SHELF_Y, 160, _SHELF_HEIGHT)

    def draw_offers(self, seen: Game, offers: bytes, chosen: int) -> None:
        """Over the hand: what a Paradox or the Arch may be, and what the chosen move would do."""
        for index, move in enumerate(offers):
            x = _MIDDLE_X + (2 * index + 1 - len(offers)) * _OFFER_STEP // 2
            self._draw_card(move, x, _OFFER_Y)
            if move == chosen:
                self.point(x, _OFFER_Y)
        suit = SUITS[suit_shown(chosen)]
        text = suit + " will be positive"
        if chosen >= NAMED:
            value = signed(chosen, positive(seen.trick + bytes((chosen,))))
            text = f"The Arch is {suit} {chosen % RANKS + 1}: {_with_sign(value)}"
        self.screen.fill(5, _MEANING_Y, 150, 9, colors.NIGHT)
        self.screen.text(text, 5, _MEANING_Y, 150, colors.WHITE, CENTER)

    def draw_cloth(self, seen: Game) -> None:
        if seen.choosing():
            self._draw_affinities(seen)

    def _draw_affinities(self, seen: Game) -> None:
        for seat, card in enumerate(seen.affinities):
            self._draw_card(card, *self.where(CARD, seat))

    def draw_score(self, seen: Game, seat: int, x: int, y: int) -> None:
        screen, score = self.screen, 0
        if not seen.choosing():
            score = seen.score(seat)
            suit = min(_UNKNOWN_SUIT, suit_of(seen.affinities[seat]))
            screen.sprite("elemental/suits", suit, x, y)
            screen.text(str(score), x + 8, y, 17, colors.GOLD)
        if any(self.totals):
            total = self.totals[seat] + score
            text = f"({total})" if len(f"{score}{total}") < 4 else str(total)  # as room allows
            screen.text(text, x + 14, y, 24, colors.MIST, END)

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
                color = colors.GREEN if total > 0 else colors.ORANGE if total else colors.MIST
                screen.text(_with_sign(total) + " to you", _PRIZE_X, 1, 50, color, END)

    def draw_played(self, seen: Game, trick: bytes, place: int, seat: int) -> None:
        """The card, and beside it its signed value, crowned if it is winning."""
        x, y = self.where(MARK, seat)
        self._draw_card(trick[place], *self.where(CARD, seat))
        value = signed(trick[place], positive(trick))
        frame, color = _WINNING, colors.INK
        if place != seen.best(trick):
            frame = _THROWN if value == THROWN else _NEGATIVE if value < 0 else _BEATEN
            color = colors.WHITE
            self.screen.erase(x, y, _VALUE_WIDTH, _CROWN_HEIGHT)
        self.screen.sprite("elemental/values", frame, x, y)
        if value != THROWN:
            self.screen.text(_with_sign(value), x + 1, y + 10, _VALUE_WIDTH - 2, color, CENTER)

    def draw_turn(self, seen: Game) -> None:
        if seen.choosing():
            self.screen.bar(self.says(seen.turn, "choose"))
        else:
            super().draw_turn(seen)

    def prompt(self, seen: Game) -> None:
        if seen.choosing():
            self.screen.bar("Ⓐ Make it my affinity   Select Hint")
            self.screen.show()
        else:
            super().prompt(seen)

    def animate(self, before: Game, events: list[Event], after: Game) -> None:
        if (CHOSEN, before.turn) in events:
            self._show_affinity(before.turn, after)
            return
        _, _, move = events[0]
        self.show_play(before, move)
        if not after.trick:
            self.show_taking(after)
            self.draw_title(after, b"")
            self.console.wait()
        self.show_turn(after)

    def _show_affinity(self, seat: int, after: Game) -> None:
        """An affinity is laid down, and after the last, all are turned over."""
        console, place = self.console, self.where(CARD, seat)
        if seat == self.home:
            self.screen.bar("")
            self.draw_hand(after)
            console.wait()
        self.slide(_BACK, self.held_by(seat), place)
        console.sound("place")
        self._draw_card(_BACK, *place)
        if after.choosing():
            self.draw_plate(after, seat)
            self._draw_affinities(after)
            self.draw_title(after, b"")
            console.wait()
            self.show_turn(after)
            return
        console.wait(10)
        self._draw_affinities(after)
        console.wait()
        closed = after.options["closed"]
        self.screen.bar("They stay face down" if closed else "The affinities!", color=colors.GOLD)
        console.sound("confirm" if closed else "flip")
        console.wait(20 if closed else 50)
        self.draw(after)

    def outcome(self, seen: Game) -> str:
        text = self.says(seen.leader, "take") + " the trick"
        if seen.affinities[seen.leader] == HIDDEN:
            return text
        return f"{text}: {_with_sign(seen.prize(seen.last, seen.leader))}"

    def explain(self, seen: Game, seat: int) -> str:
        suit = suit_of(seen.affinities[seat])
        count = ([suit] + [suit_of(card) for card in seen.piles[seat]]).count
        text = f"{count(LIFE)} Life - {count(DEATH)} Death"
        if suit >= LIFE:
            text = f"({text}) × {'0 for Death' if suit == DEATH else '2 for Life'}"
        else:
            text += f" + {count(suit)} {SUITS[suit]} - {count(suit ^ 1)} {SUITS[suit ^ 1]}"
        for gap in (" - ", " + ", " "):  # spaces go until it fits
            if self.screen.font.measure(text) > _EXPLAIN_WIDTH:
                text = text.replace(gap, gap.strip())
        return text

    def verdict(self, seen: Game) -> str:
        deals = seen.options["deals"] or seen.players
        return f"Highest total of {deals} deals wins." if deals > 1 else "The highest score wins."
