"""The set-up screen: who plays, and by which rules. It remembers the last choice."""

from __future__ import annotations

import json

from micropython import const

from pocket.core.assets import choices, entries
from pocket.core.rules import NOVICE, PERSON
from pocket.ui.form import Form, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.core.rules import Options
    from pocket.play.table import Cartridge

_MOST_SEATS = const(6)


def ask(console: Console, cartridge: Cartridge) -> tuple[str, Options, list[int]]:
    """Return the action chosen ("start", "lesson", or "" for back), the options and the levels."""
    values = _remembered(console, cartridge)
    while (action := _edit(console, cartridge, values)) == "rules":
        from pocket.play import help

        help.show(console, cartridge.key)
    levels = [values.pop(str(number)) for number in range(_MOST_SEATS)]
    return action, values, levels[: values.get("players", 2)]


def _edit(console: Console, cartridge: Cartridge, values: Options) -> str:
    form = Form(console, cartridge.title, values)
    key = "players"
    while key == "players" or key in values:
        if key == "players":
            form.rows = _rows(cartridge, values.get("players", 2))
            form.draw()
        key = form.ask()
    console.saves.put(cartridge.key + ".setup", json.dumps(values).replace(" ", "").encode())
    return key


def _rows(cartridge: Cartridge, players: int) -> list[Row]:
    start, seat, rules, lesson = (Row(*line) for line in entries("setup"))
    seats = [
        Row(str(number), f"{seat.label} {number + 1}", seat.options, seat.help)
        for number in range(players)
    ]
    if not cartridge.manual:
        return [start] + seats
    options = [Row(*line) for line in entries(cartridge.key + "/setup")]
    size = [row for row in options if row.key == "players"]
    return [start] + size + seats + [row for row in options if row not in size] + [rules, lesson]


def _remembered(console: Console, cartridge: Cartridge) -> Options:
    """Options by name and levels by player's number: as last chosen, where that is still valid."""
    values = dict(cartridge.rules.defaults)
    for number in range(_MOST_SEATS):
        values[str(number)] = NOVICE if number else PERSON
    try:
        saved = dict(json.loads(console.saves.get(cartridge.key + ".setup").decode()))
    except (ValueError, TypeError):
        return values
    for row in _rows(cartridge, _MOST_SEATS):
        for _, value in choices(row.options):
            if value == saved.get(row.key):
                values[row.key] = value
    return values
