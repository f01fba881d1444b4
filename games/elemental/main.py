"""Elemental, as the console plugs it in."""

from __future__ import annotations

from games.elemental.rules import Game
from games.elemental.table import ElementalTable
from pocket.play.table import Cartridge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from pocket.core.match import Match
    from pocket.play.table import Controls, Reason, Think


class Elemental(Cartridge):
    music = "waltz"
    pages = ("Cards played",)

    def load_controls(self) -> tuple[type[Controls], Reason]:
        from games.elemental import controls, hints

        return controls.ElementalControls, hints.reason

    def load_opponent(self) -> Think:
        from games.elemental import opponent

        return opponent.think

    def show_page(self, table: ElementalTable, seen: Game, label: str) -> None:
        table.show_played(seen, seen.affinities)

    def draw_scores(self, table: ElementalTable, match: Match, seen: Game, seat: int) -> None:
        from games.elemental import result

        result.draw_scores(table, match, seen, seat)

    def draw_choice(self, table: ElementalTable, match: Match, seen: Game, seat: int) -> None:
        from games.elemental import result

        result.draw_choice(table, seen, seat)

    def celebrate(self, table: ElementalTable, match: Match, seen: Game) -> None:
        from games.elemental import result

        result.celebrate(table, seen)

    def feats(self, match: Match, seat: int) -> Iterable[str]:
        from games.elemental import feats

        return feats.earned(match, seat)


CARTRIDGE = Elemental(Game, table=ElementalTable)
