"""What even a deal may have to show: a heading, a message, a warning, the curtain."""

from __future__ import annotations

from micropython import const

from pocket.core.assets import entry
from pocket.device.buttons import NO_KEY, START, A, B
from pocket.draw import colors
from pocket.draw.screen import CENTER, FOOTER, LINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocket.console import Console
    from pocket.draw.screen import Screen

# The room for a page's content, above the FOOTER.
MARGIN = const(5)
PAGE_TOP = const(16)
PAGE_WIDTH = const(150)
TITLE_Y = const(3)

_BATTERY_X = const(143)
_TITLE_X = const(16)
_TITLE_WIDTH = const(128)
PADDING = const(5)  # from a box's edge to its text
_MESSAGE_X = const(7)
_MESSAGE_WIDTH = const(146)
_NOTE = (20, 74, 120, 30)  # on the curtain
_NOTE_X = const(24)
_NOTE_Y = const(80)
_NOTE_WIDTH = const(112)
_PASSING = const(30)  # frames with no press, before the curtain asks who is there


def page(screen: Screen, title: str, prompts: str) -> None:
    """Start a full screen, with a title at its head and the buttons' prompts at its foot."""
    screen.clear("ui/page")
    screen.text(title, _TITLE_X, TITLE_Y, _TITLE_WIDTH, colors.GOLD, CENTER)
    screen.bar(prompts)


def draw_battery(console: Console, y: int) -> None:
    if console.board.battery:
        console.screen.sprite("ui/battery", console.battery(), _BATTERY_X, y)


def acknowledge(console: Console) -> int:
    """Wait for A, B or Start, and return which it was."""
    while (key := console.key()) not in (A, B, START):
        pass
    return key


def say(
    console: Console, text: str, top: bool = False, prompts: str = "Ⓐ Next",
    point: Sequence[int] = (),
) -> int:  # fmt: skip
    """Show a message over the screen until A, B or Start, and return which it was.

    The cursor goes round the rectangle `point`, if there is one.
    """
    screen = console.screen
    lines = screen.font.wrap(text, _MESSAGE_WIDTH)
    height = len(lines) * LINE + 2 * PADDING - 2
    y = 0 if top else FOOTER - height
    screen.cursor(*point)
    screen.panel(_MESSAGE_X - PADDING, y, _MESSAGE_WIDTH + 2 * PADDING, height)
    for row, line in enumerate(lines):
        screen.text(line, _MESSAGE_X, y + PADDING + row * LINE, _MESSAGE_WIDTH)
    screen.bar(prompts)
    key = acknowledge(console)
    console.sound("back" if key == B else "confirm")
    return key


def curtain(console: Console, name: str) -> bool:
    """Hide the table until the next person presses A. False if they want to pause."""
    screen = console.screen
    screen.clear("ui/curtain")
    screen.panel(*_NOTE)
    screen.text(f"Pass to {name}", _NOTE_X, _NOTE_Y, _NOTE_WIDTH, colors.GOLD, CENTER)
    screen.text(
        "Others, look away!", _NOTE_X, _NOTE_Y + LINE + 1, _NOTE_WIDTH, colors.WHITE, CENTER
    )
    screen.bar("")
    console.end_skip()
    console.sound("turn")
    quiet = 0
    while quiet < _PASSING and not console.pause_wanted:  # a late tap to skip must not open it
        console.wait()
        quiet = 0 if console.end_skip() else quiet + 1
    screen.bar(f"Ⓐ I am {name}   Ⓢ Pause")
    key = START if console.pause_wanted else NO_KEY
    while key not in (A, START):
        key = console.key()
    return key == A


def warn(console: Console) -> bool:
    """Tell of trouble with saving, or once of a low battery. True if the screen needs drawing."""
    notice, console.saves.notice = console.saves.notice, ""
    if not (notice or console.warned or console.battery()):
        notice, console.warned = "battery", True
    if notice:
        console.sound("low")
        say(console, entry("notices", notice)[0])
    return bool(notice)


def set_aside(console: Console, section: str) -> None:
    """Move a save that cannot be read out of the way, so that it never fails twice, and say so."""
    saves = console.saves
    saves.put("aside", saves.get(section))
    saves.put(section, b"")
    saves.commit(True)
    page(console.screen, "Sorry", "")
    saves.notice = "aside"
    warn(console)
