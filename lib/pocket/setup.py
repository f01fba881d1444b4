"""The set-up screen: who plays, and by which rules. It remembers the last choice."""

from __future__ import annotations

import json

from micropython import const

from pocket.assets import entries, entry
from pocket.choices import choices
from pocket.contract import NOVICE, PERSON
from pocket.form import Form
from pocket.modules import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.contract import Options

_MOST_SEATS = const(6)


def _rows(name: str, players: int) -> list[list[str]]:
    start, seat, rules, lesson = entries("setup")
    options = list(entries(name + "/setup"))
    rows = [start] + [row for row in options if row[0] == "players"]
    rows += [[str(number), f"{seat[1]} {number + 1}"] + seat[2:] for number in range(players)]
    return rows + [row for row in options if row[0] != "players"] + [rules, lesson]


def _remembered(console: Console, name: str) -> Options:
    """Options by name and levels by player's number: as last chosen, where that is still valid."""
    values = dict(load(f"games.{name}.rules").DEFAULTS)
    for number in range(_MOST_SEATS):
        values[str(number)] = NOVICE if number else PERSON
    try:
        saved = dict(json.loads(console.saves.get(name + ".setup").decode()))
    except (ValueError, TypeError):
        return values
    for key, _, text, _ in _rows(name, _MOST_SEATS):
        for _, value in choices(text):
            if value == saved.get(key):
                values[key] = value
    return values


def run(console: Console, name: str) -> tuple[str, Options, list[int]]:
    """Return the action chosen ("start", "rules", "lesson", or "" for back), options and levels."""
    values = _remembered(console, name)
    form = Form(console, entry("menu", name)[0], [], values)
    key = "players"
    while key == "players" or key in values:
        if key == "players":
            form.rows = _rows(name, values.get("players", 2))
            form.draw()
        key = form.ask()
    console.saves.put(name + ".setup", json.dumps(values).replace(" ", "").encode())
    levels = [values.pop(str(number)) for number in range(_MOST_SEATS)]
    return key, values, levels[: values.get("players", 2)]
