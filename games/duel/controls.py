"""A person's turn at Duel."""

from __future__ import annotations

from games.duel.rules import ELEMENTS, KIND, POWER, RALLY, SUIT, needs
from pocket.device.buttons import A
from pocket.draw import colors
from pocket.play.table import Controls
from pocket.ui.cursor import Cursor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.duel.rules import Game
    from games.duel.table import DuelTable
    from pocket.ui.cursor import Choice


class DuelControls(Controls):
    def __init__(self, table: DuelTable) -> None:
        super().__init__(table)
        self.hand = Cursor(self.console, 4)

    def choose(self, seen: Game, hint: int | None) -> Choice:
        """Any card. B shows the last round."""
        table, screen, hand, cards = self.table, self.console.screen, self.hand, seen.legal()

        def show(index: int) -> None:
            if hand.previous != index:
                table.light(hand.previous, False)
            table.light(index, True)
            table.say(*_describe(seen, cards[index]))

        if self.covered:
            table.draw(seen)
            self.covered = False
        if hint is not None:
            hand.previous, hand.index = hand.index, list(cards).index(hint)
        while True:
            screen.bar(f"Ⓐ Play  {'Ⓑ Last round' if seen.played else '◀▶ Choose'}  ⓢ Hint")
            screen.show()
            key = yield from hand.pick(show)
            table.light(hand.index, False)
            if key == A:
                return cards[hand.index]
            if seen.played:
                screen.cursor()
                table.swap_rounds(seen, 1)
                screen.bar("The last round   Ⓑ Back")
                self.covered = True
                yield
                self.covered = False
                table.swap_rounds(seen, 0)


def _describe(seen: Game, card: int) -> tuple[str, int]:
    """What a card can do, and the colour to say it in."""
    pile, special = seen.piles[seen.turn], seen.special(card)
    bonus = "+3" if seen.bonus(seen.turn) else ""
    text = f"{ELEMENTS[card // SUIT]} {POWER[card]}{bonus}: beats {ELEMENTS[seen.beaten(card)]}"
    if needs(pile) >> KIND[card] & 1:
        return text + " ★ for a set!", colors.GOLD
    if special:
        text += " · Rally" if special == RALLY else " · Undertow"
    elif pile[KIND[card]]:
        text += " · a repeat"
    return text, colors.WHITE
