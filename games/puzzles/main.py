"""Puzzles: choose one, try it, and so on. The chooser and the table take turns in memory."""

from __future__ import annotations

import games.masters.rules  # noqa: F401 (a match outlives the book that makes it)
import pocket.core.match  # noqa: F401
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
        console.music("puzzles")
        saves.put(_OPEN, bytes((number,)) if playing else b"")
        if playing:
            saves.put("last", b"puzzles")
        saves.commit()
        if not playing:
            with unloading(console):
                from games.puzzles import chooser

                number, playing = chooser.choose(console, progress, number), True
        elif playing := _play(console, progress, number):
            number = progress.next(number + 1)


def _play(console: Console, progress: Progress, number: int) -> bool:
    """True to go on to another puzzle."""
    with unloading(console):
        from games.puzzles import book

        match, title = book.set_up(number), book.title(number)
    with unloading(console):
        from games.puzzles import attempt

        score = attempt.play(console, match, title, progress, number)
    if score is None:
        return False
    if not match.hints:
        progress.redeem(number)
    with unloading(console):
        from games.puzzles import prize

        return prize.award(console, progress, number, score)


def summary(saves: Saves) -> list[tuple[str, str]]:
    progress = Progress(saves)
    solved, stars = progress.count()
    done = sum(map(progress.finished, range(GROUPS)))
    return [
        ("Solved", f"{solved} of {COUNT}"),
        ("Stars", f"{stars} of {COUNT}"),
        ("Rules finished", f"{done} of {GROUPS}"),
    ]
