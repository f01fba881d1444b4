"""A person's turn at Wars."""

from __future__ import annotations

from games.tricks.controls import TrickControls
from pocket.device.buttons import A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.wars.rules import Game
    from pocket.ui.cursor import Choice


class WarsControls(TrickControls):
    def choose(self, seen: Game, hint: int | None) -> Choice:
        """Any card. B shows the last trick."""
        self.take_up_hand(seen, hint)
        self.prompt(seen)
        while (yield from self.hand.pick(lambda index: self.table.point_at(seen, index))) != A:
            if seen.last:
                self.table.erase_arrow()
                yield from self.look_back(seen)
            else:
                self.console.sound("refuse")
        return seen.hands[seen.turn][self.hand.index]
