"""The settings screen."""

from __future__ import annotations

from pocket.core.assets import entries
from pocket.ui.dialogs import confirm, page, say
from pocket.ui.form import Form, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console


def show(console: Console, may_erase: bool) -> None:
    lines = [line for line in entries("settings") if may_erase or line[0] != "erase"]
    form = Form(console, "Settings", {line[0]: at for line, at in zip(lines, console.settings)})
    form.rows = [Row(*line[:4]) for line in lines]
    form.draw()
    while (key := form.ask()) not in ("", "start"):
        if key == "erase":
            _erase(console, question=lines[form.cursor.index][4])
            form.draw()
        else:
            console.settings[form.cursor.index] = form.values[key]
            console.apply_settings()
        console.screen.show()
        console.saves.put("settings", bytes(console.settings))
        console.saves.commit()
    console.saves.commit(True)  # once, to spare the NVM


def _erase(console: Console, question: str) -> None:
    page(console.screen, "Erase saves", "")
    if confirm(console, question, "No, keep them", "Yes, erase them"):
        console.saves.erase()
        page(console.screen, "Erase saves", "")
        say(console, "All saves are erased.")
