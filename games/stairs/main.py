"""Runs the Stairs: the climb, then a duel. Only one of them is in memory at a time."""

from __future__ import annotations

from games.stairs.saved import DUEL, OLD_CLIMBS, OUTCOME, RUN
from pocket.loading import unloading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.core.match import Match
    from pocket.saves.store import Saves


def run(console: Console, resume: bool) -> None:
    """A run in progress always goes on, so `resume` makes no difference."""
    saves = console.saves
    if saves.get(RUN)[:1] == b"\0" or any(map(saves.get, OLD_CLIMBS)):
        with unloading(console):
            _upgrade(console)
    while True:
        if not (saves.get(DUEL) and saves.get(RUN)):
            with unloading(console):
                _climb(console)
        if not saves.get(DUEL):
            return
        with unloading(console):
            _play(console)
        if saves.get(DUEL):  # it was saved and left
            return


def summary(saves: Saves) -> list[tuple[str, str]]:
    from games.stairs.progress import Progress

    return Progress(saves).rows()


def _upgrade(console: Console) -> None:
    from games.stairs import upgrade

    upgrade.take_up(console)


def _climb(console: Console) -> None:
    """This is a function of its own, as the frame of `run` would keep the code alive."""
    from games.stairs import climb

    climb.until_duel(console)


def _play(console: Console) -> None:
    from games.masters.main import CARTRIDGE
    from pocket.play.runner import Runner, restore

    def settle(match: Match) -> None:
        from games.stairs.outcome import judge

        console.saves.put(OUTCOME, judge(match))

    if match := restore(console, CARTRIDGE.rules, DUEL):
        music = "stairs" if match.terms.stake == "candle" else "boss"  # or the last candle
        Runner(console, CARTRIDGE, match, DUEL, music=music).play(settle)
