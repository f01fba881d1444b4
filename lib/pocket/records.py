"""The records screen: a page a game."""

from __future__ import annotations

from pocket import colors, tally
from pocket.assets import entries
from pocket.buttons import START, A, B, step
from pocket.contract import LEVELS
from pocket.dialog import page
from pocket.screen import CENTER, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console


def run(console: Console, key: str, resume: bool) -> None:
    games = [item for item in entries("menu") if item[3] == "pocket.session"]
    index = 0
    _draw(console, games, index)
    while (pressed := console.key()) not in (B, START):
        move = sum(step(pressed)) + (pressed == A)
        if move:
            console.sound("move")
            index = (index + move) % len(games)
            _draw(console, games, index)
    console.sound("back")


def _draw(console: Console, games: list[list[str]], index: int) -> None:
    screen = console.screen
    page(screen, "Records: " + games[index][1], "◀▶ Game   Ⓑ Back")
    left = 81 - min(len(games), 5) * 15
    first = max(0, min(index - 2, len(games) - 5))
    for place, item in enumerate(games[first : first + 5]):
        screen.sprite("ui/icons", int(item[2]), left + place * 30 + 2, 19)
    screen.cursor(left + (index - first) * 30, 17, 28, 26)
    screen.panel(2, 46, 156, 57, colors.SLATE)
    counts = tally.read(console.saves, games[index][0])
    for column, text in enumerate(("Won", "Lost", "Drew")):
        screen.text(text, 60 + column * 31, 51, 30, colors.MIST, RIGHT)
    for row in range(3):
        y = 64 + row * 12
        screen.sprite("ui/marks", 3 if counts[row * 3] else 4, 7, y - 1)  # a star once beaten
        screen.text(LEVELS[row + 1], 19, y, 40, colors.GOLD)
        for column in range(3):
            screen.text(str(counts[row * 3 + column]), 60 + column * 31, y, 30, align=RIGHT)
    played = sum(counts)
    text = f"Won {sum(counts[::3])} of {played}" if played else "Beat a level to earn its star."
    screen.text(text, 5, 106, 150, colors.WHITE, CENTER)
