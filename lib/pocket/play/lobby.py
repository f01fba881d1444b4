"""A game's front page: named presets, its cup, and the way to the full set-up and the rules.

A line of assets/<game>/presets.txt is `name | options | seats | help`, and the first is the
default. A seat is P for a person, R for a rival of the level chosen here, or N, A or M for a level.
"""

from __future__ import annotations

from micropython import const

from pocket.core.assets import choices, entries
from pocket.core.match import Match, Player
from pocket.core.rules import LEVELS, MASTER, NOVICE
from pocket.device.buttons import LEFT, RIGHT, START, A, B
from pocket.draw import colors
from pocket.draw.screen import CENTER, END, LINE
from pocket.ui.cursor import COLUMN, Cursor
from pocket.ui.dialogs import choose
from pocket.ui.messages import MARGIN, PAGE_WIDTH, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.play.table import Cartridge

_ROWS = const(4)  # of buttons, in each of two columns
_PAGE = const(2 * _ROWS)
_LEFT = const(2)
_TOP = const(50)
_WIDTH = const(77)  # of a button
_HEIGHT = const(11)
_INSET = const(3)
_HELP_Y = const(99)


class Lobby:
    def __init__(self, console: Console, cartridge: Cartridge, presets: list[list[str]]) -> None:
        self.console, self.cartridge, self.presets = console, cartridge, presets
        saved = console.saves.get(cartridge.key + ".lobby")
        preset, level = saved if len(saved) == 2 else (0, NOVICE)
        self.preset = preset if preset < len(presets) else 0  # the one last chosen
        self.level = min(max(level, NOVICE), MASTER)
        rivals, cup, custom, learn = entries("lobby")
        if won := sum(console.saves.get(cartridge.key + ".cup")):
            cup[1] += f" ★{won}"
        # Each button is a key, a label and a line of help.
        self.buttons = [["preset", name, help] for name, _, _, help in presets] + [rivals]
        if cartridge.has("cup"):
            self.buttons.append(cup)
        self.buttons += [[label, label, help] for label, help in cartridge.modes] + [custom]
        if cartridge.has("help") or cartridge.has("lesson"):
            self.buttons.append(learn)
        self.cursor = Cursor(console, len(self.buttons), COLUMN, self.preset)

    def ask(self) -> str:
        """Return the key of the button chosen; none for back."""
        console, cursor = self.console, self.cursor
        self._draw()
        while (key := console.key()) != B:
            button = self.buttons[cursor.index][0]
            if key == A and button == "level":
                console.sound("move")
                self.level = self.level % MASTER + NOVICE
                self._draw_button(cursor.index)
            elif key in (A, START):
                console.sound("confirm")
                if button == "preset":
                    self.preset = cursor.index
                return "preset" if button == "level" else button
            elif self._move(key):
                self._point()
        console.sound("back")
        return ""

    def match(self, preset: int) -> Match:
        _, options, seats, _ = self.presets[preset]
        levels = [self.level if seat == "R" else "PNAM".index(seat) for seat in seats.split()]
        return Match(self.cartridge.rules, dict(choices(options)), list(map(Player, levels)))

    def _move(self, key: int) -> bool:
        """Down runs on from one column to the next. Left and Right cross over."""
        cursor, before = self.cursor, self.cursor.index
        if key in (LEFT, RIGHT):
            cursor.index = min(cursor.index ^ _ROWS, cursor.count - 1)
            self.console.sound("move")
        elif not cursor.move(key):
            return False
        if cursor.index // _PAGE != before // _PAGE:
            self._draw()
        return True

    def _draw(self) -> None:
        screen, cartridge = self.console.screen, self.cartridge
        first = self.cursor.index // _PAGE * _PAGE
        prompts = "✚ Choose   Ⓐ OK   Ⓑ Back"
        if len(self.buttons) > _PAGE:
            prompts = "▲▼ More   Ⓐ OK   Ⓑ Back"
        if cartridge.has("help", ".spr"):
            screen.clear()
            screen.picture(cartridge.key + "/help", 0, 0)
            screen.bar(prompts)
        else:
            page(screen, cartridge.title, prompts)
        for place in range(first, min(first + _PAGE, len(self.buttons))):
            self._draw_button(place)
        self._point()

    def _draw_button(self, place: int) -> None:
        screen, (key, label, _), (x, y) = self.console.screen, self.buttons[place], _corner(place)
        box = x + _INSET, y + 2, _WIDTH - 2 * _INSET
        screen.fill(x, y, _WIDTH, _HEIGHT, colors.WINE if key == "preset" else colors.SLATE)
        if key == "level":
            screen.text(label, *box, colors.MIST)
            screen.text(LEVELS[self.level], *box, colors.GOLD, END)
        else:
            screen.text(label, *box, colors.WHITE, CENTER)

    def _point(self) -> None:
        screen, place = self.console.screen, self.cursor.index
        screen.cursor(*_corner(place), _WIDTH, _HEIGHT)
        screen.fill(MARGIN, _HELP_Y, PAGE_WIDTH, 2 * LINE - 1, colors.NIGHT)
        screen.paragraph(self.buttons[place][2], MARGIN, _HELP_Y, PAGE_WIDTH, 2, colors.MIST)


def _corner(place: int) -> tuple[int, int]:
    column, row = divmod(place % _PAGE, _ROWS)
    return _LEFT + column * (_WIDTH + _LEFT), _TOP + row * (_HEIGHT + 1)


def ask(console: Console, cartridge: Cartridge) -> Match | str:
    """Return an undealt match; or "cup", "lesson", one of the game's modes, or "" for back."""
    if cartridge.has("presets"):
        presets = list(entries(cartridge.key + "/presets"))
    elif cartridge.modes or any(map(cartridge.has, ("cup", "help", "lesson"))):
        seats = "P" + " R" * (cartridge.rules.defaults.get("players", 2) - 1)
        presets = [["Quick match", "", seats, "The usual rules, against the computer."]]
    else:
        return _set_up(console, cartridge, Match(cartridge.rules, {}, []), True) or ""
    lobby = Lobby(console, cartridge, presets)
    while True:
        key = lobby.ask()
        console.saves.put(cartridge.key + ".lobby", bytes((lobby.preset, lobby.level)))
        if key in ("preset", "custom"):
            match: Match | None = lobby.match(lobby.preset if key == "preset" else 0)
            if match and (key == "custom" or len(match.people()) > 1):
                match = _set_up(console, cartridge, match, key == "custom")
            if match:
                return match
        elif key != "learn":
            return key
        elif _wants_lesson(console, cartridge):
            return "lesson"


def _set_up(console: Console, cartridge: Cartridge, match: Match, whole: bool) -> Match | None:
    """Ask for the `whole` set-up, or only which of the people are playing."""
    from pocket.play import setup

    return setup.ask(console, cartridge, match) if whole else setup.ask_friends(console, match)


def _wants_lesson(console: Console, cartridge: Cartridge) -> bool:
    """Show the rules, unless the lesson is chosen or is all that there is."""
    if not cartridge.has("help"):
        return True
    if cartridge.has("lesson"):
        choice = choose(console, "How to play", ("Read the rules", "Play the lesson"))
        if choice != 0:
            return choice == 1
    from pocket.play import help

    help.show(console, cartridge.key)
    return False
