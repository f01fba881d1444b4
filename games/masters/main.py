"""Plugs Masters into the console. Each scene imports what it needs, and nothing more later."""

from __future__ import annotations

from games.masters.animations import AnimatedTable
from games.masters.pieces import DECK
from games.masters.rules import ONCE, Game
from pocket.play.table import Cartridge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from pocket.console import Console
    from pocket.core.match import Match
    from pocket.play.table import Controls, Reason, Think


class Masters(Cartridge):
    music = "masters"
    undo = True
    deal_name = "leg"
    pages = ("This match",)
    review_label = "Review"

    def load_controls(self) -> tuple[type[Controls], Reason]:
        from games.masters import controls, hints

        return controls.MastersControls, hints.reason

    def load_opponent(self) -> Think:
        from games.masters import opponent

        return opponent.think

    def deal(self, console: Console, match: Match) -> bytes | None:
        if match.options["sudden"]:  # a record may have three, which is too many for an evening
            match.options["sudden"] = ONCE
        if match.options["cards"] != DECK and not match.options["real"]:
            return b""
        from games.masters import decks

        return decks.deal(console, match)

    def show_page(self, table: AnimatedTable, seen: Game, label: str) -> None:
        from games.masters import terms

        terms.show(table, seen)

    def draw_scores(self, table: AnimatedTable, match: Match, seen: Game, seat: int) -> None:
        from games.masters import result

        result.draw_scores(table, match, seen)

    def celebrate(self, table: AnimatedTable, match: Match, seen: Game) -> None:
        from games.masters import result

        result.celebrate(table, match, seen)

    def review(self, table: AnimatedTable, match: Match, seen: Game) -> None:
        from games.masters import review

        review.show(table, match, seen)

    def feats(self, match: Match, seat: int) -> Iterable[str]:
        from games.masters import feats

        return feats.earned(match, seat)


CARTRIDGE = Masters(Game, table=AnimatedTable)
