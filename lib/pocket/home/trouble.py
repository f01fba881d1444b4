"""The screen for an unexpected error. It needs no asset but the font, which is in memory."""

from __future__ import annotations

import sys
import traceback

from micropython import const

from pocket.aliases import true_names
from pocket.draw import colors
from pocket.draw.screen import CENTER, FOOTER, LINE, WIDTH
from pocket.ui.messages import MARGIN, PAGE_WIDTH, acknowledge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.draw.screen import Screen

_MANIFEST = "pocket-files.json"  # the installer's list of what it wrote
_BLOCK = const(512)
_BROKEN = const(4)  # a frame of ui/banner

_HEADING_Y = const(25)
_EDGE_Y = const(35)
_ADVICE_Y = const(39)
_ADVICE_ROWS = const(3)
_BOX_Y = const(70)
_DETAILS_X = const(6)
_DETAILS_Y = const(74)
_DETAILS_WIDTH = const(148)
_DETAILS_ROWS = const(4)
_LONGEST_ROW = const(_DETAILS_WIDTH // 2)  # characters


def show(console: Console, error: Exception) -> None:
    screen = console.screen
    screen.clear()
    screen.fill(0, 0, WIDTH, _EDGE_Y, colors.INK)
    screen.fill(0, _EDGE_Y, WIDTH, 1, colors.RED)
    try:
        screen.picture("ui/banner", _BROKEN, 0)
    except OSError:
        pass  # it may be the very file that is missing
    report = _report(error)
    place = _place_in_game(report)
    screen.text("Something went wrong", 0, _HEADING_Y, WIDTH, colors.GOLD, CENTER)
    advice = "Your saved games are safe. " + _advice(error)
    screen.paragraph(advice, MARGIN, _ADVICE_Y, PAGE_WIDTH, _ADVICE_ROWS)
    screen.border(2, _BOX_Y, WIDTH - 4, FOOTER - 1 - _BOX_Y, colors.WINE)
    _draw_details(screen, place, _message(report))
    screen.bar("Ⓐ Back to the menu")
    acknowledge(console)


def _report(error: Exception) -> list[str]:
    """The traceback's lines. If a game's aliases were printed, the true names follow them."""
    printed = "".join(traceback.format_exception(error))
    true = true_names(printed)
    if true != printed:
        print("The same, with true names for the installer's aliases:\n" + true)
    return true.strip().splitlines()


def _message(report: list[str]) -> str:
    """All that follows the last frame, whose lines are indented."""
    last = max(place for place, line in enumerate(report) if not place or line.startswith("  "))
    return " ".join(report[last + 1 :] or report)


def _place_in_game(report: list[str]) -> str:
    """Where a game's own code last ran, if any did. Bytecode has a module, but no line numbers."""
    for line in reversed(report):
        if line.startswith('  File "'):
            _, path, rest = line.split('"', 2)
            path = "/".join(path.replace("\\", "/").split("/")[-3:])
            number, _, function = rest.partition(", in ")
            if path.startswith("games/"):
                return path + number
            if path.startswith("games."):
                return f"{path}, in {function}"
    return ""


def _advice(error: Exception) -> str:
    if isinstance(error, MemoryError):
        return "Memory ran out. If it does again, switch off and on."
    refused = isinstance(error, ValueError) and ".mpy" in str(error)
    if refused and sys.implementation.version[0] not in (9, 10):
        return "The game needs CircuitPython 9 or 10."
    if refused or _was_installed(error):
        return "A file is missing or damaged. Please install the game again."
    if isinstance(error, OSError):
        return "A file is missing, misnamed or damaged."
    if isinstance(error, ImportError):
        return "The game imports something that is not there."
    if isinstance(error, SyntaxError):
        return "A .py file has a mistake."
    return "The serial console has details for a bug report."


def _was_installed(error: Exception) -> bool:
    """Whether the error names a file that the installer wrote, so that installing would help."""
    words = [word.strip("'") for word in str(error).split()]
    if isinstance(error, OSError):
        paths = [word[word.rfind("assets/") :] for word in words if "assets/" in word]
        return any(_is_listed(path + '"') for path in paths)
    if isinstance(error, ImportError) and words:
        path = words[-1].replace(".", "/")
        return any(_is_listed(root + path + end) for root in ("", "lib/") for end in "./")
    return False


def _is_listed(start: str) -> bool:
    """Whether a path in the manifest starts so. It is too long to read whole."""
    wanted, before = b'"' + start.encode(), b""
    try:
        with open(_MANIFEST, "rb") as file:
            while block := file.read(_BLOCK):
                if wanted in before + block:
                    return True
                before = block
    except OSError:
        pass  # nothing was installed
    return False


def _draw_details(screen: Screen, place: str, message: str) -> None:
    """Any character may be in a message, and any length: keep to what the font and box can show."""
    row = 0
    for text, color in ((place, colors.GOLD), (message, colors.MIST)):
        text = text[: _DETAILS_ROWS * _LONGEST_ROW]
        text = "".join([char if " " <= char <= "~" else " " for char in text])
        while text and row < _DETAILS_ROWS:
            count = _LONGEST_ROW
            while screen.font.measure(text[:count]) > _DETAILS_WIDTH:
                count -= 1
            screen.text(text[:count], _DETAILS_X, _DETAILS_Y + row * LINE, _DETAILS_WIDTH, color)
            text = text[count:]
            row += 1
