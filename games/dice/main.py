"""Dice, as the console plugs it in."""

from __future__ import annotations

from micropython import const

from games.dice.rules import Game
from games.dice.table import DiceTable
from pocket.device.buttons import A
from pocket.loading import unloading
from pocket.play.table import Cartridge
from pocket.ui.dialogs import acknowledge, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from pocket.console import Console
    from pocket.core.match import Match
    from pocket.play.table import Controls, Reason, Think

_DUEL = "dice.hero.match"  # a section of the saves

_BLENDS = const(9)  # frames of dice/help
_WEAPONS = const(11)
_BLENDS_Y = const(17)
_WEAPONS_Y = const(67)


def _next_duel(console: Console) -> Match | None:
    with unloading(console):
        from games.dice import tower

        return tower.prepare(console)


class Dice(Cartridge):
    music = "dice"
    modes = (("The Tower", "Raise a mage or a fighter through twelve floors of foes."),)
    pages = ("Bonuses",)

    def load_controls(self) -> tuple[type[Controls], Reason]:
        from games.dice import controls, opponent

        return controls.DiceControls, opponent.reason

    def load_opponent(self) -> Think:
        from games.dice import opponent

        return opponent.think

    def run_mode(self, console: Console, label: str) -> None:
        """The Tower: duel after duel, starting with any that was left unfinished."""
        from pocket.play.runner import Runner, restore

        def settle(match: Match) -> None:
            from games.dice import tower

            tower.settle(console.saves, self, match)

        def fight() -> bool:
            saved = restore(console, Game, _DUEL) if console.saves.get(_DUEL) else None
            if not (match := saved or _next_duel(console)):
                return False
            runner = Runner(console, self, match, _DUEL)
            return runner.play(settle, "Go on") == A or runner.conceded

        while fight():
            pass

    def show_page(self, table: DiceTable, seen: Game, label: str) -> None:
        """Every blend and weapon, as the rules picture them."""
        page(table.screen, "Bonus per rival die", "Ⓑ Back")
        table.screen.picture("dice/help", _BLENDS, _BLENDS_Y)
        table.screen.picture("dice/help", _WEAPONS, _WEAPONS_Y)
        acknowledge(table.console)
        table.console.sound("back")

    def draw_scores(self, table: DiceTable, match: Match, seen: Game, seat: int) -> None:
        from games.dice import result

        result.draw_scores(table, seen, seat)

    def draw_choice(self, table: DiceTable, match: Match, seen: Game, seat: int) -> None:
        from games.dice import result

        result.draw_choice(table, seen, seat)

    def feats(self, match: Match, seat: int) -> Iterable[str]:
        from games.dice import feats

        return feats.earned(match, seat)


CARTRIDGE = Dice(Game, table=DiceTable)
