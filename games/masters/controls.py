"""A person's turn: perhaps a spell from the book, and otherwise a card and then a cell."""

from __future__ import annotations

from games.masters import rules
from games.masters.rules import CELLS, EMPTY, RULES, SAME, SLOTS
from games.masters.table import HAND
from pocket.core.assets import entry
from pocket.device.buttons import DOWN, LEFT, RIGHT, UP, A, B
from pocket.draw import colors
from pocket.play.table import Controls
from pocket.ui.cursor import COLUMN, ROW, Cursor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from games.masters.rules import Game
    from games.masters.table import MastersTable
    from pocket.ui.cursor import Choice, Show

    Step = Generator[None, int, int | None]  # part of a turn: a move, or None to go back


class MastersControls(Controls):
    table: MastersTable

    def __init__(self, table: MastersTable) -> None:
        super().__init__(table)
        self.slot = Cursor(self.console, SLOTS, COLUMN)
        self.cell = Cursor(self.console, CELLS, 3, CELLS // 2)

    def choose(self, seen: Game, hint: int | None) -> Choice:
        slots = seen.slots()
        while self.slot.index not in slots:
            self.slot.index = (self.slot.index + 1) % SLOTS
        self._show_hand(seen, True)
        move = None if hint is None else (yield from self._follow(seen, hint))
        while move is None:
            keys = A, LEFT, RIGHT, B
            key = yield from self.slot.pick(lambda _: self._show_hand(seen), keys, slots)
            if key == A:
                self.console.sound("confirm")
                move = yield from self._place(seen)
            elif key != B and any(seen.spells):
                self.console.sound("move")
                move = yield from self._cast(seen, _pages(seen)[0])
        return move

    def _follow(self, seen: Game, hint: int) -> Step:
        """Start at the last step of a move."""
        if hint < rules.CAST:
            self.slot.index, self.cell.index = divmod(hint, CELLS)
            return self._place(seen)
        spell, target = rules.split_spell(hint)
        if spell < rules.GAZE:
            self._aimed_with(spell).index = target
        return self._cast(seen, spell, spell < rules.GAZE)

    def _place(self, seen: Game) -> Step:
        first = self.slot.index * CELLS
        return self._aim(seen, self.cell, first, lambda cell: self._preview(seen, first + cell))

    def _cast(self, seen: Game, page: int, aiming: bool = False) -> Step:
        """Turn the pages of the spellbook, choose a spell, and aim it."""
        book = Cursor(self.console, 2 * rules.SPELLS, ROW, page)
        while True:
            if not aiming:
                keys, pages = (A, B, UP, DOWN), _pages(seen)
                key = yield from book.pick(lambda at: self._show_page(seen, at), keys, pages)
                if key != A:
                    self.console.sound("back")
                    return None
                if not _castable(seen, book.index):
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

    def _aimed_with(self, spell: int) -> Cursor:
        return self.slot if spell == rules.MIGHT else self.cell

    def _aim(self, seen: Game, cursor: Cursor, first: int, show: Show) -> Step:
        """Choose among the moves numbered from `first`, starting on a legal one."""
        legal = seen.legal()
        allowed = seen.slots() if cursor is self.slot else None
        while first + cursor.index not in legal:
            cursor.index = (cursor.index + 1) % cursor.count
        while (yield from cursor.pick(show, (A, B), allowed)) == A:
            if first + cursor.index in legal:
                return first + cursor.index
            self.console.sound("refuse")
        self.console.sound("back")
        return None

    def _held(self, seen: Game) -> int:
        return HAND + seen.turn * SLOTS + self.slot.index

    def _show_hand(self, seen: Game, again: bool = False) -> None:
        table = self.table
        table.screen.cursor(*table.box(self._held(seen)))
        table.paint(seen, self._held(seen))
        table.status(seen)
        keys = "Ⓐ Pick   ◀▶ Spells" if any(seen.spells) else "▲▼ Card   Ⓐ Pick"
        table.prompt(keys + "   Select Hint", again)

    def _preview(self, seen: Game, move: int) -> None:
        """Show and say what the card picked up would do."""
        table, cell, after, color = self.table, move % CELLS, None, colors.ORANGE
        table.screen.cursor(*table.box(cell))
        if seen.board[cell] != EMPTY:
            text = "This cell is taken"
        elif seen.frozen & 1 << cell:
            text = "Frozen this turn"
        else:
            after, rival = seen.seen(seen.turn), 1 - seen.turn
            rule = max(event[0] for event in after.apply(move))
            count = seen.owners.count(rival) - after.owners.count(rival)
            text, color = f"Flips {count or 'nothing'}", colors.GOLD if count else colors.MIST
            if count and rule >= SAME:
                text = f"{RULES[rule - SAME]}! {text}"
        table.paint(seen, self._held(seen), after)
        table.status(seen, text, color)
        table.prompt("✚ Cell   Ⓐ Place   Ⓑ Back")

    def _show_page(self, seen: Game, page: int) -> None:
        ready = _castable(seen, page)
        note = "Yours" if ready else "One spell a turn" if seen.cast else "No target now"
        self.table.screen.cursor()
        self.table.open_book(page, note if page < rules.SPELLS else "The rival's")
        self.table.prompt("◀▶ Spell   Ⓐ Cast   Ⓑ Back" if ready else "◀▶ Spell   Ⓑ Back")

    def _preview_spell(self, seen: Game, spell: int, target: int) -> None:
        table, move, after = self.table, rules.spell_move(spell, target), seen.seen(seen.turn)
        place = self._held(seen) if spell == rules.MIGHT else target
        text, color = ": not here", colors.ORANGE
        if move in seen.legal():
            after.apply(move)
            text, color = " does this", colors.GOLD
        table.screen.cursor(*table.box(place))
        table.paint(after, place)
        table.status(seen, entry("masters/spells", spell)[0] + text, color)
        table.prompt("✚ Aim   Ⓐ Cast   Ⓑ Back")


def _pages(seen: Game) -> list[int]:
    """The spellbook has the spells of the seat to play, and then the rival's."""
    theirs = seen.known(1 - seen.turn)
    return seen.known(seen.turn) + [rules.SPELLS + spell for spell in theirs]


def _castable(seen: Game, page: int) -> bool:
    return any(rules.split_spell(move)[0] == page for move in seen.legal())
