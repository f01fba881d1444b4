"""A person's turn at Elemental."""

from __future__ import annotations

from games.elemental.rules import NAMED
from games.tricks.controls import TrickControls
from games.tricks.rules import RANKS
from pocket.core.rules import PERSON
from pocket.device.buttons import DOWN, UP, A, B
from pocket.ui.cursor import Cursor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from games.elemental.rules import Game
    from pocket.play.table import Seen
    from pocket.ui.cursor import Choice


class ElementalControls(TrickControls):
    offer = 0  # what a special was last going to declare

    def choose(self, seen: Game, hint: int | None) -> Choice:
        """A card, and then, for a Paradox or the Arch, what it declares."""
        hand, playable = self.hand, self.take_up_hand(seen, hint)
        self.offer = self.offer if hint is None else hint
        self.prompt(seen)
        move = None
        while move is None:
            key = yield from hand.pick(
                lambda index: self.table.point_at(seen, index), (A, B, UP, DOWN), playable
            )
            if key == A:
                card = seen.hands[seen.turn][hand.index]
                moves = bytes(move for move in seen.legal() if seen.card(move) == card)
                move = moves[0] if len(moves) == 1 else (yield from self._declare(seen, moves))
            elif key != B:
                self._change_row(seen, playable)
            elif seen.last:
                yield from self.look_back(seen)
            else:
                self.console.sound("refuse")
        if sum(player.level == PERSON for player in self.table.players) > 1:
            hand.index = 0  # in a sorted hand, its place would tell the next person the suit
        return move

    def prompt(self, seen: Seen) -> None:
        if seen.choosing():
            self.console.screen.bar("Ⓐ Make it my affinity   Select Hint")
            self.console.screen.show()
        else:
            super().prompt(seen)

    def _change_row(self, seen: Game, playable: list[int]) -> None:
        """Go to the nearest card of the other row that may be played, if there is one."""
        x, y = self.table.in_hand(seen, self.hand.index)
        corners = [(self.table.in_hand(seen, index), index) for index in playable]
        others = [(abs(to_x - x), index) for (to_x, to_y), index in corners if to_y != y]
        if others:
            self.console.sound("move")
            _, self.hand.index = min(others)

    def _declare(self, seen: Game, moves: bytes) -> Generator[None, int, int | None]:
        """Choose in a grid with a column for each suit, and the highest rank on top."""
        console, table = self.console, self.table
        ranks = RANKS if moves[0] >= NAMED else 1
        suits = len(moves) // ranks
        grid = [
            moves[suit * ranks + rank] for rank in range(ranks - 1, -1, -1) for suit in range(suits)
        ]
        cursor = Cursor(
            console, len(grid), suits, grid.index(self.offer) if self.offer in grid else 0
        )

        def show(index: int) -> None:
            self.offer, row = grid[index], index - index % suits
            table.draw_offers(seen, bytes(grid[row : row + suits]), self.offer)

        console.sound("confirm")
        table.cover_hand()
        console.screen.bar(f"◀▶ Suit  {'▲▼ Value  ' if ranks > 1 else ''}Ⓐ Play  Ⓑ Back")
        if (yield from cursor.pick(show)) == A:
            return self.offer
        console.sound("back")
        table.draw_hand(seen)
        self.prompt(seen)
        return None
