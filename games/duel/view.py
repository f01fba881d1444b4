"""Duel on the screen: choosing a card."""

from __future__ import annotations

from games.duel.cards import KIND, POWER, RALLY, UNDERTOW, needs
from games.duel.drawing import ELEMENTS, HAND_Y, HEIGHT, WIDTH, Board
from games.duel.rules import SHOWN
from games.duel.scenes import lay, reveal
from pocket import colors
from pocket.buttons import A, B, step
from pocket.contract import NOBODY
from pocket.screen import CENTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.contract import Event, Rules


class Table(Board):
    review = False  # whether the last round is on show

    def draw(self) -> None:
        screen, seen = self.screen, self.seen
        self.review = False
        screen.clear("duel/table")
        for seat in (0, 1):
            color = colors.ORANGE if self.side(seat) else colors.SKY
            screen.text(self.names[seat], self.cell(seat, 0)[0], 3, 45, color, CENTER)
            self.draw_pile(seat, False)
        for index, card in enumerate(seen.hands[self.home]):
            self.draw_card(card, 2 + 30 * index, HAND_Y)
        self.draw_round(int(seen.turn == NOBODY))
        self._draw_turn()
        screen.bar("Ⓐ Skip   Start Pause")

    def _draw_turn(self) -> None:
        if self.seen.turn != NOBODY:
            name = self.names[self.seen.turn]
            self.say("Your turn" if name == "You" else name + " is choosing…", colors.MIST)

    def animate(self, before: Rules, events: list[Event]) -> None:
        self.screen.bar("Ⓐ Skip   Start Pause")
        self.screen.show()
        lay(self, before.turn)
        if events[-1][0] == SHOWN:
            reveal(self, events[-1][3])
        self._draw_turn()

    def begin(self) -> None:
        if self.review:
            self.review = False
            self.redraw_round(0)
        self._point()
        self.screen.show()
        text = "Ⓑ Last round" if self.seen.played else "◀▶ Choose"
        self.screen.bar(f"Ⓐ Play  {text}  Select Hint")

    def _light(self, color: int = colors.INK) -> None:
        self.screen.outline(1 + 30 * self.index, HAND_Y - 1, WIDTH + 2, HEIGHT + 2, color)
        self.screen.show()

    def _point(self) -> None:
        """Put the cursor on its card, and say what that card can do."""
        seen, card = self.seen, self.legal[self.index]
        self.screen.cursor(2 + 30 * self.index, HAND_Y, WIDTH, HEIGHT)
        self._light(colors.GOLD)
        pile, element = seen.piles[seen.turn], card // 10
        other = ELEMENTS[(element + 2 - seen.backwards()) % 3]
        value = "+3" if seen.bonus(seen.turn, 0) else ""
        text = f"{ELEMENTS[element]} {POWER[card]}{value}: beats {other}"
        color = colors.WHITE
        if needs(pile) >> KIND[card] & 1:
            text, color = text + " ★ for a set!", colors.GOLD
        elif card % 10 >= UNDERTOW:
            text += " · Rally" if card % 10 == RALLY else " · Undertow"
        elif pile[KIND[card]]:
            text += " · a repeat"
        self.say(text, color)

    def press(self, key: int) -> int | None:
        if self.review:
            self.begin()
        elif key == A:
            self._light()
            return self.legal[self.index]
        elif key == B and self.seen.played:
            self.review = True
            self.screen.cursor()
            self._light()
            self.redraw_round(1)
            self.screen.bar("The last round   Ⓑ Back")
        elif step(key)[0]:
            self.console.sound("move")
            self.point_at(self.legal[(self.index + step(key)[0]) % 4])
        return None

    def point_at(self, move: int) -> None:
        self._light()
        self.index = list(self.legal).index(move)
        self._point()
