"""The settings, with those that make sense only away from a table."""

from __future__ import annotations

from pocket.console import CLOTH
from pocket.home import names
from pocket.play import feats
from pocket.ui import settings
from pocket.ui.dialogs import confirm, page, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console


def show(console: Console) -> None:
    count = feats.total(console.saves)
    unlocked = [name for name, needed in feats.CLOTHS if count >= needed]
    settings.show(console, ",".join(f"{name}={at}" for at, name in enumerate(unlocked)), _act)


def _act(console: Console, key: str) -> None:
    if key == "names":
        names.show(console)
        return
    page(console.screen, "Erase saves", "")
    question = "Erase all matches, records and stories, for ever?"
    if confirm(console, question, "No, keep them", "Yes, erase them"):
        console.settings[CLOTH] = 0
        console.saves.erase()
        page(console.screen, "Erase saves", "")
        say(console, "All saves are erased.")
