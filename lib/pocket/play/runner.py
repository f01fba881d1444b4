"""The one flow of a deal, in any game: turns, hints, the curtain, pausing, saving, the result."""

from __future__ import annotations

from micropython import const

from pocket.core.rng import Random
from pocket.core.rules import MASTER, NOBODY, PERSON, STEADY
from pocket.device.buttons import SELECT, START, A
from pocket.draw import colors
from pocket.loading import claim_heap, unloading
from pocket.ui.dialogs import curtain, warn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocket.console import Console
    from pocket.core.match import Match
    from pocket.play.table import Cartridge

_UNLIMITED = const(9999)
_REMARKS = const(2)  # in a deal


class Runner:
    """It alone holds the true game. The table, controls and opponent get only what is `seen`."""

    def __init__(
        self, console: Console, cartridge: Cartridge, match: Match, section: str = "",
        stake: str = "", hints: int = _UNLIMITED,
    ) -> None:  # fmt: skip
        """The match is saved in `section`, if one is named. With a `stake`, which is the question
        to ask first, it can be conceded and no move can be taken back."""
        with unloading(console):
            from pocket.play import cast

            cast.introduce(match, console.saves)
        self.console = console
        self.cartridge = cartridge
        self.match = match
        self.section = section
        self.stake = stake
        self.hints = hints  # allowed in the whole match
        self.remarks = _REMARKS  # still to be made
        self.conceded = False
        self.people = match.people()
        self.shared = len(self.people) > 1 and match.game.secret
        self.table = cartridge.table(
            console, match.by_seat(match.players), match.first, match.by_seat(match.totals)
        )
        self.controls = cartridge.controls(self.table)
        self.seen = match.game.seen(NOBODY if self.shared or not self.people else self.table.home)
        self.hint: int | None = None  # for this position, once it has been asked for

    def play(self, settle: Callable[[Match], None] | None = None, onward: str = "") -> int | None:
        """Play the deal out. Return the key that closed its result; None if the player left.

        When the deal is over or conceded, `settle` puts what follows from it into the saves.
        With `onward`, the result offers that (A) or the menu (B).
        """
        console, match = self.console, self.match
        finished = self._take_turns()
        if settle and (finished or self.conceded):
            with unloading(console):
                settle(match)
            over = match.is_over() or self.conceded
            if over:
                console.saves.put(self.section, b"")  # in the same commit, so that it counts once
            console.saves.commit(over)
        if not finished:
            return None
        fresh = True
        while True:
            with unloading(console):
                from pocket.play import result

                key = result.show(self.cartridge, self.table, match, self.seen, onward, fresh)
            if key != SELECT:
                return key
            with unloading(console):
                self.cartridge.review(self.table, match, self.seen)
            fresh = False

    def _take_turns(self) -> bool:
        console, match = self.console, self.match
        console.pause_wanted = False
        self.save()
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
            if warn(console):
                self.draw()
            if level == PERSON:
                move = self.ask()
            else:
                console.wait(8)  # a move that comes at once cannot be followed
                move = self._think(level, match.players[number].style)
            if move is not None:
                self.make(move)
        console.wait(30)
        return True

    def draw(self) -> None:
        self.table.draw(self.seen)

    def save(self) -> None:
        if self.section:
            self.console.saves.put(self.section, self.match.pack())
            self.console.saves.commit()

    def make(self, move: int) -> None:
        """Play a move, saving it before anything is shown: switching off cannot take it back."""
        self.console.screen.cursor()
        if self.shared and self.seen.viewer != NOBODY:  # everyone may watch what follows
            self.seen = self.match.game.seen(NOBODY)
            self.table.conceal(self.seen)
        before = self.seen
        events = self.match.play(move)
        self.save()
        self.seen = self.match.game.seen(before.viewer)
        self.hint = None
        self.table.animate(before, events, self.seen)
        if self.remarks and self.seen.turn != NOBODY and not self.console.skipping:
            self._remark(self.table.coup(before, events, self.seen))

    def _remark(self, seat: int) -> None:
        """After a seat's coup, it gloats if it is the computer's, or else a rival laments."""
        if seat == NOBODY:
            return
        players, sides = self.table.players, self.seen.sides
        speakers = [
            other
            for other, player in enumerate(players)
            if player.level != PERSON and (other == seat or (other - seat) % sides)
        ]
        if not speakers:
            return
        self.remarks -= 1
        with unloading(self.console):
            from pocket.play import cast

            if seat in speakers:
                cast.speak(self.console, players[seat], cast.COUP)
            else:
                speaker = speakers[len(self.match.moves) % len(speakers)]
                cast.speak(self.console, players[speaker], cast.SETBACK)
        self.draw()
        self.console.hold()

    def _think(self, level: int, style: int, hint: bool = False) -> int | None:
        """The computer's move for the seat to play; None if Start interrupts it."""
        console, match = self.console, self.match
        rng = Random(match.seed, 2 * len(match.moves) + hint)
        console.screen.show()
        with unloading(console):  # a search needs the sheets' memory, and may import its own code
            thought = self.cartridge.think(match.game.seen(match.game.turn), level, rng, style)
            _room = claim_heap()
            while not console.pause_wanted:
                try:
                    next(thought)
                except StopIteration as done:
                    return int(done.value)
                console.listen()
        return None

    def ask(self) -> int | None:
        """A person's move; None if they want to pause."""
        console, screen, game = self.console, self.console.screen, self.match.game
        if self.seen.viewer != game.turn:
            self.table.face(game.turn)
            if self._needs_curtain() and not curtain(console, self.table.names[game.turn]):
                return None
            self.seen = game.seen(game.turn)
            if self.shared:
                self.draw()
        note = ""  # stands in for the prompts until the next press
        while not console.pause_wanted:
            if self.controls.large:
                with unloading(console):
                    key, move = self._take_presses(note)
            else:
                key, move = self._take_presses(note)
            if key == SELECT:
                screen.bar("Thinking of a hint…", color=colors.GOLD)
                note = self.advise()
            elif key == START:
                console.pause_wanted = True
            else:
                return move
        return None

    def _needs_curtain(self) -> bool:
        game = self.match.game
        return self.shared and game.turn in self.people and game.is_private()

    def _take_presses(self, note: str) -> tuple[int, int | None]:
        """Until Start, Select, or a move is made."""
        turn = self.controls.choose(self.seen, self.hint)
        try:
            next(turn)
            while (key := self.read_key(note)) not in (START, SELECT):
                note = ""
                turn.send(key)
        except StopIteration as done:
            return A, done.value
        return key, None

    def read_key(self, note: str) -> int:
        screen = self.console.screen
        prompts = screen.prompts
        if self.match.hints >= self.hints and self.hint is None and "ⓢ Hint" in prompts:
            prompts = prompts.replace("ⓢ Hint", "No hints")
            screen.bar(prompts)
        if note:
            screen.bar(note, color=colors.GOLD)
        key = self.console.key()
        if note:
            screen.bar(prompts)
        return key

    def advise(self) -> str:
        """Find a `hint`, and return what to say about it."""
        console, match = self.console, self.match
        if self.hint is None:
            if match.hints >= self.hints:
                console.sound("refuse")
                return "No hints are left in this match"
            self.hint = self._think(MASTER, STEADY, hint=True)
            if self.hint is None:
                return ""
            match.hints += 1
            if match.hints == 1 or self.hints != _UNLIMITED:  # or switching off would undo it
                self.save()
        with unloading(console):
            reason = self.cartridge.reason(self.seen, self.hint)
        console.sound("hint")
        return reason

    def pause(self) -> bool:
        """Show the pause menu. True to play on, with the table drawn again if it is to be seen."""
        self.console.pause_wanted = False
        if self.shared:  # someone else may be holding it afterwards
            self.seen = self.match.game.seen(NOBODY)
        with unloading(self.console):
            from pocket.play import pause

            if not pause.show(self):
                return False
        if not self._needs_curtain():
            self.draw()
        return True
