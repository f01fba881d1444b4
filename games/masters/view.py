"""The table of Masters, as the console sees it."""

from __future__ import annotations

from games.masters.effects import show_move  # isort: skip (the largest is compiled first)
from games.masters.controls import Controls
from pocket.contract import NOBODY
from pocket.modules import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.contract import Event, Rules


class Table(Controls):
    def draw(self) -> None:
        if any(self.seen.spells):  # now, as there is less room to compile it in mid-match
            load("games.masters.spellbook")
        self.screen.clear()  # cards, cells and their empty places cover nearly all of it
        self.painter.drawn.clear()
        self.painter.live = False
        self.rest()
        self.painter.live = True

    def rest(self) -> None:
        """The position while nobody is choosing."""
        seen = self.seen
        self.painter.draw(seen)
        self.painter.status(seen)
        if seen.turn == NOBODY:
            self.painter.bar("The board is full")
        else:
            self.painter.bar(f"{self.names[seen.turn]} to play   Start Pause")

    def animate(self, before: Rules, events: list[Event]) -> None:
        show_move(self, before, events)  # type: ignore[arg-type]
        self.rest()

    def explain(self, seat: int) -> str:
        text = f"{self.seen.owners.count(seat)} on the board"
        return text + " + 1 in hand" if seat and self.seen.options["count"] else text

    def verdict(self) -> str:
        scores = self.seen.scores()
        text = "More cards win" if scores[0] != scores[1] else "The cards are even"
        return f"{text}: {max(scores)} to {min(scores)}."
