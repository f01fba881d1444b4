"""The one flow of a deal, in any game: turns, hints, the curtain, pausing, saving, the result."""

from __future__ import annotations

from pocket.core.match import unpack
from pocket.core.rng import Random
from pocket.core.rules import MASTER, NOBODY, PERSON
from pocket.device.buttons import SELECT, START
from pocket.draw import colors
from pocket.loading import unloading
from pocket.ui.dialogs import choose, confirm, curtain, page, say, warn_of_battery

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocket.console import Console
    from pocket.core.match import Match
    from pocket.play.table import Cartridge


def restore(console: Console, cartridge: Cartridge, section: str) -> Match | None:
    """A saved match. One that does not replay is set aside, so that it never fails twice."""
    data = console.saves.get(section)
    try:
        return unpack(cartridge.rules, data)
    except (ValueError, TypeError, LookupError, ArithmeticError, AttributeError):
        # Not MemoryError or a missing file: those are no fault of the save's.
        console.saves.put("aside", data)
        console.saves.put(section, b"")
        console.saves.commit(True)
    page(console.screen, "Sorry", "")
    say(console, "That saved match cannot be resumed, so it was set aside. All else is safe.")
    return None


class Runner:
    """It alone holds the true game. The table, controls and opponent get only what is `seen`."""

    def __init__(
        self, console: Console, cartridge: Cartridge, match: Match, section: str = "",
        staked: bool = False,
    ) -> None:  # fmt: skip
        """The match is saved in `section`, if one is named. To leave a `staked` one is to lose."""
        self.console = console
        self.cartridge = cartridge
        self.match = match
        self.section = section
        self.staked = staked
        self.people = match.people()
        self.shared = len(self.people) > 1 and match.game.secret
        self.table = cartridge.table(
            console, match.by_seat(match.players), match.first, match.by_seat(match.totals)
        )
        self.controls = cartridge.controls(self.table)
        self.seen = match.game.seen(NOBODY if self.shared or not self.people else self.table.home)

    def play(
        self, settle: Callable[[Match], None] | None = None, rematch: bool = False
    ) -> int | None:
        """Play the deal out. Return the key that closed its result; None if the player left.

        When the match is over or conceded, `settle` puts what follows from it into the saves.
        With `rematch`, the result offers another deal (A) or the menu (B).
        """
        console, match = self.console, self.match
        finished = self._take_turns()
        if settle and (match.is_over() or self.staked and not finished):
            settle(match)
            console.saves.put(self.section, b"")  # in the same commit, so that it counts once
            console.saves.commit(True)
        if not finished:
            return None
        with unloading(console):
            from pocket.play import result

            return result.show(self.table, match, self.seen, rematch)

    def _take_turns(self) -> bool:
        console, match = self.console, self.match
        console.pause_wanted = False
        self._save()
        self.draw()
        while match.game.turn != NOBODY:
            number = match.number(match.game.turn)
            level = match.players[number].level
            while console.skipping:
                console.skipping = False
                if level == PERSON:  # taps meant to hurry the others must not make this move
                    console.wait(10)
            console.glow(colors.SKY if level == PERSON else colors.ORANGE, 1 << number % 5)
            if console.pause_wanted:
                if not self.pause():
                    return False
                continue
            if warn_of_battery(console):
                self.draw()
            if level == PERSON:
                move = self.ask()
            else:
                console.wait(8)  # a move that comes at once cannot be followed
                move = self._think(level)
            if move is not None:
                self.make(move)
        console.wait(30)
        return True

    def draw(self) -> None:
        self.table.draw(self.seen)

    def _save(self) -> None:
        if self.section:
            self.console.saves.put(self.section, self.match.pack())
            self.console.saves.commit()

    def make(self, move: int) -> None:
        """Play a move, saving it before anything is shown: switching off cannot take it back."""
        self.console.screen.cursor()
        if self.shared and self.seen.viewer != NOBODY:  # everyone may watch what follows
            self.seen = self.match.game.seen(NOBODY)
            self.draw()
        before = self.seen
        events = self.match.play(move)
        self._save()
        self.seen = self.match.game.seen(before.viewer)
        self.table.animate(before, events, self.seen)

    def _think(self, level: int, hint: bool = False) -> int | None:
        """The computer's move for the seat to play; None if Start interrupts it."""
        console, match = self.console, self.match
        rng = Random(match.seed, 2 * len(match.moves) + hint)
        console.screen.show()
        console.speaker.stop()
        with unloading(console):  # a search needs the sheets' memory, and may import its own code
            thought = self.cartridge.think(match.game.seen(match.game.turn), level, rng)
            while not console.pause_wanted:
                try:
                    next(thought)
                except StopIteration as done:
                    return int(done.value)
                console.listen()
        return None

    def ask(self, hint: int | None = None) -> int | None:
        """A person's move; None if they want to pause. A lesson gives the `hint` at once."""
        console, seat = self.console, self.match.game.turn
        if self.seen.viewer != seat:
            self.table.face(seat)
            if self.shared and not curtain(console, self.table.names[seat]):
                return None
            self.seen = self.match.game.seen(seat)
            if self.shared:
                self.draw()
        while not console.pause_wanted:
            turn = self.controls.choose(self.seen, hint)
            try:
                next(turn)
                while (key := console.key()) not in (START, SELECT):
                    turn.send(key)
            except StopIteration as done:
                return int(done.value)
            if key == START:
                console.pause_wanted = True
            else:
                console.screen.bar("Thinking of a hint…", color=colors.GOLD)
                hint = self._think(MASTER, True) if hint is None else hint
                if hint is not None:
                    console.sound("hint")
        return None

    def pause(self) -> bool:
        """Show the pause menu. True to play on, with the table drawn again."""
        console, screen = self.console, self.console.screen
        console.pause_wanted = False
        if self.shared:  # someone else may be holding it afterwards
            self.seen = self.match.game.seen(NOBODY)
        leave = "Concede" if self.staked else "Save and leave" if self.section else "Leave"
        items = ["Resume"] + ["Rules"] * self.cartridge.manual + ["Settings", leave]
        index = 0
        console.sound("confirm")
        while True:
            self.draw()
            screen.bar(self.cartridge.title, 0)
            screen.sprite("ui/battery", console.battery(), 143, 1)
            index = choose(console, "Paused", items, index) or 0
            if items[index] == "Resume":
                self.draw()
                return True
            if items[index] != leave:
                self._show_page(items[index])
            elif not self.staked:
                return False
            else:
                self.draw()
                if confirm(console, "Concede, and lose the stake?", "No, play on", "Yes"):
                    return False

    def _show_page(self, title: str) -> None:
        with unloading(self.console):  # these do not fit in memory beside a search
            if title == "Rules":
                from pocket.play import help

                help.show(self.console, self.cartridge.key)
            else:
                from pocket.ui import settings

                settings.show(self.console, may_erase=False)
