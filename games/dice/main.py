"""Dice, as the console plugs it in."""

from __future__ import annotations

from games.dice.rules import Game
from games.dice.table import DiceTable
from pocket.play.table import Cartridge, Controls

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from pocket.console import Console
    from pocket.core.match import Match
    from pocket.core.rng import Random
    from pocket.core.rules import Thought
    from pocket.ui.cursor import Choice


def think(seen: Game, level: int, rng: Random, style: int) -> Thought:
    from games.dice import opponent

    return opponent.think(seen, level, rng, style)


class Turn(Controls):
    """Keeps the controls and the odds out of memory between a person's turns."""

    large = True

    def choose(self, seen: Game, hint: int | None) -> Choice:
        from games.dice.controls import DiceControls

        return DiceControls(self.table).choose(seen, hint)


class Dice(Cartridge):
    cup = True
    modes = (("The Tower", "Raise a mage or a fighter through twelve floors of foes."),)
    pages = ("Bonuses",)

    def run_mode(self, console: Console, label: str) -> None:
        from games.dice import tower

        tower.run(console, self)

    def show_page(self, table: DiceTable, seen: Game, label: str) -> None:
        from games.dice import advice

        advice.show(table.console)

    def reason(self, seen: Game, move: int) -> str:
        from games.dice import advice

        return advice.reason(seen, move)

    def draw_scores(self, table: DiceTable, match: Match, seen: Game, seat: int) -> None:
        from games.dice import result

        result.draw_scores(table, seen, seat)

    def draw_choice(self, table: DiceTable, match: Match, seen: Game, seat: int) -> None:
        from games.dice import result

        result.draw_choice(table, seen, seat)

    def feats(self, match: Match, seat: int) -> Iterable[str]:
        from games.dice import feats

        return feats.earned(match, seat)


CARTRIDGE = Dice(Game, think, DiceTable, Turn)
