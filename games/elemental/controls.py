"""A person's turn at Elemental."""

from __future__ import annotations

from games.elemental.rules import NAMED
from games.tricks.controls import TrickControls
from games.tricks.rules import RANKS
from pocket.core.rules import PERSON
from pocket.device.buttons import A
from pocket.ui.cursor import Cursor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from games.elemental.rules import Game
    from pocket.ui.cursor import Choice


class ElementalControls(TrickControls):
    offer = 0  # what a special was last going to declare

    def actions(self, seen: Game) -> str:
        return "Ⓐ Make it my affinity" if seen.choosing() else super().actions(seen)

    def choose(self, seen: Game, hint: int | None) -> Choice:
        """A card, and then, for a Paradox or the Arch, what it declares."""
        self.offer = self.offer if hint is None else hint
        move = None
        while move is None:
            card = yield from super().choose(seen, hint)
            moves, hint = bytes(move for move in seen.legal() if seen.card(move) == card), None
            move = moves[0] if len(moves) == 1 else (yield from self._declare(seen, moves))
        if sum(player.level == PERSON for player in self.table.players) > 1:
            self.hand.index = 0  # in a sorted hand, its place would tell the next person the suit
        return move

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
        prompts = "◀▶ Suit  ▲▼ Value  Ⓐ Play  Ⓑ Back" if ranks > 1 else "◀▶ Suit  Ⓐ Play  Ⓑ Back"

        def show(index: int) -> None:
            self.offer, row = grid[index], index - index % suits
            table.draw_offers(seen, bytes(grid[row : row + suits]), self.offer)
            if console.screen.prompts != prompts:
                console.screen.bar(prompts)

        console.sound("confirm")
        table.cover_hand()
        self.covered = True
        key = yield from cursor.pick(show)
        self.covered = False
        if key == A:
            return self.offer
        console.sound("back")
        table.draw_hand(seen)
        return None
