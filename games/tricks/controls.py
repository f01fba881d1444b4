"""A person's turn at a trick game: find a card, or look at the last trick."""

from __future__ import annotations

from pocket.device.buttons import DOWN, UP, A, B
from pocket.play.table import Controls
from pocket.ui.cursor import Cursor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.tricks.table import TrickTable
    from pocket.play.table import Seen
    from pocket.ui.cursor import Choice


class TrickControls(Controls):
    def __init__(self, table: TrickTable) -> None:
        super().__init__(table)
        self.hand = Cursor(self.console, 0)

    def actions(self, seen: Seen) -> str:
        """What A and B do."""
        return "Ⓐ Play   Ⓑ Last trick" if seen.last else "Ⓐ Play"

    def choose(self, seen: Seen, hint: int | None) -> Choice:
        """Any card that may be played. B shows the last trick."""
        cards: bytes = seen.hands[seen.turn]
        hand, legal = self.hand, bytes(map(seen.card, seen.legal()))
        places = [place for place, card in enumerate(cards) if card in legal]
        hand.count = len(cards)
        if hint is None:
            hand.index = max([place for place in places if place <= hand.index] or places[:1])
        else:
            hand.index = list(cards).index(seen.card(hint))
        if self.covered:
            self.table.draw(seen)
            self.covered = False
        prompts = f"{self.actions(seen)}   {self.hint_prompt}"
        self.console.screen.bar(prompts)
        keys = A, B, UP, DOWN
        while True:
            key = yield from hand.pick(lambda place: self.table.point_at(seen, place), keys, places)
            if key == A:
                return cards[hand.index]
            if key != B:
                self._change_row(seen, places)
            elif seen.last:
                self.console.sound("flip")
                self.table.show_last_trick(seen)
                self.covered = True
                yield
                self.covered = False
                self.console.sound("back")
                self.table.restore_trick(seen)
                self.console.screen.bar(prompts)
            else:
                self.console.sound("refuse")

    def _change_row(self, seen: Seen, playable: list[int]) -> None:
        """Go to the nearest card of the other row that may be played, if there is one."""
        x, y = self.table.in_hand(seen, self.hand.index)
        corners = [(self.table.in_hand(seen, index), index) for index in playable]
        others = [(abs(to_x - x), index) for (to_x, to_y), index in corners if to_y != y]
        if others:
            self.console.sound("move")
            _, self.hand.index = min(others)
