"""The scores of Dice: a plate for each seat, and their words in the result."""

from __future__ import annotations

from micropython import const

from games.dice.pools import dice_for
from pocket import colors
from pocket.screen import RIGHT
from pocket.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.dice.rules import Game

_SKULL = const(7)  # a frame of dice/signs


class Plates(View):
    seen: Game

    def rank(self, seat: int) -> int:
        """A seat's place among the scores."""
        return (seat + (-self.home if "You" in self.names else self.first)) % len(self.names)

    def color(self, seat: int) -> int:
        return (colors.SKY, colors.ORANGE, colors.GREEN, colors.VIOLET)[self.rank(seat)]

    def draw_plate(self, seat: int) -> None:
        """Primary, name and VP, over a bar that runs to the target and marks each new die."""
        screen, seen, rank = self.screen, self.seen, self.rank(seat)
        x, y, points = rank % 2 * 80, rank // 2 * 13, seen.points[seat]
        standing = seat in seen.standing()
        color = self.color(seat)
        screen.fill(x, y, 80, 13, colors.INK)
        screen.sprite(
            "dice/signs", min(seen.primaries[seat], 4) if standing else _SKULL, x + 2, y + 1
        )
        screen.text(self.names[seat], x + 11, y + 1, 47, color if standing else colors.MIST)
        screen.text(str(points), x + 58, y + 1, 18, colors.WHITE, RIGHT)
        screen.fill(x + 79, y, 1, 13, colors.SLATE)
        screen.fill(x + 2, y + 10, 75, 2, colors.SLATE)
        screen.fill(x + 2, y + 10, min(75, 75 * points // seen.target), 2, color)
        for index in range(dice_for(seen.target - 1) - 1):
            screen.fill(x + 2 + (75 * 25 << index) // seen.target, y + 10, 1, 2, colors.WHITE)

    def explain(self, seat: int) -> str:
        count = self.seen.wins[seat]
        text = f"{count} contest" if count == 1 else f"{count or 'no'} contests"
        if seat not in self.seen.standing():
            text += " · out"
        return f"{self.names[seat]} won {text}"

    def verdict(self) -> str:
        best = max(self.seen.points)
        name = self.names[self.seen.points.index(best)]
        if best >= self.seen.target:
            return f"{name} reached the target¶of {self.seen.target} VP."
        return name + " got two dice ahead:¶a knock-out!"
