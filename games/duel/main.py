"""Duel, as the console plugs it in.

All that a deal needs is imported here. The pause menu's page, the result and the achievements
are scenes of their own, which the console drops again when they close.
"""

from __future__ import annotations

from games.duel import opponent
from games.duel.controls import DuelControls
from games.duel.rules import Game
from games.duel.table import DuelTable
from pocket.play.table import Cartridge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from pocket.core.match import Match


class Duel(Cartridge):
    music = "duel"
    deal_name = "game"
    pages = ("Cards played",)

    def reason(self, seen: Game, move: int) -> str:
        return opponent.reason(seen, move)

    def show_page(self, table: DuelTable, seen: Game, label: str) -> None:
        from games.duel import played

        played.show(table, seen, label)

    def draw_scores(self, table: DuelTable, match: Match, seen: Game, seat: int) -> None:
        from games.duel import result

        result.draw_scores(table, match, seen)

    def celebrate(self, table: DuelTable, match: Match, seen: Game) -> None:
        from games.duel import result

        result.celebrate(table, match, seen)

    def feats(self, match: Match, seat: int) -> Iterable[str]:
        from games.duel import feats

        return feats.earned(match, seat)


CARTRIDGE = Duel(Game, opponent.think, DuelTable, DuelControls)
