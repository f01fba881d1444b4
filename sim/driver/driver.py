"""What a player does again and again. It knows the screen's words, and nothing of the code."""

import re
from collections.abc import Callable
from functools import cache
from typing import Protocol

from sim import BOARD_TREE, fields
from sim.errors import UserError

LOBBY = "Custom match"
FRONT_PAGE = "Go to the front page"
SET_UP = "Start the match"

_BUTTONS = {
    "Ⓐ": "A", "Ⓑ": "B", "Select": "SELECT", "Start": "START",
    "◀": "LEFT", "▶": "RIGHT", "▲": "UP", "▼": "DOWN",
}  # fmt: skip
_MOST_ITEMS = 40  # presses in search of an item, a row or a value
_MOST_MOVES = 1000


class LostError(UserError):
    """The screen is not what the driver expects."""


class Driver(Protocol):
    """A handheld that supplies `texts` and `press` inherits all the rest."""

    texts: list[str]  # lines in the order drawn, at least all those that the last press drew
    part: str = "console"  # the part of the tour that is under way

    def press(self, keys: str, purpose: str = "") -> None:
        """Press each button in turn, and run until the game wants the next.

        The benchmark times presses by `purpose`: cursor, open, deal, resume, hint, review or menu.
        """

    def mark(self, name: str, moving: bool = False) -> None:
        """Name this screen for a screenshot, or with `moving`, the animation that comes next."""
        return

    # Reading.

    def shows(self, words: str) -> bool:
        """Whether the words are on the screen, even if they are wrapped."""
        return words in " ".join(self.texts)

    def expect(self, words: str) -> None:
        if not self.shows(words):
            raise self._lost(repr(words))

    @property
    def at_menu(self) -> bool:
        """The title counts too while its cursor is on Continue, as it says the same."""
        prompts = "|".join(re.escape(line[4]) for line in _menu())
        pattern = f"(Ⓐ )?({prompts})|Ⓐ (Continue|Play) [A-Z]\\w*"
        return any(re.fullmatch(pattern, line) for line in self.texts[-1:])

    @property
    def prompts(self) -> str:
        """The last line that said what A or B does."""
        return ([""] + [text for text in self.texts if "Ⓐ" in text or "Ⓑ" in text])[-1]

    @property
    def at_result(self) -> bool:
        return any(text.endswith(("  Select Table", "  Select Review")) for text in self.texts)

    @property
    def is_told(self) -> bool:
        """Whether a message or the curtain waits for A."""
        return self.texts[-1].startswith(("Ⓐ Next", "Ⓐ I am")) and not self.at_result

    @property
    def selected(self) -> str:
        """The item that a dialog's arrow points at; none if there is no dialog."""
        texts = self.texts
        return ([""] + [item for arrow, item in zip(texts, texts[1:]) if arrow == "▶"])[-1]

    # Menus, dialogs and forms.

    def press_until(self, keys: str, words: str, purpose: str = "") -> None:
        self._repeat(keys, lambda: self.shows(words), repr(words), purpose)

    def open(self, label: str, purpose: str = "open") -> None:
        """From the title or the menu, choose an item. The menu's prompt says where it is."""
        prompts = {line[1].lower(): line[4] for line in _menu()}
        prompts["continue"] = "Continue "
        wanted = "Ⓐ " + prompts.get(label.lower(), "Play " + label.capitalize())
        passed: list[str] = []
        for _ in range(_MOST_ITEMS):
            prompt = self.texts[-1]
            if prompt.startswith(wanted):
                self.press("A", purpose)
                return
            if prompt == "Ⓐ Choose a game" or self.is_told:
                self.press("A", "open")
                passed.clear()
            else:  # along a row, and down when it has come round
                self.press("DOWN" if prompt in passed else "RIGHT", "cursor")
                passed = [] if prompt in passed else [*passed, prompt]
        raise self._lost(f"{label} in the menu")

    def choose(self, item: str, purpose: str = "") -> None:
        """Answer a dialog with the item that starts with these words."""
        self._repeat("DOWN", lambda: self.selected.startswith(item), f"the item {item!r}", "cursor")
        self.press("A", purpose)

    def go_to(self, label: str) -> None:
        """Move to a form's row. The help at the form's foot says where the cursor is."""
        name, _, number = label.rpartition(" ")
        helps = _helps(name if number.isdigit() else label)

        def arrived() -> bool:
            return any(map(self.shows, helps))

        if number.isdigit():  # "Player 3" is the third of some rows that share their help
            self.press("UP", "cursor")
            self._repeat("UP", lambda: not arrived(), f"a row above {label!r}", "cursor")
        self._repeat("DOWN", arrived, f"the row {label!r}", "cursor")
        if number.isdigit():
            self.press("DOWN " * (int(number) - 1), "cursor")

    def set(self, label: str, value: str) -> None:
        """Give a form's row the value that reads so."""

        def is_set() -> bool:
            texts = self.texts
            # The whole form, help last, is drawn again when the number of players changes.
            redrawn = " ".join(texts).endswith(tuple(_helps(label)))
            return value == texts[texts.index(label) + 1 if redrawn else -1]

        self.go_to(label)
        key = "A" if label == "Rivals" else "RIGHT"
        self.press(key, "cursor")
        self._repeat(key, is_set, f"{value!r} for {label}", "cursor")

    # Matches.

    def enter(self, game: str) -> None:
        """From the title or the menu to a game's front page, past any lesson or saved match."""
        self.open(game)
        self._repeat("A", lambda: not self.is_told, "the end of the achievements")
        if self.selected:
            self.choose("Skip it" if self.shows("Skip it") else FRONT_PAGE)

    def take(self, label: str, purpose: str = "") -> None:
        """Choose a form's action: on a game's front page, a preset by its name or "The cup"."""
        self.go_to(label)
        if purpose == "deal":
            self.deal()
        else:
            self.press("A", purpose)

    def set_up(self, game: str) -> None:
        """From the title or the menu to a game's full set-up."""
        self.enter(game)
        if self.shows(LOBBY):
            self.take(LOBBY)
        self.expect(SET_UP)

    def start(self, game: str, rows: dict[str, str] | None = None) -> None:
        """From the title or the menu, deal a new match, with these values for set-up rows."""
        self.set_up(game)
        for label, value in (rows or {}).items():
            self.set(label, value)
        self.deal("START")

    def deal(self, key: str = "A") -> None:
        """Start the match that is offered, in place of any that is saved."""
        self.press(key, "deal")
        if self.shows("would replace"):
            self.choose("Replace it", "deal")

    def hint(self) -> None:
        """Ask for a hint, whatever it costs."""
        self.press("SELECT", "hint")
        if self.shows("a hint, but no"):
            self.press("SELECT", "hint")

    def play_move(self, wander: bool = False) -> None:
        """Make the hinted move, past any curtain or message. `wander` moves the cursor first."""
        self._repeat("A", lambda: not self.is_told, "a turn")
        if wander:
            turning = self.shows("◀▶ Spell")  # which opens pages, and moves no cursor
            self.press("RIGHT LEFT", "" if turning else "cursor")
            self.press("DOWN UP", "cursor")
        self.hint()
        self.press("A")
        self._repeat("A", lambda: "Ⓑ Back" not in self.prompts, "the end of the move")

    def play_out(self, words: str = "", wander: bool = False) -> None:
        """Follow the hints and read on, until the deal's result or some other words show."""
        for _ in range(_MOST_MOVES):
            if self.shows(words) if words else self.at_result:
                return
            if self.at_result or self.is_told:
                self.press("A")
            else:
                self.play_move(wander)
        raise self._lost(repr(words or "the result"))

    def follow_lesson(self) -> None:
        """Do the next thing that a lesson asks. Its prompt for a button is a verb and that."""
        words = self.texts[-1].split()
        if words[0] in ("Press", "Try") and words[1] in _BUTTONS:
            self.press(_BUTTONS[words[1]])
        elif "Select Hint" in self.texts[-1]:
            self.play_move()
        else:
            self.press("A")

    def leave_result(self) -> None:
        """To the menu, past any achievements."""
        self.press("B", "menu")
        self._repeat("A", lambda: not self.is_told, "the menu")

    def pause(self, item: str, purpose: str = "") -> None:
        """Pause the match, and choose from the pause menu."""
        self.press("START")
        self.expect("Paused")
        self.choose(item, purpose)

    def _repeat(self, keys: str, done: Callable[[], bool], goal: str, purpose: str = "") -> None:
        for _ in range(_MOST_ITEMS):
            if done():
                return
            self.press(keys, purpose)
        raise self._lost(goal)

    def _lost(self, goal: str) -> LostError:
        return LostError(f"{self.part}: looked for {goal}, but the screen has {self.texts}")


@cache
def _menu() -> list[list[str]]:
    return fields.asset("menu")


def _helps(label: str) -> list[str]:
    """What any form says of a row with this label."""
    assets = BOARD_TREE / "assets"
    forms = [assets / "settings.txt", assets / "lobby.txt", *assets.glob("**/setup.txt")]
    rows = [row for form in forms for row in fields.read(form).values() if row[1] == label]
    for form in assets.glob("*/presets.txt"):
        rows += [row for row in fields.read(form).values() if row[0] == label]
    return [row[min(3, len(row) - 1)].replace("¶", " ") for row in rows]
