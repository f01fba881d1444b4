"""The two collections of Duel on the screen: what each still needs, and which won."""

from __future__ import annotations

from micropython import const

from games.duel.cards import KIND, find_set, needs, tally
from pocket import colors
from pocket.assets import entry
from pocket.screen import RIGHT
from pocket.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.duel.rules import Game

_WANTED = const(9)  # frames of duel/tokens, after the nine kinds
_COPIES = b"\4\3\3\3\4\3\3\3\4"  # of each kind in the deck


class Piles(View):
    seen: Game

    def side(self, seat: int) -> int:
        """0 for the left: a lone person is there, or else the first player."""
        return seat ^ (self.home if "You" in self.names else self.first)

    def cell(self, seat: int, kind: int) -> tuple[int, int]:
        """A collection has a row for each element and a column for each colour."""
        return 2 + 111 * self.side(seat) + kind % 3 * 15, 12 + kind // 3 * 15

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
            screen.fill(x + 33, 59, 5, 7, colors.MIST)  # a little card
            screen.fill(x + 34, 60, 3, 5, colors.WINE)

    def explain(self, seat: int) -> str:
        counts = tally(self.seen.piles[seat])
        return f"{counts[1]} Earth + {counts[2]} Water + {counts[3]} Ice"

    def verdict(self) -> str:
        piles = self.seen.piles
        kinds = find_set(piles[0]) or find_set(piles[1])
        if kinds:
            index = 5 + (kinds[0] // 3 == kinds[1] // 3) + 2 * (kinds[0] % 3 == kinds[1] % 3)
        else:
            index = 0
            while index < 4 and tally(piles[0])[index] == tally(piles[1])[index]:
                index += 1
        return entry("duel/verdicts", index)[0]
