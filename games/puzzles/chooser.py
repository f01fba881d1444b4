"""The chooser: a page for each rule, with a small picture of each of its puzzles."""

from __future__ import annotations

from micropython import const

from games.puzzles import book
from games.puzzles.progress import COUNT, GROUPS, PER_GROUP
from pocket.device.buttons import START, A, B
from pocket.draw import colors
from pocket.draw.screen import CENTER
from pocket.ui.cursor import Cursor
from pocket.ui.messages import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.puzzles.book import Puzzle
    from games.puzzles.progress import Progress
    from pocket.console import Console
    from pocket.draw.screen import Screen

_COLUMNS = const(4)
_TEXT_Y = const(18)
_TEXT_WIDTH = const(156)
_LEFT = const(2)
_TOP = const(40)
_TILE = const(36)  # its width and height
_PITCH = const(38)
_DOTS_X = const(155)  # one for each page
_DOT_PITCH = const(6)
_DOT_WIDTH = const(3)
_DOT_HEIGHT = const(3)

# Within a tile.
_BOARD = const(3)  # x and y
_CELL_WIDTH = const(7)
_CELL_HEIGHT = const(8)
_NUMBER_X = const(25)
_NUMBER_Y = const(4)
_NUMBER_WIDTH = const(9)
_PIPS_Y = const(30)
_PIP_PITCH = const(6)
_PIP_WIDTH = const(4)
_PIP_HEIGHT = const(2)

_CELLS = list(b"br")  # the frames of puzzles/cells: the player's card, and the rival's


def choose(console: Console, progress: Progress, number: int) -> int | None:
    """Start on this puzzle. Return the one chosen, or None to go back."""
    screen, cursor = console.screen, Cursor(console, COUNT, _COLUMNS, number)
    shown = -1

    def show(number: int) -> None:
        nonlocal shown
        if number // PER_GROUP != shown:
            shown = number // PER_GROUP
            _draw_page(screen, progress, shown)
        screen.cursor(*_corner(number), _TILE, _TILE)

    if cursor.ask(show, (A, B, START)) == B:
        console.sound("back")
        return None
    console.sound("confirm")
    screen.bar("Loading…")
    console.show()
    return cursor.index


def _corner(number: int) -> tuple[int, int]:
    row, column = divmod(number % PER_GROUP, _COLUMNS)
    return _LEFT + column * _PITCH, _TOP + row * _PITCH


def _draw_page(screen: Screen, progress: Progress, index: int) -> None:
    group, (_, stars) = book.Group(index), progress.count()
    page(screen, group.title, f"★ {stars}   ▲▼ More   Ⓐ Play   Ⓑ Menu")
    screen.paragraph(group.text, _LEFT, _TEXT_Y, _TEXT_WIDTH, 2, colors.WHITE, CENTER)
    for other in range(GROUPS):
        solved = progress.finished(other)
        color = colors.WHITE if other == index else colors.GOLD if solved else colors.SLATE
        screen.fill(_DOTS_X, _TOP + other * _DOT_PITCH, _DOT_WIDTH, _DOT_HEIGHT, color)
    for place, puzzle in enumerate(book.read(index)):
        _draw_tile(screen, progress, index * PER_GROUP + place, puzzle)


def _draw_tile(screen: Screen, progress: Progress, number: int, puzzle: Puzzle) -> None:
    x, y = _corner(number)
    # The frames of puzzles/tiles: unsolved, solved, and each of those after a hint.
    screen.sprite("puzzles/tiles", progress.solved(number) + 2 * progress.hinted(number), x, y)
    for cell, owner in enumerate(puzzle.owners):
        if owner in _CELLS:
            left, top = _BOARD + cell % 3 * _CELL_WIDTH, _BOARD + cell // 3 * _CELL_HEIGHT
            screen.sprite("puzzles/cells", _CELLS.index(owner), x + left, y + top)
    label = str(number % PER_GROUP + 1)
    screen.text(label, x + _NUMBER_X, y + _NUMBER_Y, _NUMBER_WIDTH, colors.WHITE, CENTER)
    for pip in range(puzzle.grade):
        left = x + _BOARD + 1 + pip * _PIP_PITCH
        screen.fill(left, y + _PIPS_Y, _PIP_WIDTH, _PIP_HEIGHT, colors.ORANGE)
