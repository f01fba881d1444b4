"""Runs the Stairs: the climb, then a duel. Only one of them is in memory at a time."""

from __future__ import annotations

# Both halves need these, so they are loaded once.
import games.masters.cards  # noqa: F401
import pocket.core.match  # noqa: F401
from games.stairs.saved import DUEL, OUTCOME, RUN, VERSION
from pocket.loading import unloading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.core.match import Match
    from pocket.saves.store import Saves


def run(console: Console, resume: bool) -> None:
    """A run in progress always goes on, so `resume` makes no difference."""
    saves = console.saves
    while True:
        if not (saves.get(DUEL) and saves.get(RUN)[:1] == bytes((VERSION,))):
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

    progress = Progress(saves)
    progress.count_old_climbs(saves)
    return progress.rows()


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
