"""The Tower, Dice's role-playing game: from its ladder to a duel and back."""

from __future__ import annotations

from micropython import const

from pocket.core.assets import entry
from pocket.core.rules import SLY
from pocket.device.buttons import A
from pocket.loading import unloading
from pocket.play.runner import Runner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.dice.table import DiceTable
    from pocket.console import Console
    from pocket.core.match import Match
    from pocket.play.table import Cartridge

_HINTS = const(3)


def run(console: Console, cartridge: Cartridge) -> None:
    while (match := _next(console, cartridge)) and _play(console, cartridge, match):
        pass


def _next(console: Console, cartridge: Cartridge) -> Match | None:
    """The duel in progress, or else the one chosen on the ladder."""
    with unloading(console):
        from games.dice import ladder

        return ladder.ask(console, cartridge)


def _play(console: Console, cartridge: Cartridge, match: Match) -> bool:
    """True to go back to the ladder."""
    stake = "Flee? You will learn nothing from this duel."
    runner = Runner(console, cartridge, match, "dice.hero.match", stake, _HINTS)
    name, _, _, _, spell, *_ = entry("dice/foes", match.round)
    table: DiceTable = runner.table  # type: ignore[assignment]
    table.foe, table.names[1] = match.round, name
    if int(spell):
        match.players[1].style = SLY + int(spell)

    def settle(match: Match) -> None:
        from games.dice import ladder

        ladder.settle(console.saves, cartridge, match)

    return runner.play(settle, "Go on") == A or runner.conceded
