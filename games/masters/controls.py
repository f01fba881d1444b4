"""Turns buttons into a move: pick a card, then a cell."""

from __future__ import annotations

from games.masters.painter import HAND
from games.masters.rules import CAST
from games.masters.status import StatusPainter, preview
from pocket.buttons import A, B, step
from pocket.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from pocket.console import Console


class Controls(View):
    seen: Game

    def __init__(self, console: Console, names: list[str], first: int, home: int) -> None:
        super().__init__(console, names, first, home)
        # Players keep their side from deal to deal, and a lone person has the left.
        left = names.index("You") if "You" in names else first
        self.painter = StatusPainter(self.screen, names, left)
        self.slot = 0
        self.cell = 4
        self.held = False  # whether the card in `slot` is picked up
        self.spell = -1  # with `held`, the spell being aimed; else the page of the open spellbook

    def begin(self) -> None:
        self.painter.drawn[-4] = None  # the runner may have written on the bar
        self.close_book()
        self.held = False
        if self.seen.turn * 5 + self.slot in self.seen.board:
            self.next_card(1)
        self.update()

    def close_book(self) -> None:
        if self.spell >= 0 and not self.held:
            self.painter.uncover(78)
        self.spell = -1

    def next_card(self, dy: int) -> None:
        self.slot = (self.slot + dy) % 5
        while self.seen.turn * 5 + self.slot in self.seen.board:
            self.slot = (self.slot + dy) % 5

    def next_cell(self, key: int) -> None:
        dx, dy = step(key)
        self.cell = (self.cell + dx) % 3 + (self.cell // 3 + dy) % 3 * 3

    def press(self, key: int) -> int | None:
        dx, dy = step(key)
        sound = "move"
        if self.spell >= 0 or dx and not self.held and any(self.seen.spells):
            from games.masters.spellbook import press  # a deal without spells never loads it

            return press(self, key)
        if key == A and self.held:
            if self.slot * 9 + self.cell in self.legal:
                return self.slot * 9 + self.cell
            sound = "refuse"
        elif key == A:
            self.held, sound = True, "confirm"
            self.aim(self.slot * 9)
        elif key == B and self.held:
            self.held, sound = False, "back"
        elif self.held:
            self.next_cell(key)
        elif dy:
            self.next_card(dy)
        else:
            return None
        self.console.sound(sound)
        self.update()
        return None

    def aim(self, first: int) -> None:
        """Move on, if need be, to a cell that is legal for the moves numbered from `first`."""
        while first + self.cell not in self.legal:
            self.cell = (self.cell + 1) % 9

    def point_at(self, move: int) -> None:
        if move >= CAST:
            from games.masters.spellbook import point_at

            point_at(self, move)
        else:
            self.slot, self.cell = divmod(move, 9)
            self.held = True
            self.update()

    def update(self) -> None:
        seen, painter = self.seen, self.painter
        place, move = HAND + seen.turn * 5 + self.slot, self.slot * 9 + self.cell
        self.screen.cursor(*painter.box(self.cell if self.held else place))
        if self.held:
            preview(painter, seen, place, move, move in self.legal)
            return
        painter.draw(seen, None, place)
        painter.status(seen)
        if any(seen.spells):
            painter.bar("Ⓐ Pick   ◀▶ Spells   Select Hint")
        else:
            painter.bar("▲▼ Card   Ⓐ Pick   Select Hint")
