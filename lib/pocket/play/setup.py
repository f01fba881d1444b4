"""The full set-up: who plays, and by which rules. It remembers the last choice."""

from __future__ import annotations

import json

from micropython import const

from pocket.core.assets import choices, entries
from pocket.core.match import Match, Player, changed
from pocket.core.rules import NOVICE, PERSON
from pocket.ui.form import Form, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.core.rules import Options
    from pocket.play.table import Cartridge

_MOST_SEATS = const(6)


def ask(console: Console, cartridge: Cartridge, default: Match) -> Match | None:
    """An undealt match, or None for back. The form holds options by name, and levels by number."""
    plain = _values_of(Match(cartridge.rules, {}, []))
    rows = _rows(cartridge)
    values = _remembered(console, cartridge, rows, dict(plain)) or _values_of(default)
    form = Form(console, cartridge.title, values)
    key = "players"
    while key in values or key == "players":
        if key == "players":
            count = values.get("players", 2)
            form.rows = [row for row in rows if not row.key.isdigit() or int(row.key) < count]
            form.draw()
        key = form.ask()
    text = json.dumps(changed(values, plain)).replace(" ", "")
    console.saves.put(cartridge.key + ".setup", text.encode())
    players = [Player(values.pop(str(number))) for number in range(_MOST_SEATS)]
    return Match(cartridge.rules, values, players[: values.get("players", 2)]) if key else None


def _values_of(match: Match) -> Options:
    levels = [player.level for player in match.players] or [PERSON]
    values = dict(match.options)
    for number, level in enumerate((levels + [NOVICE] * _MOST_SEATS)[:_MOST_SEATS]):
        values[str(number)] = level
    return values


def _rows(cartridge: Cartridge) -> list[Row]:
    start, seat = (Row(*line) for line in entries("setup"))
    seats = [
        Row(str(number), f"{seat.label} {number + 1}", seat.options, seat.help)
        for number in range(_MOST_SEATS)
    ]
    options = [Row(*line) for line in entries(cartridge.key + "/setup")] if cartridge.manual else []
    size = [row for row in options if row.key == "players"]
    return [start] + size + seats + [row for row in options if row not in size]


def _remembered(
    console: Console, cartridge: Cartridge, rows: list[Row], values: Options
) -> Options | None:
    """The values as last chosen, where that is still valid; None if none have been."""
    try:
        saved = dict(json.loads(console.saves.get(cartridge.key + ".setup").decode()))
    except (ValueError, TypeError):
        return None
    for row in rows:
        for _, value in choices(row.options) if row.key in saved else ():
            if value == saved.get(row.key):
                values[row.key] = value
    return values
