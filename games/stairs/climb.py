"""All that happens between two duels. Each choice is saved, and the run says what comes next.

Only one screen's code is in memory at a time.
"""

from __future__ import annotations

from games.stairs import draw
from games.stairs.charms import forget_charms
from games.stairs.progress import Progress
from games.stairs.route import BOSS, FLOORS, FOUGHT, SCENE, SHOP, SUMMIT
from games.stairs.run import unpack
from games.stairs.saved import DUEL, OLD_CLIMBS, OUTCOME, PROGRESS, RUN
from pocket.device.buttons import NO_KEY, SELECT, START, A, B
from pocket.loading import unloading
from pocket.play import feats
from pocket.ui.messages import set_aside, warn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.stairs.run import Run
    from pocket.console import Console


def until_duel(console: Console) -> None:
    """Until a duel is dealt and saved, or the player leaves."""
    saves = console.saves
    data = saves.get(RUN)
    if data[:1] == b"\0" or not data and any(map(saves.get, OLD_CLIMBS)):
        with unloading(console):
            from games.stairs import upgrade

            upgrade.take_up(console)
    progress, run = Progress(saves), _load(console)
    while not saves.get(DUEL):
        if not (run and run.candles):
            with unloading(console):
                from games.stairs import front

                run = front.next_run(console, progress, run)
        if not run:
            return
        Climb(console, run, progress).go_on()
        if run.candles:
            return


def _load(console: Console) -> Run | None:
    """A run that cannot be read is set aside. A duel is kept only with the run that dealt it."""
    saves, run = console.saves, None
    data = saves.get(RUN)
    try:
        run = unpack(data) if data else None
    except ValueError:
        set_aside(console, RUN)
    if not (run and run.stop in FOUGHT) and (saves.get(DUEL) or saves.get(OUTCOME)):
        saves.put_all({DUEL: b"", OUTCOME: b""})
    return run


class Climb:
    def __init__(self, console: Console, run: Run, progress: Progress) -> None:
        self.console = console
        self.run = run
        self.progress = progress
        self.ware = 0  # where the shop's cursor was
        self.done: list[str] = []  # the feats that held at the last save

    def go_on(self) -> None:
        """Until a duel is accepted, or the player leaves, or the run is over."""
        console, run, key = self.console, self.run, A
        console.saves.put("last", b"stairs")
        if not console.saves.get(RUN):  # it has just begun
            self.save()
            draw.begin_act(console, run)
        while run.candles:
            with unloading(console):
                key = self._show(key)
            forget_charms(run.charms)
            if key == START:
                with unloading(console):
                    from games.stairs import front

                    key = front.pause(console, run)
            if key == B:
                console.saves.commit(True)
            if key == B or console.saves.get(DUEL):  # which its runner commits
                return
            self.save()
        feats.announce(console, "stairs")

    def save(self) -> None:
        saves, run, progress = self.console.saves, self.run, self.progress
        progress.best = max(progress.best, run.cleared())
        saves.put_all({RUN: run.pack(), PROGRESS: progress.pack()})
        if (done := progress.feats(run)) != self.done:  # as earning reads a file
            self.done = done
            feats.earn(saves, "stairs", done)
        saves.commit()

    def _show(self, key: int) -> int:
        """The screen that follows a key. After A it is a new one, and has its animation."""
        console, run = self.console, self.run
        if console.saves.get(OUTCOME) or run.stop == SUMMIT:
            return self._reckon()
        feats.announce(console, "stairs")
        warn(console)
        console.music("shop" if run.stop == SHOP else "stairs")
        if key == SELECT or run.owed or run.stop == SHOP:
            from games.stairs import pick

            if key == SELECT:
                pick.bag(console, run)
                return NO_KEY
            if run.owed:
                return pick.find(console, run, key == A)
            key, self.ware = pick.shop(console, run, self.ware)
            return key
        if run.stop in FOUGHT:
            from games.stairs import terms

            return terms.meet_rival(console, run, key == A)
        from games.stairs import stops

        if run.stop == SCENE:
            return stops.talk(console, run, self.save)
        if key == A and run.floor and not run.floor % FLOORS:
            draw.begin_act(console, run)
        return stops.choose_way(console, run)

    def _reckon(self) -> int:
        """Pay for the last duel and save, and only then show it."""
        from games.stairs import duel, moments, outcome

        console, run, data = self.console, self.run, self.console.saves.get(OUTCOME)
        if not data:
            return moments.summit(console, run)
        ended, boss = outcome.Outcome(data), run.stop == BOSS
        paid = duel.settle(run, ended)
        if boss and ended.won:
            self.progress.beat_boss(run)
        console.saves.put(OUTCOME, b"")
        self.save()
        moments.reckon(console, run, ended, paid)
        return A
