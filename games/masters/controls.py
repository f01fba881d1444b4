"""A person's turn: a card and then a cell, or else the book of the spells and powers in play."""

from __future__ import annotations

from micropython import const

from games.masters import rules
from games.masters.cards import spell_name
from games.masters.pieces import CARD_SIZE, CELLS, SLOTS, SPELLS
from games.masters.powers import POWERS
from games.masters.rules import EMPTY, TAKE, UNAIMED
from games.masters.table import IN_HAND
from pocket.device.buttons import DOWN, LEFT, RIGHT, UP, A, B
from pocket.draw import colors
from pocket.play.table import Controls
from pocket.ui.cursor import COLUMN, ROW, Cursor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from games.masters.animations import AnimatedTable
    from games.masters.rules import Game
    from pocket.ui.cursor import Choice, Show

    Step = Generator[None, int, int | None]  # part of a turn: a move, or None to go back

# The book's pages are the seat's spells, the rival's, and then this plus each power.
_POWER_PAGES = const(2 * SPELLS - 1)


class MastersControls(Controls):
    table: AnimatedTable

    def __init__(self, table: AnimatedTable) -> None:
        super().__init__(table)
        self.slot = Cursor(self.console, SLOTS, COLUMN)
        self.cell = Cursor(self.console, CELLS, 3, CELLS // 2)

    def choose(self, seen: Game, hint: int | None) -> Choice:
        self.legal = seen.legal()
        move = None if hint is None else (yield from self._follow(seen, hint))
        while move is None:
            move = yield from (self._take(seen) if seen.pool else self._from_hand(seen))
        self.covered = False  # the move's animation tidies up
        return move

    def _from_hand(self, seen: Game) -> Step:
        table, slots = self.table, seen.choices()
        while self.slot.index not in slots:
            self.slot.index = (self.slot.index + 1) % SLOTS
        keys = [A, B] if seen.last else [A]
        pages = _pages(seen)
        if pages:
            keys += [LEFT, RIGHT]
            more = "  ◀▶ Spell" if any(seen.spells) else "  ◀▶ Read"
            more += "  Ⓑ Last" if seen.last else ""
        else:
            more = "  Ⓑ Replay" if seen.last else "  ▲▼ Card" if len(slots) > 1 else ""
        if self.covered:
            table.paint(seen)
            self.covered = False
        table.prompt(f"Ⓐ Pick{more}  {self.hint_prompt}")
        notice = [table.notice(seen)]  # until the cursor moves

        def show(_: int) -> None:
            place = self._held(seen)
            table.inspect(seen, place, seen.cards[place - IN_HAND], notice.pop() if notice else "")

        key = yield from self.slot.pick(show, keys, slots)
        table.plates(seen)
        if key == B:
            table.replay(seen)
            return None
        self.console.sound("confirm" if key == A else "move")
        return (yield from (self._place(seen) if key == A else self._cast(seen, pages[0])))

    def _take(self, seen: Game) -> Step:
        self.table.prompt(f"✚ Card   Ⓐ Take   {self.hint_prompt}")
        return self._aim(seen, self.cell, TAKE, lambda cell: self._offer(seen, cell))

    def _offer(self, seen: Game, cell: int) -> None:
        if seen.pool[cell]:
            self.table.inspect(seen, cell, seen.pool[cell])
        else:
            self.table.point(cell)
            self.table.status(seen)

    def _follow(self, seen: Game, hint: int) -> Step:
        """Start at the last step of a move."""
        self.table.plates(seen)  # a turn that was abandoned may have left a creature there
        if hint < rules.CAST:
            self.slot.index, self.cell.index = divmod(hint, CELLS)
            return self._place(seen)
        if seen.pool:
            self.cell.index = hint - TAKE
            return self._take(seen)
        spell, target = rules.split_spell(hint)
        if spell not in UNAIMED:
            self._aimed_with(spell).index = target
        self.table.paint(seen)
        return self._cast(seen, spell, spell not in UNAIMED)

    def _place(self, seen: Game) -> Step:
        first = self.slot.index * CELLS
        self.table.paint(seen, self._held(seen))
        return self._aim(seen, self.cell, first, lambda cell: self._preview(seen, first + cell))

    def _cast(self, seen: Game, page: int, aiming: bool = False) -> Step:
        """Turn the pages of the book, choose a spell, and aim it."""
        book = Cursor(self.console, 2 * SPELLS + POWERS, ROW, page)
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
                if book.index in UNAIMED:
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
        spells = [rules.split_spell(move)[0] for move in self.legal if move >= rules.CAST]
        return page in spells

    def _aimed_with(self, spell: int) -> Cursor:
        return self.slot if spell == rules.MIGHT else self.cell

    def _aim(self, seen: Game, cursor: Cursor, first: int, show: Show) -> Step:
        """Choose among the moves numbered from `first`, starting on a legal one."""
        self.covered = True  # by its previews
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
        return IN_HAND + seen.turn * SLOTS + self.slot.index

    def _preview(self, seen: Game, move: int) -> None:
        """Show and say what the card picked up would do."""
        table, cell, after, color = self.table, move % CELLS, seen, colors.ORANGE
        table.point(cell)
        held = b""
        if seen.board[cell] != EMPTY:
            text, held = "This cell is taken", seen.cards[seen.board[cell]][CARD_SIZE:]
        elif seen.frozen & 1 << cell:
            text = "Frozen this turn"
        else:
            after = seen.after(move)
            count, rule = after.flipped()
            text, color = f"{rule}! Flips {count}" if rule else f"Flips {count}", colors.GOLD
            if not count:
                text, color = "Flips nothing", colors.MIST
        table.preview(seen, after)
        if held:
            table.show_power(held[0])
        else:
            table.say(seen, text, color)
        table.prompt("✚ Cell   Ⓐ Place   Ⓑ Back")

    def _show_page(self, seen: Game, page: int) -> None:
        if page > _POWER_PAGES:
            power, card = page - _POWER_PAGES, (1 - seen.turn) * SLOTS  # the rival's first
            while power not in seen.cards[card][CARD_SIZE:]:
                card = (card + 1) % (2 * SLOTS)
            self.table.point(seen.board.index(card) if card in seen.board else IN_HAND + card)
            self.table.show_power(power)
            self.table.prompt("◀▶ More   Ⓑ Back")
            return
        rivals, spell = divmod(page, SPELLS)
        note = "Ⓐ Cast" if self._castable(page) else "One a turn" if seen.cast else "No target"
        self.table.show_spell(seen.turn ^ rivals, spell, bool(rivals))
        self.table.prompt(f"◀▶ Spell   {'Not yours' if rivals else note}   Ⓑ Back")

    def _preview_spell(self, seen: Game, spell: int, target: int) -> None:
        table, move, name = self.table, rules.spell_move(spell, target), spell_name(spell)
        place = self._held(seen) if spell == rules.MIGHT else target
        after, text, color = seen, f"{name}: not here", colors.ORANGE
        if move in self.legal:
            after, text, color = seen.after(move), f"{name} does this", colors.GOLD
        table.point(place)
        table.paint(after, place)
        table.say(seen, text, color)
        table.prompt("✚ Aim   Ⓐ Cast   Ⓑ Back")


def _pages(seen: Game) -> list[int]:
    pages = seen.known(seen.turn) + [SPELLS + spell for spell in seen.known(1 - seen.turn)]
    for card in seen.cards:
        for power in card[CARD_SIZE:]:
            pages.append(_POWER_PAGES + power)
    return sorted(pages)
