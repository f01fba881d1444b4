"""Plugs Masters into the console. Each extra is imported only while it is in use."""

from __future__ import annotations

from games.masters.rules import CELLS, DECK, SLOTS, Game
from games.masters.table import MastersTable
from pocket.loading import unloading
from pocket.play.table import Cartridge, Controls
from pocket.ui.cursor import COLUMN, Cursor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from pocket.console import Console
    from pocket.core.match import Match
    from pocket.core.rng import Random
    from pocket.core.rules import Thought
    from pocket.ui.cursor import Choice


def think(seen: Game, level: int, rng: Random, style: int, mild: int = 0) -> Thought:
    """The search is loaded for each move and dropped after it: a turn needs the room."""
    yield  # a module at a time, so that the buttons are still read often
    from games.masters import position  # noqa: F401

    yield
    from games.masters import opponent

    yield
    return (yield from opponent.think(seen, level, rng, style % 4, mild or style // 4))


class MastersControls(Controls):
    """Only the cursors stay in memory: the code of a turn is loaded for each."""

    large = True

    def __init__(self, table: MastersTable) -> None:
        super().__init__(table)
        self.slot = Cursor(self.console, SLOTS, COLUMN)
        self.cell = Cursor(self.console, CELLS, 3, CELLS // 2)

    def choose(self, seen: Game, hint: int | None) -> Choice:
        from games.masters.controls import Turn

        return Turn(self.table, self.slot, self.cell).choose(seen, hint)


class Masters(Cartridge):
    undo = True
    deal_name = "leg"
    pages = ("This match",)
    review_label = "Review"

    def deal(self, console: Console, match: Match) -> bytes | None:
        if match.options["cards"] != DECK:
            return b""
        from games.masters import decks

        return decks.deal(console, match)

    def show_page(self, table: MastersTable, seen: Game, label: str) -> None:
        from games.masters import terms

        terms.show(table, seen)

    def reason(self, seen: Game, move: int) -> str:
        from games.masters import reasons

        return reasons.reason(seen, move)

    def draw_scores(self, table: MastersTable, match: Match, seen: Game, seat: int) -> None:
        with unloading(table.console):  # the review, which may follow, needs the room
            from games.masters import result

            result.draw_scores(table, match, seen)

    def review(self, table: MastersTable, match: Match, seen: Game) -> None:
        with unloading(table.console):  # the search and the review do not fit together
            from games.masters import study

            verdicts = study.judge(table, match)
        from games.masters import review

        review.show(table, match, verdicts)

    def feats(self, match: Match, seat: int) -> Iterable[str]:
        from games.masters import feats

        return feats.earned(match, seat)


CARTRIDGE = Masters(Game, think, MastersTable, MastersControls)
