"""A person's turn at Duel."""

from __future__ import annotations

from games.duel.rules import ELEMENT, ELEMENT_NAMES, HAND, KIND, RALLY, UNDERTOW, needs
from games.duel.table import power_text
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
    table: DuelTable

    def __init__(self, table: DuelTable) -> None:
        super().__init__(table)
        # One each, or the second person would see where the first had played from.
        self.cursors = [Cursor(self.console, HAND), Cursor(self.console, HAND)]

    def choose(self, seen: Game, hint: int | None) -> Choice:
        """Any card. B shows the last round, until the next press."""
        table, screen = self.table, self.console.screen
        hand, cursor = seen.legal(), self.cursors[seen.turn]

        def show(index: int) -> None:
            if cursor.previous != index:
                table.unmark(cursor.previous)
            table.point(index)
            table.say(*_describe(seen, hand[index]))

        if self.covered:
            table.draw(seen)
            self.covered = False
        if hint is not None:
            cursor.previous, cursor.index = cursor.index, list(hand).index(hint)
        prompts = "Ⓐ Play  Ⓑ Last round  " if seen.history else "Ⓐ Play  ◀▶ Choose  "
        while True:
            screen.bar(prompts + self.hint_prompt)
            key = yield from cursor.pick(show)
            table.unmark(cursor.index)
            if key == A:
                return hand[cursor.index]
            if seen.history:
                screen.cursor()
                table.replace_round(seen, seen.history[-1])
                screen.bar("The last round   Ⓑ Back")
                self.covered = True
                yield
                self.covered = False
                table.replace_round(seen, seen.round)


def _describe(seen: Game, card: int) -> tuple[str, int]:
    """What a card can do, and the colour to say it in."""
    pile, element, round = seen.piles[seen.turn], ELEMENT[card], seen.round
    power, prey = power_text(round, seen.turn, card), ELEMENT_NAMES[round.prey(element)]
    text = f"{ELEMENT_NAMES[element]} {power}: beats {prey}"
    if KIND[card] in needs(pile):
        return text + " ★ for a set!", colors.GOLD
    if seen.special(card) == RALLY:
        text += " · Rally"
    elif seen.special(card) == UNDERTOW:
        text += " · Undertow"
    elif pile[KIND[card]]:
        text += " · a repeat"
    return text, colors.WHITE
