"""A person's turn: perhaps a spell from the book, and otherwise a card and then a cell."""

from __future__ import annotations

from games.masters import rules
from games.masters.rules import CELLS, EMPTY, RULES, SAME, SLOTS, SPELLS, TAKE
from games.masters.table import HAND
from pocket.core.assets import entry
from pocket.device.buttons import DOWN, LEFT, RIGHT, UP, A, B
from pocket.draw import colors
from pocket.loading import unloading
from pocket.ui.cursor import ROW, Cursor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from games.masters.rules import Game
    from games.masters.table import MastersTable
    from pocket.ui.cursor import Choice, Show

    Step = Generator[None, int, int | None]  # part of a turn: a move, or None to go back


class Turn:
    def __init__(self, table: MastersTable, slot: Cursor, cell: Cursor) -> None:
        """The two cursors outlast the turn."""
        self.table, self.console = table, table.console
        self.slot, self.cell = slot, cell

    def choose(self, seen: Game, hint: int | None) -> Choice:
        table = self.table
        self.legal = seen.legal()
        move = None if hint is None else (yield from self._follow(seen, hint))
        while move is None and seen.pool:
            move = yield from self._take(seen)
        slots = seen.slots()[: 1 if seen.options["order"] else SLOTS]
        keys = (A,) + (B,) * bool(seen.last) + (LEFT, RIGHT) * any(seen.spells)
        while move is None:
            while self.slot.index not in slots:
                self.slot.index = (self.slot.index + 1) % SLOTS
            table.paint(seen)
            table.status(seen)
            if LEFT in keys:
                more = "  ◀▶ Spell" + "  Ⓑ Last" * (B in keys)
            else:
                more = "  Ⓑ Replay" if B in keys else "  ▲▼ Card" * (len(slots) > 1)
            table.prompt(f"Ⓐ Pick{more}  ⓢ Hint")
            key = yield from self.slot.pick(lambda _: self._point(self._held(seen)), keys, slots)
            if key == A:
                self.console.sound("confirm")
                move = yield from self._place(seen)
            elif key == B:
                with unloading(self.console):
                    from games.masters import scenes

                    scenes.replay(table, seen)
            else:
                self.console.sound("move")
                move = yield from self._cast(seen, _pages(seen)[0])
        return move

    def _point(self, place: int) -> None:
        self.table.screen.cursor(*self.table.box(place))

    def _take(self, seen: Game) -> Step:
        self.table.prompt("✚ Card   Ⓐ Take   ⓢ Hint")
        return self._aim(seen, self.cell, TAKE, self._point)

    def _follow(self, seen: Game, hint: int) -> Step:
        """Start at the last step of a move."""
        if hint < rules.CAST:
            self.slot.index, self.cell.index = divmod(hint, CELLS)
            return self._place(seen)
        if hint >= TAKE:
            self.cell.index = hint - TAKE
            return self._take(seen)
        spell, target = rules.split_spell(hint)
        if spell < rules.GAZE:
            self._aimed_with(spell).index = target
        self.table.paint(seen)
        return self._cast(seen, spell, spell < rules.GAZE)

    def _place(self, seen: Game) -> Step:
        first = self.slot.index * CELLS
        self.table.paint(seen, self._held(seen))
        return self._aim(seen, self.cell, first, lambda cell: self._preview(seen, first + cell))

    def _cast(self, seen: Game, page: int, aiming: bool = False) -> Step:
        """Turn the pages of the spellbook, choose a spell, and aim it."""
        book = Cursor(self.console, 2 * SPELLS, ROW, page)
        while True:
            if not aiming:
                keys, pages = (A, B, UP, DOWN), _pages(seen)
                key = yield from book.pick(lambda at: self._show_page(seen, at), keys, pages)
                if key != A:
                    self.console.sound("back")
                    return None
                if not self._castable(book.index):
                    self.console.sound("refuse")
                    continue
                if book.index >= rules.GAZE:  # it has no target
                    return rules.spell_move(book.index)
                self.console.sound("confirm")
            cursor, first = self._aimed_with(book.index), rules.spell_move(book.index)
            move = yield from self._aim(
                seen, cursor, first, lambda at: self._preview_spell(seen, book.index, at)
            )
            if move is not None:
                return move
            self.table.paint(seen)
            aiming = False

    def _castable(self, page: int) -> bool:
        first = rules.spell_move(page)
        return any(move in self.legal for move in range(first, first + CELLS))

    def _aimed_with(self, spell: int) -> Cursor:
        return self.slot if spell == rules.MIGHT else self.cell

    def _aim(self, seen: Game, cursor: Cursor, first: int, show: Show) -> Step:
        """Choose among the moves numbered from `first`, starting on a legal one."""
        allowed = seen.slots() if cursor is self.slot else None
        while first + cursor.index not in self.legal:
            cursor.index = (cursor.index + 1) % cursor.count
        while (yield from cursor.pick(show, (A, B), allowed)) == A:
            if first + cursor.index in self.legal:
                return first + cursor.index
            self.console.sound("refuse")
        self.console.sound("back")
        return None

    def _held(self, seen: Game) -> int:
        return HAND + seen.turn * SLOTS + self.slot.index

    def _preview(self, seen: Game, move: int) -> None:
        """Show and say what the card picked up would do."""
        table, cell, after, color = self.table, move % CELLS, seen, colors.ORANGE
        self._point(cell)
        if seen.board[cell] != EMPTY:
            text = "This cell is taken"
        elif seen.frozen & 1 << cell:
            text = "Frozen this turn"
        else:
            after, rival = seen.seen(seen.turn), 1 - seen.turn
            rule = max(after.apply(move))[0]
            count = seen.owners.count(rival) - after.owners.count(rival)
            text = f"Flips {count}" if count else ""
            color = colors.GOLD
            if count and rule >= SAME:
                text = f"{RULES[rule - SAME]}! {text}"
        table.preview(seen, after)
        table.say(seen, text or "Flips nothing", color if text else colors.MIST)
        table.prompt("✚ Cell   Ⓐ Place   Ⓑ Back")

    def _show_page(self, seen: Game, page: int) -> None:
        """Explain a spell. The second eight pages are the rival's."""
        table, seat = self.table, seen.turn ^ page // SPELLS
        note = "Ⓐ Cast" if self._castable(page) else "One a turn" if seen.cast else "No target"
        table.show_page(seat, page)
        table.prompt(f"◀▶ Spell   {note if page < SPELLS else 'Not yours'}   Ⓑ Back")

    def _preview_spell(self, seen: Game, spell: int, target: int) -> None:
        table, move, after = self.table, rules.spell_move(spell, target), seen.seen(seen.turn)
        place = self._held(seen) if spell == rules.MIGHT else target
        text, color = ": not here", colors.ORANGE
        if move in self.legal:
            after.apply(move)
            text, color = " does this", colors.GOLD
        self._point(place)
        table.paint(after, place)
        table.say(seen, entry("masters/spells", spell)[0] + text, color)
        table.prompt("✚ Aim   Ⓐ Cast   Ⓑ Back")


def _pages(seen: Game) -> list[int]:
    """The spellbook has the spells of the seat to play, and then the rival's."""
    theirs = seen.known(1 - seen.turn)
    return seen.known(seen.turn) + [SPELLS + spell for spell in theirs]
