"""A game's front page: named presets, its cup, and the way to the full set-up and the rules.

A line of assets/<game>/presets.txt is `name | options | seats | help`, and the first is the
default. A seat is P for a person, R for a rival of the level chosen here, or N, A or M for a level.
"""

from __future__ import annotations

from pocket.core.assets import choices, entries
from pocket.core.match import Match, Player
from pocket.core.rules import MASTER, NOVICE
from pocket.play import setup
from pocket.ui.dialogs import choose
from pocket.ui.form import Form, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.play.table import Cartridge


def ask(console: Console, cartridge: Cartridge) -> Match | str:
    """Return an undealt match; or "cup", "lesson", one of the game's modes, or "" for back."""
    saves, section = console.saves, cartridge.key + ".lobby"
    if cartridge.has("presets"):
        presets = list(entries(cartridge.key + "/presets"))
    elif cartridge.modes or any(map(cartridge.has, ("cup", "help", "lesson"))):
        seats = "P" + " R" * (cartridge.rules.defaults.get("players", 2) - 1)
        presets = [["Quick match", "", seats, "The usual rules, against the computer."]]
    else:
        return setup.ask(console, cartridge, Match(cartridge.rules, {}, [])) or ""
    index, level = (saves.get(section) + bytes(2))[:2]
    form = Form(console, cartridge.title, {"level": min(max(level, NOVICE), MASTER)})
    form.rows = _rows(console, cartridge, presets)
    form.prompts = "▲▼ Choose   Ⓐ OK   Ⓑ Back"  # Left and Right change only one of its rows
    form.cursor.index = index = index if index < len(presets) else 0
    form.draw()
    while True:
        key = form.ask()
        index = form.cursor.index if form.cursor.index < len(presets) else index
        saves.put(section, bytes((index, form.values["level"])))
        if key in ("preset", "start"):
            return _preset(cartridge, presets[index], form.values["level"])
        if key == "custom":
            default = _preset(cartridge, presets[0], form.values["level"])
            if match := setup.ask(console, cartridge, default):
                return match
        elif key == "learn":
            if _wants_lesson(console, cartridge):
                return "lesson"
        elif key != "level":
            return key
        if key != "level":
            form.draw()


def _rows(console: Console, cartridge: Cartridge, presets: list[list[str]]) -> list[Row]:
    level, cup_row, custom, learn = (Row(*line) for line in entries("lobby"))
    rows = [Row("preset", "▶ " + name, "", help) for name, _, _, help in presets]
    sizes = [len(seats.split()) for _, _, seats, _ in presets]
    for row, size in zip(rows, sizes):
        row.note = f"{size} players" if max(sizes) > 2 else ""
    rows.append(level)
    if cartridge.has("cup"):
        won = sum(console.saves.get(cartridge.key + ".cup"))
        cup_row.note = f"★ {won}" if won else ""
        rows.append(cup_row)
    rows += [Row(label, label, "", help) for label, help in cartridge.modes] + [custom]
    return rows + [learn] if cartridge.has("help") or cartridge.has("lesson") else rows


def _preset(cartridge: Cartridge, line: list[str], level: int) -> Match:
    _, options, seats, _ = line
    players = [Player(level if seat == "R" else "PNAM".index(seat)) for seat in seats.split()]
    return Match(cartridge.rules, dict(choices(options)), players)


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
