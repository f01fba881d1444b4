"""The settings screen."""

from __future__ import annotations

from pocket.console import EFFECTS
from pocket.core.assets import entries
from pocket.ui.form import Form, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocket.console import Console

_KEYS = "effects brightness lights speed cloth music"  # in the order of Console.settings


def show(
    console: Console, cloths: str = "", act: Callable[[Console, str], None] | None = None
) -> None:
    """The home screens add the choice of `cloths`, and the rows that `act` carries out."""
    rows = [
        Row(key, label, cloths if key == "cloth" else options, help)
        for key, label, options, help in entries("settings")
    ]
    keys = _KEYS.split()
    form = Form(console, "Settings", dict(zip(keys, console.settings)))
    board = console.board
    fitted = {"effects": board.audio, "brightness": board.dims, "lights": board.lights}
    fitted["music"] = board.audio and not board.piezo
    if board.piezo:  # it is heard only at full swing
        rows[1].options = f"Off=0, On={console.settings[EFFECTS] or 1}"
    form.rows = [row for row in rows if fitted.get(row.key, True) and (row.options or act)]
    del rows  # in a pause, a whole deal lies under this screen
    form.draw()
    while (key := form.ask()) not in ("", "start"):
        if key in form.values:
            console.settings[keys.index(key)] = form.values[key]
            console.apply_settings()
        elif act:
            act(console, key)
            form.values = dict(zip(keys, console.settings))
            form.draw()
        console.screen.show()  # before the save, which takes a moment
        console.saves.put_all({"settings": bytes(console.settings)}, shared=True)
        console.saves.commit()
    console.saves.commit(True)
