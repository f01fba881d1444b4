"""The settings screen."""

from __future__ import annotations

from pocket.assets import entries
from pocket.dialog import choose, page, say
from pocket.form import Form

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console


def run(console: Console, key: str = "", resume: bool = False) -> None:
    """From the pause menu there is no `key`, and no erasing the match under the player."""
    rows = [row for row in entries("settings") if key or row[2]]
    values = {row[0]: value for row, value in zip(rows, console.settings)}
    form = Form(console, "Settings", rows, values)
    form.draw()
    while (name := form.ask()) not in ("", "start"):
        if name == "erase":
            question = "Erase all matches, records and the Quest, for ever?"
            page(console.screen, "Erase saves", "")
            if choose(console, question, ("No, keep them", "Yes, erase them")) == 1:
                console.saves.erase()
                page(console.screen, "Erase saves", "")
                say(console, "All saves are erased.")
            form.draw()
        else:
            console.settings[form.index] = values[name]
            console.apply_settings()
            console.sound("move")  # again, now at the new volume
        console.screen.show()
        console.saves.put("settings", bytes(console.settings))
        console.saves.commit()
    console.saves.commit(True)  # once, to spare the NVM
