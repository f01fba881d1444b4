"""A puzzle's pause menu, and its verdict."""

from __future__ import annotations

from micropython import const

from games.puzzles.progress import PER_GROUP
from pocket.console import ALL_LIGHTS
from pocket.device.buttons import START, B
from pocket.draw import colors
from pocket.draw.screen import CENTER
from pocket.loading import unloading
from pocket.ui.dialogs import acknowledge, choose, interval

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.puzzles.attempt import Attempt

_STATUS_Y = const(108)
_PANEL = (36, 26, 88, 56)
_PRIZE_X = const(66)
_PRIZE_Y = const(31)
_WORDS_Y = const(59)


def pause(attempt: Attempt) -> bool:
    """True to play on, with the table drawn again."""
    console, index = attempt.console, 0
    items = "Resume", "Try again", "This match", "Settings", "Leave"
    console.pause_wanted = False
    console.sound("confirm")
    while True:
        interval(console, attempt.title)
        index = choose(console, "Paused", items, index, closers=(B, START)) or 0
        attempt.again = items[index] == "Try again"
        if attempt.again or items[index] == "Leave":
            return False
        if not index:
            attempt.draw()
            return True
        with unloading(console):
            _show_page(attempt, items[index])


def _show_page(attempt: Attempt, label: str) -> None:
    if label == "Settings":
        from pocket.ui import settings

        settings.show(attempt.console)
    else:
        attempt.cartridge.show_page(attempt.table, attempt.seen, label)


def verdict(attempt: Attempt) -> bool:
    """Save and say how it went. False if the player goes back to the chooser."""
    console, screen, scores = attempt.console, attempt.console.screen, attempt.seen.scores()
    score = f"{scores[attempt.people[0]]} to {scores[1 - attempt.people[0]]}"
    if attempt.solved:
        with unloading(console):
            _save(attempt)
        star = attempt.progress.has_star(attempt.number)
        x, _, width, _ = _PANEL
        screen.panel(*_PANEL)
        screen.sprite("puzzles/prizes", not star, _PRIZE_X, _PRIZE_Y)
        screen.text("Solved, " + score, x, _WORDS_Y, width, colors.GOLD, CENTER)
        words = "A star!" if star else "With a hint"
        screen.text(words, x, _WORDS_Y + 10, width, colors.WHITE, CENTER)
        screen.bar("Ⓐ Another puzzle   Ⓑ Puzzles")
        console.glow(colors.GOLD, ALL_LIGHTS)
    else:  # the board stays in view, as it shows what went wrong
        screen.bar(f"Not this time: {score}", _STATUS_Y, colors.ORANGE)
        screen.bar("Ⓐ Try again   Ⓑ Puzzles")
    console.skipping = False
    console.sound("win" if attempt.solved else "lose")
    console.hold()
    console.pause_wanted = False
    key = acknowledge(console)
    console.sound("back" if key == B else "confirm")
    console.glow()
    return key != B


def _save(attempt: Attempt) -> None:
    from games.puzzles import book
    from games.puzzles.feats import earned
    from pocket.play import feats

    group, place = divmod(attempt.number, PER_GROUP)
    attempt.progress.mark(attempt.number)
    done = earned(attempt.progress, attempt.number, book.read(group)[place].grade)
    feats.earn(attempt.console.saves, "puzzles", done)
    attempt.console.saves.commit(True)
