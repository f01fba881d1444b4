"""A puzzle on Masters' table: trying it, its hint, and trying again."""

from __future__ import annotations

from micropython import const

from games.masters import proof
from games.masters.controls import MastersControls
from games.masters.main import CARTRIDGE, Masters
from pocket.device.buttons import B
from pocket.draw import colors
from pocket.draw.screen import FOOTER, LINE
from pocket.play.runner import Runner
from pocket.play.seats import Person, ponder
from pocket.ui.messages import acknowledge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.puzzles.progress import Progress
    from pocket.console import Console
    from pocket.core.match import Match
    from pocket.core.rules import Thought
    from pocket.play.table import Controls, Reason, Seen, Think

_NO_WIN = const(-1)  # in place of a hint


class Umpired(Masters):
    """Masters against perfect play."""

    music = "puzzles"

    def load_controls(self) -> tuple[type[Controls], Reason]:
        return MastersControls, lambda seen, move: "This wins by force"

    def load_opponent(self) -> Think:
        return lambda seen, *_: proof.best_move(seen)


class Solver(Person):
    """The player's seat. Its hint is a proof, which puts off the puzzle's star."""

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
            self.controls = MastersControls(self.controls.table)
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
                if not self.insists():
                    return "ⓢ again: a hint, but no star yet"
                progress.mark(number, hint=True)
                console.saves.commit()
            self.hint = move
            self.runner.match.hints += 1
        return super().advise()


def _winning_move(seen: Seen) -> Thought:
    move = yield from proof.wins(seen)
    return _NO_WIN if move is None else move


def play(console: Console, match: Match, title: str, progress: Progress, number: int) -> str | None:
    """Try a puzzle until it is solved, and return the score; None if the player leaves."""
    cartridge = Umpired(CARTRIDGE.rules, table=CARTRIDGE.table)
    runner = Runner(console, cartridge, match, remarks=0, title=title, retry=True)
    seat, start = match.game.turn, len(match.moves)
    solver = Solver(runner, progress, number)
    while runner.take_turns(solver):
        scores = match.game.scores()
        score = f"{scores[seat]} to {scores[1 - seat]}"
        if match.winners() == [seat]:
            return score
        # The board stays in view, as it shows what went wrong.
        console.screen.bar(f"Not this time: {score}", FOOTER - LINE, colors.ORANGE)
        console.screen.bar("Ⓐ Try again   Ⓑ Puzzles")
        console.present("lose")
        again = acknowledge(console) != B
        console.sound("confirm" if again else "back")
        console.glow()
        if not again:
            break
        match.take_back(start)
        runner.look()
    return None
