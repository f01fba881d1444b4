"""A puzzle on Masters' table: trying it, its hint, and trying again."""

from __future__ import annotations

import pocket.core.match  # noqa: F401 (a match outlives the book that makes it)
from games.masters.main import CARTRIDGE, Masters
from games.masters.rules import Game
from games.puzzles.opponent import think
from pocket.core.rules import PERSON, STEADY
from pocket.loading import unloading
from pocket.play.runner import Runner
from pocket.ui.dialogs import confirm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.puzzles.progress import Progress
    from pocket.console import Console
    from pocket.core.match import Match


def play(console: Console, progress: Progress, number: int) -> bool:
    """Try a puzzle until it is solved or left. True to go on to the next."""
    cartridge = Masters(Game, think, CARTRIDGE.table, CARTRIDGE.controls)
    while True:
        with unloading(console):
            match, title = _read(number)
        attempt = Attempt(console, cartridge, match)
        attempt.progress, attempt.number, attempt.title = progress, number, title
        attempt.remarks = 0
        if not attempt.run():
            return attempt.solved and attempt.again
        del attempt, match  # the heap has no room for two tables


def _read(number: int) -> tuple[Match, str]:
    from games.puzzles import book

    return book.set_up(number), book.title(number)


class Attempt(Runner):
    progress: Progress
    number: int
    title: str
    again = solved = told = False

    def run(self) -> bool:
        """True to try again. Once the puzzle is `solved`, `again` means to go on to the next."""
        if self._take_turns():
            self.solved = self.match.winners() == self.people
            with unloading(self.console):
                self.again = self._verdict()
        return self.again and not self.solved

    def read_key(self, note: str) -> int:
        if not self.told:
            self.told, note = True, self.title + ": one move wins"
        return super().read_key(note)

    def advise(self) -> str:
        console, progress, number = self.console, self.progress, self.number
        if self.hint is None:
            move = self._think(PERSON, STEADY)
            if move is None:
                return ""
            if move < 0:
                console.sound("refuse")
                return "No win is left. Press Ⓢ to retry"
            if not (progress.solved(number) or progress.hinted(number)):
                question = "A hint costs this puzzle's star, for good."
                wanted = confirm(console, question, "No, keep thinking", "Yes, show me")
                self.draw()
                if not wanted:
                    return ""
                progress.mark(number, True)
                console.saves.commit()
            self.hint = move
        return super().advise()

    def pause(self) -> bool:
        with unloading(self.console):
            from games.puzzles import dialogs

            return dialogs.pause(self)

    def _verdict(self) -> bool:
        from games.puzzles import dialogs

        return dialogs.verdict(self)
