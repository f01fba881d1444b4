"""Plays one deal of any game: turns, hints, the curtain, pausing and saving."""

from __future__ import annotations

import gc

from pocket import colors
from pocket.buttons import SELECT, START
from pocket.contract import LEVELS, MASTER, NOBODY, PERSON
from pocket.dialog import curtain, warn_of_battery
from pocket.modules import Borrowed, load
from pocket.rng import Random

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.match import Match
    from pocket.view import View


def seat_names(match: Match) -> list[str]:
    """You, P2, Adept, or with several computers, Adept 3."""
    people = len(match.people())
    names = []
    for seat, level in enumerate(match.by_seat(match.levels)):
        number = match.player(seat) + 1
        if level == PERSON:
            names.append("You" if people == 1 else f"P{number}")
        elif len(match.levels) - people == 1:
            names.append(LEVELS[level])
        else:
            names.append(f"{LEVELS[level]} {number}")
    return names


class Runner:
    def __init__(
        self, console: Console, match: Match, section: str, names: list[str] | None = None
    ) -> None:
        """`section` is where the match is saved; with "", it is not. `names` go by seat."""
        self.console = console
        self.match = match
        self.section = section
        self.staked = False  # whether leaving concedes
        self.people = match.people()
        self.shared = len(self.people) > 1 and match.game.secret
        console.screen.forget()  # compiling needs the room
        table = load(f"games.{match.name}.view").Table
        home = self.people[0] if self.people else 0
        self.view: View = table(console, names or seat_names(match), match.first, home)
        self.view.totals = match.by_seat(match.totals)
        self.view.seen = match.game.seen(NOBODY if self.shared or not self.people else home)

    def run(self) -> bool:
        """Play to the end of the deal. False if the player leaves first."""
        with Borrowed(self.view.screen):  # the result is compiled in the opponent's room
            load(f"games.{self.match.name}.opponent")
            return self._take_turns()

    def _take_turns(self) -> bool:
        console, game = self.console, self.match.game
        console.pause_wanted = False
        self.save()
        self.view.draw()
        while game.turn != NOBODY:
            player = self.match.player(game.turn)
            level = self.match.levels[player]
            while console.skipping:
                console.skipping = False
                if not level:  # taps meant to hurry the others must not make a person's move
                    console.wait(10)
            console.glow(colors.ORANGE if level else colors.SKY, 1 << player % 5)
            if console.pause_wanted:
                if not self.pause():
                    return False
                continue
            if warn_of_battery(console):
                self.view.draw()
            if level:
                console.wait(8)  # a move that comes at once cannot be followed
            move = self.think(level) if level else self.ask()
            if move is not None:
                self.make(move)
        console.wait(30)
        return True

    def save(self) -> None:
        if self.section:
            self.console.saves.put(self.section, self.match.pack())
            self.console.saves.commit()

    def make(self, move: int) -> None:
        """Play a move, saving it before anything is shown: switching off cannot take it back."""
        view = self.view
        view.screen.cursor()
        if self.shared and view.seen.viewer != NOBODY:  # everyone may watch what follows
            view.seen = self.match.game.seen(NOBODY)
            view.draw()
        before = view.seen
        events = self.match.play(move)
        self.save()
        view.seen = self.match.game.seen(before.viewer)
        view.animate(before, events)

    def think(self, level: int, hint: bool = False) -> int | None:
        """The computer's move for the seat to play; None if Start interrupts it."""
        match = self.match
        rng = Random(match.seed, 2 * len(match.moves) + hint)
        self.view.screen.show()
        self.view.screen.forget()  # a search needs the 8 KB of the sheets and the last sound
        self.console.speaker.stop()
        gc.collect()
        opponent = load(f"games.{match.name}.opponent")
        thought = opponent.think(match.game.seen(match.game.turn), level, rng)
        while not self.console.pause_wanted:
            try:
                next(thought)
            except StopIteration as done:
                gc.collect()  # what outlives the move then lies low, not strewn over the heap
                return int(done.value)
            self.console.listen()
        return None

    def ask(self, hint: int | None = None) -> int | None:
        """A person's move; None if they want to pause. A lesson gives the `hint` at once."""
        console, view, game = self.console, self.view, self.match.game
        if view.seen.viewer != game.turn:
            view.home = game.turn
            if self.shared and not curtain(console, view.names[game.turn]):
                return None
            view.seen = game.seen(game.turn)
            if self.shared:
                view.draw()
        view.legal = game.legal()
        view.begin()
        if hint is not None:
            view.point_at(hint)
        while not console.pause_wanted:
            key = console.key()
            if key == START:
                console.pause_wanted = True
            elif key == SELECT:
                view.screen.bar("Thinking of a hint…", color=colors.GOLD)
                if hint is None:
                    hint = self.think(MASTER, True)
                if hint is not None:
                    console.sound("hint")
                    view.begin()
                    view.point_at(hint)
            elif (move := view.press(key)) is not None:
                return move
        return None

    def pause(self) -> bool:
        """Show the pause menu. True to play on."""
        self.console.pause_wanted = False
        if self.shared:  # someone else may be holding it afterwards
            self.view.seen = self.match.game.seen(NOBODY)
        with Borrowed(self.view.screen):
            return bool(load("pocket.pause").run(self))
