"""The settings, with those that make sense only away from a table."""

from __future__ import annotations

from micropython import const

from pocket.console import CLOTH
from pocket.home import names
from pocket.home.items import read_items
from pocket.play import feats
from pocket.saves import room
from pocket.ui import settings
from pocket.ui.dialogs import choose, confirm
from pocket.ui.form import Form, Row
from pocket.ui.messages import page, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console

_TITLE = "Erase saves"
_ALL = const(1)
_ONE = const(2)
_REMOVED = "."  # which no folder is called


def show(console: Console) -> None:
    cloths = ",".join(f"{name}={at}" for at, name in enumerate(_unlocked(console)))
    settings.show(console, cloths, _act)


def _unlocked(console: Console) -> list[str]:
    count = feats.total(console.saves)
    return [name for name, needed in feats.CLOTHS if count >= needed]


def _act(console: Console, key: str) -> None:
    if key == "names":
        names.show(console)
        return
    page(console.screen, _TITLE, "")
    question = "Erase all matches, records and stories, for ever?"
    choice = choose(console, question, ("No, keep them", "Yes, erase them", "Only one game's"))
    if choice == _ALL:
        room.erase_all(console.saves)
        page(console.screen, _TITLE, "")
        say(console, "All saves are erased.")
    while choice == _ONE and _erase_one(console):
        pass
    if console.settings[CLOTH] >= len(_unlocked(console)):
        console.settings[CLOTH] = 0


def _erase_one(console: Console) -> bool:
    """Offer each game that has saves. False to go back."""
    saves, items = console.saves, read_items()
    labels = {item.key: item.label for item in items}
    parts = {part.decode() for part, _, _ in saves.sections() if not part.startswith(b".")}
    removed = [part for part in parts if part not in labels]
    form = Form(console, _TITLE, {})
    form.prompts = "▲▼ Choose   Ⓐ Erase   Ⓑ Back"
    about = "Its matches, records and achievements. It asks first."
    form.rows = [Row(item.key, item.label, "", about) for item in items if item.key in parts]
    if removed:
        form.rows.append(
            Row(_REMOVED, "Removed games", "", "Left by games that are no longer on the drive.")
        )
    if not form.rows:
        page(console.screen, _TITLE, "")
        say(console, "No game has any saves.")
        return False
    form.draw()
    if not (key := form.ask()):
        return False
    page(console.screen, _TITLE, "")
    question = f"{labels.get(key, 'Removed games')}: erase all that is saved, for ever?"
    if confirm(console, question, "No, keep them", "Yes, erase them"):
        room.erase(saves, [part.encode() for part in (removed if key == _REMOVED else [key])])
    return True
