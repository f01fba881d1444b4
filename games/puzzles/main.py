"""Puzzles: choose one, try it, and so on. The chooser and the table take turns in memory."""

from __future__ import annotations

from games.puzzles.progress import COUNT, GROUPS, Progress
from pocket.loading import unloading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.saves.store import Saves

_OPEN = "puzzles.open"  # the section that holds a puzzle's number while it is on the table


def run(console: Console, resume: bool) -> None:
    saves = console.saves
    progress, saved = Progress(saves), saves.get(_OPEN)
    number: int | None = saved[0] % COUNT if saved else progress.next(0)
    playing = resume and bool(saved)
    while number is not None:
        if playing:
            saves.put(_OPEN, bytes((number,)))
            saves.put("last", b"puzzles")
            saves.commit()
            with unloading(console):
                playing = _play(console, progress, number)
            with unloading(console):
                _announce(console)
            if playing:
                number = progress.next(number + 1)
        else:
            if saves.get(_OPEN):
                saves.put(_OPEN, b"")
                saves.commit()
            with unloading(console):
                number = _choose(console, progress, number)
            playing = True


def _play(console: Console, progress: Progress, number: int) -> bool:
    from games.puzzles import attempt

    return attempt.play(console, progress, number)


def _announce(console: Console) -> None:
    from pocket.play import feats

    feats.announce(console, "puzzles")


def _choose(console: Console, progress: Progress, number: int) -> int | None:
    from games.puzzles import chooser

    return chooser.choose(console, progress, number)


def summary(saves: Saves) -> list[tuple[str, str]]:
    progress = Progress(saves)
    solved, stars = progress.count()
    done = sum(map(progress.finished, range(GROUPS)))
    return [
        ("Solved", f"{solved} of {COUNT}"),
        ("Stars", f"{stars} of {COUNT}"),
        ("Rules finished", f"{done} of {GROUPS}"),
    ]
