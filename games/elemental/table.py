"""Draws the table of Elemental. Play goes clockwise; the hand lies sorted in one or two rows."""

from __future__ import annotations

from micropython import const

from games.elemental.cards import THROWN, positive, signed, with_sign
from games.tricks.view import TrickView
from pocket import colors
from pocket.contract import HIDDEN
from pocket.screen import CENTER, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.elemental.rules import Game

_ONE_ROW = const(9)  # the most cards that lie in a single row

# Frames of elemental/cards, whose first 130 are the moves.
_DIMMED = const(130)
BACK = const(194)


class Scene(TrickView):
    seen: Game
    name = "elemental"
    width = 16
    height = 21

    def locate(self, index: int) -> tuple[int, int]:
        count = len(self.seen.hands[self.home])
        first = count // 2
        if count <= _ONE_ROW:
            y = 86
        elif index < first:
            count, y = first, 75
        else:
            index, count, y = index - first, count - first, 97
        width = 17 if count <= _ONE_ROW else 142 // (count - 1)
        return 72 - (count - 1) * width // 2 + index * width, y

    def draw_card(self, card: int, x: int, y: int) -> None:
        self.screen.sprite("elemental/cards", BACK if card == HIDDEN else card, x, y)

    def draw_hand(self) -> None:
        seen = self.seen
        self.screen.fill(0, 75, 160, 43, colors.NIGHT)
        cards = bytes(map(seen.card, seen.legal())) if seen.turn == seen.viewer else b""
        for index, card in enumerate(seen.hands[self.home]):
            x, y = self.locate(index)
            self.draw_card(card + _DIMMED if cards and card not in cards else card, x, y)

    def draw_table(self) -> None:
        if self.seen.choosing():
            self.draw_affinities()

    def draw_score(self, seat: int, x: int, y: int) -> None:
        screen, seen = self.screen, self.seen
        score = 0 if seen.choosing() else seen.score(seat)
        if not seen.choosing():
            screen.sprite("elemental/suits", min(6, seen.affinities[seat] // 10), x, y)
            screen.text(str(score), x + 8, y, 17, colors.GOLD)
        if any(self.totals):
            total = self.totals[seat] + score
            text = f"({total})" if len(f"{score}{total}") < 4 else str(total)  # as room allows
            screen.text(text, x + 14, y, 24, colors.MIST, RIGHT)

    def draw_title(self, trick: bytes) -> None:
        screen, seen = self.screen, self.seen
        if seen.choosing():
            screen.bar("Each lays down an affinity", 0, colors.SAND)
        elif not trick:
            screen.bar(f"Tricks left: {len(seen.hands[seen.leader])}", 0, colors.SAND)
        else:
            screen.picture("elemental/signs", positive(trick), 0)
            if seen.viewer >= 0:
                total = seen.prize(trick, seen.viewer)
                color = colors.GREEN if total > 0 else colors.ORANGE if total else colors.MIST
                screen.text(with_sign(total) + " to you", 108, 1, 50, color, RIGHT)

    def draw_affinities(self) -> None:
        for seat, card in enumerate(self.seen.affinities):
            x, y = self.place(seat)[:2]
            self.draw_card(card, x, y)

    def draw_played(self, trick: bytes, place: int, seat: int, best: int) -> None:
        """The card, and beside it its signed value, crowned if it is winning."""
        x, y, _, _, to_x, to_y = self.place(seat)
        self.draw_card(trick[place], x, y)
        value = signed(trick[place], positive(trick))
        kind = 0 if place == best else 1 if value == THROWN else 2 if value < 0 else 3
        if kind:
            self.screen.erase(to_x, to_y, 20, 9)
        self.screen.sprite("elemental/values", kind, to_x, to_y)
        if value != THROWN:
            color = colors.WHITE if kind else colors.INK
            self.screen.text(with_sign(value), to_x + 1, to_y + 10, 18, color, CENTER)

    def erase_played(self, seat: int) -> None:
        x, y, _, _, to_x, _ = self.place(seat)
        self.screen.erase(min(x, to_x), y, 36, 21)

    def draw_turn(self) -> None:
        if self.seen.choosing():
            self.screen.bar(self.says(self.seen.turn, "choose"))
        else:
            super().draw_turn()
