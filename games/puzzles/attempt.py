"""A puzzle on Masters' table: the perfect defence, the hint, the verdict and trying again."""

from __future__ import annotations

from micropython import const

from games.masters.main import CARTRIDGE, Masters
from games.masters.rules import Game
from games.puzzles import book
from games.puzzles.book import PER_GROUP
from games.puzzles.opponent import think
from pocket.console import ALL_LIGHTS
from pocket.core.rules import PERSON, STEADY
from pocket.device.buttons import START, B
from pocket.draw import colors
from pocket.draw.screen import CENTER
from pocket.loading import unloading
from pocket.play.runner import Runner
from pocket.ui.dialogs import acknowledge, choose, confirm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.puzzles.book import Progress
    from pocket.console import Console

_STATUS_Y = const(108)
_PANEL = (36, 26, 88, 56)
_PRIZE_X = const(66)
_PRIZE_Y = const(31)
_WORDS_Y = const(59)


def play(console: Console, progress: Progress, number: int) -> bool:
    """Try a puzzle until it is solved or left. True to go on to the next."""
    cartridge = Masters(Game, think, CARTRIDGE.table, CARTRIDGE.controls)
    while True:
        attempt = Attempt(console, cartridge, book.set_up(number))
        attempt.progress, attempt.number, attempt.remarks = progress, number, 0
        if not attempt.run():
            return attempt.solved and attempt.again
        del attempt  # the heap has no room for two tables


class Attempt(Runner):
    progress: Progress
    number: int
    again = solved = told = False

    def run(self) -> bool:
        """True to try again. Once the puzzle is `solved`, `again` means to go on to the next."""
        if self._take_turns():
            self.solved = self.match.winners() == self.people
            self.again = self._verdict() != B
        return self.again and not self.solved

    def _title(self) -> str:
        group, place = divmod(self.number, PER_GROUP)
        return f"{book.Group(group).title} {place + 1}"

    def read_key(self, note: str) -> int:
        if not self.told:
            self.told, note = True, self._title() + ": one move wins"
        return super().read_key(note)

    def advise(self) -> str:
        console, progress, number = self.console, self.progress, self.number
        if self.hint is None:
            move = self._think(PERSON, STEADY)
            if move is None:
                return ""
            if move < 0:
                console.sound("refuse")
                return "No win is left. Press Start to retry"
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
        console, index = self.console, 0
        items = "Resume", "Try again", "This match", "Settings", "Leave"
        console.pause_wanted = False
        console.sound("confirm")
        while True:
            console.screen.bar(self._title(), 0, colors.WHITE)
            index = choose(console, "Paused", items, index, closers=(B, START)) or 0
            self.again = items[index] == "Try again"
            if self.again or items[index] == "Leave":
                return False
            if index:
                with unloading(console):
                    self._show_page(items[index])
            self.draw()
            if not index:
                return True

    def _show_page(self, label: str) -> None:
        if label == "Settings":
            from pocket.ui import settings

            settings.show(self.console)
        else:
            self.cartridge.show_page(self.table, self.seen, label)

    def _verdict(self) -> int:
        """Save and say how it went. Return the key that closed it."""
        console, screen, scores = self.console, self.console.screen, self.seen.scores()
        score = f"{scores[self.people[0]]} to {scores[1 - self.people[0]]}"
        if self.solved:
            with unloading(console):
                self._save()
            star = self.progress.has_star(self.number)
            x, _, width, _ = _PANEL
            screen.panel(*_PANEL)
            screen.sprite("puzzles/prizes", not star, _PRIZE_X, _PRIZE_Y)
            screen.text("Solved, " + score, x, _WORDS_Y, width, colors.GOLD, CENTER)
            words = "A star!" if star else "With a hint"
            screen.text(words, x, _WORDS_Y + 10, width, colors.WHITE, CENTER)
            screen.bar("Ⓐ Another puzzle   Ⓑ Puzzles")
            console.glow(colors.GOLD, ALL_LIGHTS)
        else:  # the board stays in view, as it shows what went wrong
            screen.bar(f"Not this time: {score}", _STATUS_Y, colors.ORANGE)
            screen.bar("Ⓐ Try again   Ⓑ Puzzles")
        console.skipping = False
        console.sound("win" if self.solved else "lose")
        console.hold()
        console.pause_wanted = False
        key = acknowledge(console)
        console.sound("back" if key == B else "confirm")
        console.glow()
        return key

    def _save(self) -> None:
        from pocket.play import feats

        group, place = divmod(self.number, PER_GROUP)
        self.progress.mark(self.number)
        done = self.progress.feats(self.number, book.read(group)[place].grade)
        feats.earn(self.console.saves, "puzzles", done)
        self.console.saves.commit(True)
