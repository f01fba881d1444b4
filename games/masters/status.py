"""The two lines under the board: scores, spells, the rules in force, and the buttons."""

from __future__ import annotations

from micropython import const

from games.masters.flips import EMPTY, LOWER, RULES, SAME
from games.masters.painter import HAND, Painter
from pocket import colors
from pocket.screen import CENTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game

STATUS = const(108)  # the y of the line that holds the scores


class StatusPainter(Painter):
    rule = ""

    def rules_in_force(self, game: Game) -> str:
        if game.rule == LOWER:
            return "Lower number wins"
        if not self.rule:
            options = game.options
            same, total = options["same"], options["sum"]
            needs = (1, same, 1, same or total)  # alone, Wall and Combo do nothing
            names = [name for name, live in zip(RULES, needs) if live and options[name.lower()]]
            self.rule = (" · " if len(names) < 4 else " ").join(names) or "Higher number wins"
        return self.rule

    def status(self, game: Game, text: str = "", color: int = colors.MIST) -> None:
        """A few words, or else the rules, between each seat's score and its spells or name."""
        screen = self.screen
        text = text or self.rules_in_force(game)
        for seat, score in enumerate(game.scores()):
            if self.changes(-1 - seat, (score, game.spells[seat])):
                side = seat ^ self.left
                screen.fill(128 * side, STATUS, 32, 10, colors.INK)
                screen.fill(151 * side, STATUS + 1, 9, 9, (colors.BLUE, colors.RED)[side])
                screen.sprite("masters/figures", score, 2 + 151 * side, STATUS + 2)
                x = 127 if side else 9
                spells = [spell for spell in range(8) if game.spells[seat] >> spell & 1]
                for index, spell in enumerate(spells[:3]):
                    screen.sprite(
                        "masters/digits", 11 + spell, x + 1 + 7 * index + side, STATUS + 1
                    )
                if not spells:
                    name = self.names[seat]
                    if len(name) > 3:
                        name = "You" if seat == game.viewer else "CPU"
                    screen.text(
                        name, x + 1, STATUS + 1, 22, (colors.SKY, colors.ORANGE)[side], CENTER
                    )
        if self.changes(-3, text):
            screen.fill(32, STATUS, 96, 10, colors.INK)
            screen.text(text, 32, STATUS + 1, 96, color, CENTER)

    def bar(self, text: str) -> None:
        if self.changes(-4, text):
            self.screen.bar(text)

    def uncover(self, y: int) -> None:
        """Take away what was laid over the table from `y` down. The next draw mends the rest."""
        self.screen.fill(0, y, 160, STATUS + 10 - y, colors.NIGHT)
        for place in range(-3, HAND + 10):
            _, top, _, height = self.box(place)
            if place < 0 or top + height > y:
                self.drawn[place] = None


def preview(painter: StatusPainter, game: Game, place: int, move: int, legal: bool) -> None:
    """Show and say what the card picked up from `place` would do."""
    after, color = None, colors.ORANGE
    text = "Frozen this turn" if game.board[move % 9] == EMPTY else "This cell is taken"
    if legal:
        after = game.seen(game.turn)
        kind = max(event[0] for event in after.apply(move))
        count = game.owners.count(1 - game.turn) - after.owners.count(1 - game.turn)
        text, color = f"Flips {count or 'nothing'}", colors.GOLD if count else colors.MIST
        if count and kind >= SAME:
            text = f"{RULES[kind - SAME]}! {text}"
    painter.draw(game, after, place)
    painter.status(game, text, color)
    painter.bar("✚ Cell   Ⓐ Place   Ⓑ Back")
