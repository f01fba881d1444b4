"""The table of Masters: pick a card, then a cell, where its flips are previewed."""

from __future__ import annotations

from games.masters.effects import show_move
from games.masters.flips import EMPTY, LOWER, RULES, SAME
from games.masters.painter import HAND, Painter
from games.masters.rules import CAST
from pocket import colors
from pocket.buttons import A, B, step
from pocket.contract import NOBODY
from pocket.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from pocket.console import Console
    from pocket.contract import Event, Rules


class Table(View):
    seen: Game

    def __init__(self, console: Console, names: list[str], first: int, home: int) -> None:
        super().__init__(console, names, first, home)
        # Players keep their side from deal to deal, and a lone person has the left.
        self.painter = Painter(self.screen, names, names.index("You") if "You" in names else first)
        self.rule = ""
        self.slot = 0
        self.cell = 4
        self.held = False  # whether the card in `slot` is picked up
        self.spell = -1  # with `held`, the spell being aimed; else the page of the open spellbook

    def draw(self) -> None:
        self.screen.clear()  # cards, cells and their empty places cover nearly all of it
        self.painter.drawn.clear()
        self.painter.live = False
        self.rest()
        self.painter.live = True

    def rest(self) -> None:
        """The position while nobody is choosing."""
        seen = self.seen
        self.painter.draw(seen)
        self.painter.status(seen, self.rules_in_force())
        if seen.turn == NOBODY:
            self.painter.bar("The board is full")
        else:
            self.painter.bar(f"{self.names[seen.turn]} to play   Start Pause")

    def rules_in_force(self) -> str:
        if self.seen.rule == LOWER:
            return "Lower number wins"
        if not self.rule:
            options = self.seen.options
            same, total = options["same"], options["sum"]
            needs = (1, same, 1, same or total)  # alone, Wall and Combo do nothing
            names = [name for name, live in zip(RULES, needs) if live and options[name.lower()]]
            self.rule = " ".join(names) or "Higher number wins"
        return self.rule

    def animate(self, before: Rules, events: list[Event]) -> None:
        show_move(self, before, events)  # type: ignore[arg-type]
        self.rest()

    def begin(self) -> None:
        self.painter.drawn[-4] = None  # the runner may have written on the bar
        self.close_book()
        self.held = False
        if self.seen.turn * 5 + self.slot in self.seen.board:
            self.next_card(1)
        self.update()

    def close_book(self) -> None:
        if self.spell >= 0 and not self.held:
            self.painter.uncover(78)
        self.spell = -1

    def next_card(self, dy: int) -> None:
        self.slot = (self.slot + dy) % 5
        while self.seen.turn * 5 + self.slot in self.seen.board:
            self.slot = (self.slot + dy) % 5

    def next_cell(self, key: int) -> None:
        dx, dy = step(key)
        self.cell = (self.cell + dx) % 3 + (self.cell // 3 + dy) % 3 * 3

    def press(self, key: int) -> int | None:
        dx, dy = step(key)
        sound = "move"
        if self.spell >= 0 or dx and not self.held and any(self.seen.spells):
            from games.masters.spellbook import press  # a deal without spells never loads it

            return press(self, key)
        if key == A and self.held:
            if self.slot * 9 + self.cell in self.legal:
                return self.slot * 9 + self.cell
            sound = "refuse"
        elif key == A:
            self.held, sound = True, "confirm"
            self.aim(self.slot * 9)
        elif key == B and self.held:
            self.held, sound = False, "back"
        elif self.held:
            self.next_cell(key)
        elif dy:
            self.next_card(dy)
        else:
            return None
        self.console.sound(sound)
        self.update()
        return None

    def aim(self, first: int) -> None:
        """Move on, if need be, to a cell that is legal for the moves numbered from `first`."""
        while first + self.cell not in self.legal:
            self.cell = (self.cell + 1) % 9

    def point_at(self, move: int) -> None:
        if move >= CAST:
            from games.masters.spellbook import point_at

            point_at(self, move)
        else:
            self.slot, self.cell = divmod(move, 9)
            self.held = True
            self.update()

    def update(self) -> None:
        seen, painter = self.seen, self.painter
        place = HAND + seen.turn * 5 + self.slot
        self.screen.cursor(*painter.box(self.cell if self.held else place))
        if not self.held:
            painter.draw(seen, None, place)
            painter.status(seen, self.rules_in_force())
            if any(seen.spells):
                painter.bar("Ⓐ Pick   ◀▶ Spells   Select Hint")
            else:
                painter.bar("▲▼ Card   Ⓐ Pick   Select Hint")
            return
        if self.slot * 9 + self.cell in self.legal:
            after = seen.seen(seen.turn)
            kind = max(event[0] for event in after.apply(self.slot * 9 + self.cell))
            count = seen.owners.count(1 - seen.turn) - after.owners.count(1 - seen.turn)
            text = f"{RULES[kind - SAME]}! Flips {count}" if kind >= SAME else f"Flips {count}"
            painter.draw(seen, after, place)
            painter.status(
                seen, text if count else "Flips nothing", (colors.MIST, colors.GOLD)[count > 0]
            )
        else:
            painter.draw(seen, None, place)
            text = "Frozen this turn" if seen.board[self.cell] == EMPTY else "This cell is taken"
            painter.status(seen, text, colors.ORANGE)
        painter.bar("✚ Cell   Ⓐ Place   Ⓑ Back")

    def explain(self, seat: int) -> str:
        text = f"{self.seen.owners.count(seat)} of the 9 on the board"
        return text + " + 1 in hand" if seat and self.seen.options["count"] else text

    def verdict(self) -> str:
        scores = self.seen.scores()
        text = "More cards win" if scores[0] != scores[1] else "The cards are even"
        return f"{text}: {max(scores)} to {min(scores)}."
