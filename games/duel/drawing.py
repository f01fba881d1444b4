"""Draws the parts of Duel's table: two collections, the cards between them, the hand below."""

from __future__ import annotations

from micropython import const

from games.duel.rules import KIND, POWER, ROUNDS, find_set, needs
from pocket import colors
from pocket.contract import HIDDEN, NOBODY
from pocket.screen import CENTER, RIGHT
from pocket.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.duel.rules import Game

ELEMENTS = ("Earth", "Water", "Ice")
WIDTH = const(28)  # of a card
HEIGHT = const(36)
TOP = const(16)  # of the played cards
HAND_Y = const(81)
BACK = const(30)  # frames of duel/cards, after the faces
_STRUCK = const(31)
_WANTED = const(9)  # frames of duel/tokens, after the nine kinds
_BADGE = const(18)
_COPIES = b"\4\3\3\3\4\3\3\3\4"  # of each kind in the deck


class Board(View):
    seen: Game
    index = 0  # the cursor's place in the hand

    def side(self, seat: int) -> int:
        """0 for the left: a lone person is there, or else the first player."""
        return seat ^ (self.home if "You" in self.names else self.first)

    def slot(self, seat: int) -> int:
        return 51 + 30 * self.side(seat)

    def cell(self, seat: int, kind: int) -> tuple[int, int]:
        """A collection has a row for each element and a column for each colour."""
        return 2 + 111 * self.side(seat) + kind % 3 * 15, 12 + kind // 3 * 15

    def say(self, text: str, color: int = colors.WHITE) -> None:
        self.screen.bar(text, 69, color)

    def draw_card(self, card: int, x: int, y: int = TOP) -> None:
        self.screen.sprite("duel/cards", BACK if card == HIDDEN else card, x, y)

    def draw_pile(self, seat: int, erase: bool = True) -> None:
        """A collection, with the kinds that would win it the game in gold."""
        screen, pile = self.screen, self.seen.piles[seat]
        kinds = find_set(pile)
        mask = 0 if kinds else needs(pile)
        if mask:  # a kind that is used up is no hope
            counts = bytearray(_COPIES)
            for card in self.seen.played:
                counts[KIND[card]] -= 1
                if not counts[KIND[card]]:
                    mask &= ~(1 << KIND[card])
        x, y = self.cell(seat, 0)
        if erase:
            screen.erase(x, y, 45, 55)
        for kind, count in enumerate(pile):
            left, top = x + kind % 3 * 15, y + kind // 3 * 15
            if kind in kinds:
                screen.fill(left, top, 15, 15, colors.GOLD)
            if count or mask >> kind & 1:  # the empty places are in the backdrop
                screen.sprite("duel/tokens", kind if count else _WANTED + kind, left, top)
            for index in range(1, count):  # a pip for each further card
                screen.fill(left + 14 - 3 * index, top + 11, 4, 4, colors.INK)
                screen.fill(left + 15 - 3 * index, top + 12, 2, 2, colors.WHITE)
        count = sum(pile)
        text = "A set!" if kinds else f"Need {1 if mask else 2 if count else 3}"
        screen.text(text, x + 1, 59, 31, colors.GOLD if mask or kinds else colors.MIST)
        if screen.text(str(count), x + 32, 59, 12, colors.WHITE, RIGHT) < 6:
            screen.fill(x + 33, 60, 4, 6, colors.VIOLET)  # a little card

    def draw_round(self, ago: int) -> None:
        """The middle of the table in this round, or with `ago`, in the last."""
        screen, seen = self.screen, self.seen
        text = f"Round {len(seen.played) // 2 + 1 - ago}/{ROUNDS}"
        screen.text(text, 49, 2, 62, colors.MIST, CENTER)
        if seen.backwards(ago):
            screen.sprite("duel/circle", 1, 122, 80)
            screen.fill(54, 57, 52, 11, colors.VIOLET)
            screen.text("Undertow", 54, 59, 52, colors.WHITE, CENTER)
        if ago:
            self.draw_outcome()
        elif seen.turn == 1:
            self.draw_card(HIDDEN, self.slot(0))
        self.draw_badges(ago)

    def redraw_round(self, ago: int) -> None:
        if self.seen.backwards(1 - ago):
            self.screen.sprite("duel/circle", 0, 122, 80)
        self.screen.erase(49, 0, 62, 69)
        self.draw_round(ago)

    def draw_badges(self, ago: int) -> None:
        for seat in (0, 1):
            if self.seen.bonus(seat, ago):
                self.screen.sprite("duel/tokens", _BADGE, self.slot(seat), TOP + 27)

    def draw_outcome(self) -> None:
        """The last round's cards, with who won and why."""
        seen = self.seen
        cards = seen.played[-2:]
        winner = seen.winner(cards[0], cards[1], 1)
        values = []
        for seat, card in enumerate(cards):
            x = self.slot(seat)
            self.draw_card(card, x)
            if seat == winner:
                self.screen.outline(x - 1, TOP - 1, WIDTH + 2, HEIGHT + 2, colors.GOLD)
            else:
                self.draw_card(_STRUCK, x)
            values.append(str(POWER[card]) + ("+3" if seen.bonus(seat, 1) else ""))
        self.draw_badges(1)
        if winner == NOBODY:
            self.say(f"{values[0]} ties {values[1]}: nobody wins")
            return
        best, other = ELEMENTS[cards[winner] // 10], ELEMENTS[cards[1 - winner] // 10]
        if best == other:
            text = f"Both {best}: {values[winner]} beats {values[1 - winner]}"
        else:
            text = (
                f"Undertow: {best} beats {other}" if seen.backwards(1) else f"{best} beats {other}"
            )
        self.say(text, colors.GOLD)
