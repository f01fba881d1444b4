"""The one flow of a deal, in any game: turns, the curtain, pausing, saving and the result."""

from __future__ import annotations

from micropython import const

from pocket.core.match import Match, unpack
from pocket.core.rules import NOBODY, PERSON
from pocket.device.buttons import SELECT
from pocket.draw import colors
from pocket.loading import unloading
from pocket.play import cast
from pocket.play.seats import Computer, Person
from pocket.ui.messages import curtain, set_aside, warn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocket.console import Console
    from pocket.core.rules import Rules
    from pocket.play.seats import Seat
    from pocket.play.table import Cartridge

_REMARKS = const(2)  # in a deal
_LAST_LOOK = const(30)  # frames between the last move and the result
_LIGHTS = const(5)


class Runner:
    """It alone holds the true game. The table, controls and opponent get only what is `seen`."""

    def __init__(
        self, console: Console, cartridge: Cartridge, match: Match, section: str = "",
        remarks: int = _REMARKS, title: str = "", retry: bool = False, music: str = "",
    ) -> None:  # fmt: skip
        """The match is saved in `section`, if one is named. The pause menu has the `title`, and
        with `retry` it offers to go back to the position that the match has now."""
        with unloading(console):
            from pocket.play import casting

            casting.introduce(match, console.saves)
        self.console = console
        self.cartridge = cartridge
        self.match = match
        self.section = section
        self.title = title or cartridge.title
        self.music = music or cartridge.music
        self.retry_from = len(match.moves) if retry else None
        self.conceded = False
        self.has_awards = not match.terms.stake  # unless a mode says that it has
        self.people = match.people()
        players = match.by_seat(match.players)
        self.table = cartridge.table(console, players, match.first, match.by_seat(match.totals))
        self._remarks = remarks  # still to be made
        self._shared = len(self.people) > 1 and match.game.secret
        self.seen = match.game.seen(NOBODY if self._shared or not self.people else self.table.home)

    def play(self, settle: Callable[[Match], None] | None = None, onward: str = "") -> int | None:
        """Play the deal out. Return the key that closed its result; None if the player left.

        When the deal is over or conceded, `settle` puts what follows from it into the saves.
        With `onward`, the result offers that (A) or the menu (B).
        """
        console, match = self.console, self.match
        with unloading(console):
            finished = self.take_turns(Person(self))
        if settle and (finished or self.conceded):
            with unloading(console):
                settle(match)
            over = match.is_over() or self.conceded
            if over:
                console.saves.put(self.section, b"")  # in the same commit, so that it counts once
            console.saves.commit(over)
        elif not finished:
            console.saves.commit(True)
        return self.show_result(onward) if finished else None

    def show_result(self, onward: str = "") -> int:
        console, match, fresh = self.console, self.match, True
        while True:
            with unloading(console):
                from pocket.play import result

                key = result.show(self.cartridge, self.table, match, self.seen, onward, fresh)
            if key != SELECT:
                return key
            with unloading(console):
                self.cartridge.review(self.table, match, self.seen)
            fresh = False

    def take_turns(self, person: Person) -> bool:
        """Play to the deal's last move. False if the player leaves before it."""
        console, match = self.console, self.match
        self.cartridge.load_opponent()  # now, even if it is only for hints
        seats: list[Seat] = [
            person if player.level == PERSON else Computer(self, player)
            for player in self.table.players
        ]
        console.forget_presses()
        if self.section:
            console.saves.put("last", self.section.encode())
        self.save()
        (self.table.draw if match.moves else self.table.show_deal)(self.seen)
        while (turn := match.game.turn) != NOBODY:
            console.music(self.music, self.table.is_tense(self.seen))
            color = colors.SKY if turn in self.people else colors.ORANGE
            console.glow(color, 1 << match.number(turn) % _LIGHTS)
            if warn(console):
                self.draw()
            move = None if console.pause_wanted else seats[turn].choose()
            if move is not None:
                self.make(move)
            elif not self.pause():
                return False
        console.music("")  # the result has a fanfare
        console.wait(_LAST_LOOK)
        return True

    def risks_awards(self) -> bool:
        """Whether a hint or a take-back would now cost a lone person this match's awards."""
        match, counted = self.match, bool(self.section) and len(self.people) == 1
        return counted and self.has_awards and not match.is_aided()

    def draw(self) -> None:
        self.table.draw(self.seen)

    def look(self) -> None:
        """See the match afresh, after a change."""
        self.seen = self.match.game.seen(self.seen.viewer)

    def save(self, by_computer: bool = False) -> None:
        """The computer's moves follow from the seed, so they are not worth a write to the NVM."""
        saves = self.console.saves
        if self.section:
            saves.put(self.section, self.match.pack())
            if by_computer:
                saves.commit_to_drive()
            else:
                saves.commit()

    def hand_over(self) -> bool:
        """Show the table as the person to move sees it. False if they pause at the curtain."""
        game = self.match.game
        if self.seen.viewer != game.turn:
            self.table.face(game.turn)
            if self._needs_curtain() and not curtain(self.console, self.table.names[game.turn]):
                return False
            self.seen = game.seen(game.turn)
            if self._shared:
                self.draw()
        return True

    def make(self, move: int) -> None:
        """Play a move, saving it before anything is shown: switching off cannot take it back."""
        self.console.screen.cursor()
        if self._shared and self.seen.viewer != NOBODY:  # everyone may watch what follows
            self.seen = self.match.game.seen(NOBODY)
            self.table.conceal(self.seen)
        before = self.seen
        by_computer = self.match.game.turn not in self.people
        events = self.match.play(move)
        self.save(by_computer)
        self.look()
        self.table.animate(before, events, self.seen)
        if self._remarks and self.seen.turn != NOBODY and not self.console.skipping:
            coup = self.table.coup(before, events, self.seen)
            if coup != NOBODY and cast.remark(self.table, self.match, coup):
                self._remarks -= 1

    def pause(self) -> bool:
        """Show the pause menu. True to play on, with the table drawn again if it is to be seen."""
        self.console.forget_presses()
        if self._shared:  # someone else may be holding it afterwards
            self.seen = self.match.game.seen(NOBODY)
        with unloading(self.console):
            from pocket.play import pause

            if not pause.show(self):
                return False
        if not self._needs_curtain():
            self.draw()
        return True

    def _needs_curtain(self) -> bool:
        game = self.match.game
        asked = game.turn in self.people and not game.is_forced(True)
        return self._shared and asked and game.is_private()


def restore(console: Console, rules: type[Rules], section: str) -> Match | None:
    """A saved match. One that does not replay is set aside."""
    data = console.saves.get(section)
    try:
        return unpack(rules, data)
    except (ValueError, TypeError, LookupError, ArithmeticError, AttributeError):
        trial = Match(rules, {}, [])  # if any deal raises too, the fault is not in the save
        trial.start()
        while trial.game.turn != NOBODY:
            trial.play(trial.game.legal()[0])
    set_aside(console, section)
    return None
