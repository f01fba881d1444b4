"""A puzzle on Masters' table: trying it, its hint, its verdict, and trying again."""

from __future__ import annotations

from micropython import const

from games.masters import proof
from games.masters.main import CARTRIDGE, Masters
from games.puzzles import book
from games.puzzles.feats import earned
from pocket.console import ALL_LIGHTS
from pocket.device.buttons import B
from pocket.draw import colors
from pocket.draw.screen import CENTER, FOOTER, LINE
from pocket.play import feats
from pocket.play.runner import Runner
from pocket.play.seats import Person, ponder
from pocket.ui.dialogs import acknowledge, confirm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.puzzles.progress import Progress
    from pocket.console import Console
    from pocket.core.rules import Thought
    from pocket.play.table import Seen

_NO_WIN = const(-1)  # in place of a hint

_PANEL_X = const(36)
_PANEL_Y = const(26)
_PANEL_WIDTH = const(88)
_PANEL_HEIGHT = const(56)
_PRIZE_X = const(66)
_PRIZE_Y = const(31)
_WORDS_Y = const(59)

_UMPIRED = Masters(
    CARTRIDGE.rules, lambda seen, *_: proof.best_move(seen), CARTRIDGE.table, CARTRIDGE.controls
)


class Solver(Person):
    """The player's seat. Its hint is a proof, which costs the puzzle's star."""

    def __init__(self, runner: Runner, progress: Progress, number: int) -> None:
        super().__init__(runner)
        self.progress = progress
        self.number = number
        self._undos: int | None = None  # as the latest try began

    def choose(self) -> int | None:
        runner = self.runner
        if self._undos != runner.match.undos:
            self._undos, self.hint = runner.match.undos, None
            self.note = f"{runner.title}: one move wins"
            runner.controls = runner.cartridge.controls(runner.table)
        return super().choose()

    def advise(self) -> str:
        console, progress, number = self.console, self.progress, self.number
        if self.hint is None:
            move = ponder(console, _winning_move(self.runner.seen))
            if move is None:
                return ""
            if move == _NO_WIN:
                console.sound("refuse")
                return "No win is left. Press Ⓢ to retry"
            if not (progress.solved(number) or progress.hinted(number)):
                question = "A hint costs this puzzle's star, for good."
                wanted = confirm(console, question, "No, keep thinking", "Yes, show me")
                self.runner.draw()
                if not wanted:
                    return ""
                progress.mark(number, hint=True)
                console.saves.commit()
            self.hint = move
        return super().advise()


def _winning_move(seen: Seen) -> Thought:
    move = yield from proof.wins(seen)
    return _NO_WIN if move is None else move


def play(console: Console, progress: Progress, number: int) -> bool:
    """Try a puzzle until it is solved or left. True to go on to the next."""
    match = book.set_up(number)
    runner = Runner(console, _UMPIRED, match, remarks=0, title=book.title(number), retry=True)
    seat, start = match.game.turn, len(match.moves)
    runner.seats[seat] = Solver(runner, progress, number)
    while runner.take_turns():
        scores = match.game.scores()
        score = f"{scores[seat]} to {scores[1 - seat]}"
        if match.winners() == [seat]:
            onward = _solved(console, progress, number, score)
            feats.announce(console, "puzzles")
            return onward
        # The board stays in view, as it shows what went wrong.
        console.screen.bar(f"Not this time: {score}", FOOTER - LINE, colors.ORANGE)
        if not _goes_on(console, "Ⓐ Try again   Ⓑ Puzzles", "lose"):
            break
        match.take_back(start)
        runner.look()
    return False


def _solved(console: Console, progress: Progress, number: int, score: str) -> bool:
    progress.mark(number)
    feats.earn(console.saves, "puzzles", earned(progress, number, book.puzzle(number).grade))
    console.saves.commit(True)
    screen, star = console.screen, progress.has_star(number)
    screen.panel(_PANEL_X, _PANEL_Y, _PANEL_WIDTH, _PANEL_HEIGHT)
    screen.sprite("puzzles/prizes", 0 if star else 1, _PRIZE_X, _PRIZE_Y)
    screen.text(f"Solved, {score}", _PANEL_X, _WORDS_Y, _PANEL_WIDTH, colors.GOLD, CENTER)
    words = "A star!" if star else "With a hint"
    screen.text(words, _PANEL_X, _WORDS_Y + LINE, _PANEL_WIDTH, colors.WHITE, CENTER)
    console.glow(colors.GOLD, ALL_LIGHTS)
    return _goes_on(console, "Ⓐ Another puzzle   Ⓑ Puzzles", "win")


def _goes_on(console: Console, prompts: str, sound: str) -> bool:
    console.screen.bar(prompts)
    console.present(sound)
    key = acknowledge(console)
    console.sound("back" if key == B else "confirm")
    console.glow()
    return key != B
