"""Small things that any screen may need: a heading, a message, a choice, the curtain."""

from __future__ import annotations

from pocket import colors
from pocket.buttons import START, A, B, step
from pocket.screen import CENTER, FOOTER, LINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocket.console import Console
    from pocket.screen import Screen


def page(screen: Screen, title: str, prompts: str) -> None:
    """Start a full screen: y from 16 to 117 is left for its content."""
    screen.clear("ui/page")
    screen.text(title, 16, 3, 128, colors.GOLD, CENTER)
    screen.bar(prompts)


def say(console: Console, text: str, top: bool = False, prompts: str = "Ⓐ Next") -> int:
    """Show a message over the screen until A, B or Start, and return which it was."""
    screen = console.screen
    rows = len(screen.font.wrap(text, 146))
    height = rows * LINE + 8
    y = 0 if top else FOOTER - height
    screen.cursor()
    screen.panel(2, y, 156, height)
    screen.paragraph(text, 7, y + 5, 146, min(rows, 10))
    screen.bar(prompts)
    while (key := console.key()) not in (A, B, START):
        pass
    console.sound("confirm" if key == A else "back")
    return key


def choose(
    console: Console, question: str, items: Sequence[str], index: int = 0, y: int = 0,
    back: str = "Back",
) -> int:  # fmt: skip
    """Ask in a box, centred unless `y` is given. Return the item's place, or -1 for B or Start."""
    screen = console.screen
    rows = len(screen.font.wrap(question, 128))
    height = rows * LINE + len(items) * 12 + 13
    y = y or (FOOTER - height) // 2
    screen.cursor()
    screen.panel(10, y, 140, height)
    screen.paragraph(question, 16, y + 5, 128, rows, colors.GOLD, CENTER)
    screen.bar("▲▼ Choose   Ⓐ OK   Ⓑ " + back)
    y += rows * LINE + 8
    changed: Sequence[int] = range(len(items))
    while True:
        for row in changed:
            screen.fill(15, y + row * 12, 130, 12, colors.BLUE if row == index else colors.NIGHT)
            screen.text(items[row], 26, y + row * 12 + 2, 117)
        screen.text("▶", 18, y + index * 12 + 2, 7, colors.GOLD)
        key = console.key()
        if key in (A, B, START):
            console.sound("confirm" if key == A else "back")
            return index if key == A else -1
        changed = (index, (index + step(key)[1]) % len(items))
        if changed[1] != index:
            console.sound("move")
            index = changed[1]


def curtain(console: Console, name: str) -> bool:
    """Hide the table until the next person presses A. False if they want to pause."""
    screen = console.screen
    screen.clear("ui/curtain")
    screen.panel(20, 74, 120, 30)
    screen.text(f"Pass to {name}", 24, 80, 112, colors.GOLD, CENTER)
    screen.text("Others, look away!", 24, 91, 112, colors.WHITE, CENTER)
    screen.bar(f"Ⓐ I am {name}   Start Pause")
    console.skipping = False
    console.sound("turn")
    console.hold()
    while not console.pause_wanted:
        key = console.key()
        if key == A:
            return True
        console.pause_wanted = key == START
    return False


def warn_of_battery(console: Console) -> bool:
    """Say once that the battery is low. True if that was now, and the screen needs drawing."""
    if console.warned or console.battery():
        return False
    console.warned = True
    console.sound("low")
    say(console, "The battery is low. Plug in soon; your game is saved as you play.")
    return True
