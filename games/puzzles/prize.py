"""A solved puzzle: its star, over the last board, and its achievements."""

from __future__ import annotations

from micropython import const

from games.puzzles import book
from pocket.console import ALL_LIGHTS
from pocket.device.buttons import B
from pocket.draw import colors
from pocket.draw.screen import CENTER, LINE
from pocket.play import feats
from pocket.ui.messages import acknowledge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.puzzles.progress import Progress
    from pocket.console import Console

_PANEL_X = const(36)
_PANEL_Y = const(26)
_PANEL_WIDTH = const(88)
_PANEL_HEIGHT = const(56)
_PRIZE_X = const(66)
_PRIZE_Y = const(31)
_WORDS_Y = const(59)


def award(console: Console, progress: Progress, number: int, score: str) -> bool:
    """Save it and say so. True to go on to another puzzle."""
    progress.mark(number)
    feats.earn(console.saves, "puzzles", progress.earned(number, book.puzzle(number).grade))
    console.saves.commit(True)
    screen, star = console.screen, progress.has_star(number)
    screen.panel(_PANEL_X, _PANEL_Y, _PANEL_WIDTH, _PANEL_HEIGHT)
    screen.sprite("puzzles/prizes", 0 if star else 1, _PRIZE_X, _PRIZE_Y)
    screen.text(f"Solved, {score}", _PANEL_X, _WORDS_Y, _PANEL_WIDTH, colors.GOLD, CENTER)
    words = "A star!" if star else "Again for a star"
    screen.text(words, _PANEL_X, _WORDS_Y + LINE, _PANEL_WIDTH, colors.WHITE, CENTER)
    screen.bar("Ⓐ Another puzzle   Ⓑ Puzzles")
    console.glow(colors.GOLD, ALL_LIGHTS)
    console.present("win")
    onward = acknowledge(console) != B
    console.sound("confirm" if onward else "back")
    console.glow()
    feats.announce(console, "puzzles")
    return onward
