"""A walk through the whole product, with each game at its largest."""

from sim.install.tree import fresh_files
from sim.micro.machine import Machine
from sim.micro.player import (
    expect,
    games,
    open_item,
    options,
    pass_title,
    play_move,
    play_until,
    visit_pause,
)
from sim.micro.quest_tour import late_quest, visit_quest
from sim.storage.ring import SAVE_FILE


def drive() -> dict[str, bytes]:
    """What `pocket flash` installs, with a Quest saved just before its last duel."""
    return fresh_files() | {SAVE_FILE: late_quest()}


def _set_largest(machine: Machine, game: str) -> None:
    """On the set-up screen, give every option its highest value and seat masters."""
    wanted = {"Player 1": "Person"}
    for _, label, values in options(machine.firmware, game):
        wanted[label] = max(values, key=values.__getitem__)
    if "Players" in wanted:
        wanted["Player 3"] = "Person"  # who shares the handheld, behind the curtain
    machine.press("DOWN", "cursor")
    while "◀" in machine.texts:
        for _ in range(9):
            place = machine.texts.index("◀")
            label, value = machine.texts[place - 2 : place]
            if value != wanted.get(label, "Master"):
                machine.press("RIGHT", "cursor")
        machine.press("DOWN", "cursor")


def visit_game(machine: Machine, game: str) -> None:
    """The lesson, then a deal at the largest table, which is paused, left and resumed."""
    open_item(machine, game)
    if machine.shows("Play the lesson"):
        machine.press("A")
    else:  # a second visit
        if machine.shows("Continue it"):
            machine.press("DOWN A")
        machine.press("UP A")
    play_until(machine, "Start the match", wander=False)
    _set_largest(machine, game)
    machine.press("START", "deal")
    for _ in range(2):
        play_move(machine)
    visit_pause(machine)
    machine.press("START UP A")
    open_item(machine, game)
    expect(machine, "Continue it")
    machine.press("A")
    play_until(machine, "Select Table")
    machine.press("DOWN", "cursor")
    machine.press("SELECT A B")


def glance_at_game(machine: Machine, game: str) -> None:
    """Start a match or go on with it, see its table, and leave."""
    open_item(machine, game)
    if machine.shows("Play the lesson"):
        machine.press("B")
    machine.press("A")
    machine.press("START")
    expect(machine, "Paused")
    machine.press("UP A")


def visit_console(machine: Machine) -> None:
    open_item(machine, "records")
    expect(machine, "Won")
    machine.press("RIGHT " * 5 + "B")
    open_item(machine, "settings")
    expect(machine, "Volume")
    machine.press("DOWN DOWN UP UP", "cursor")
    machine.press("RIGHT LEFT B")


def tour(machine: Machine, parts: list[str] | None = None) -> None:
    """From the title, visit some games or "quest", or else all, then records and settings.

    By default the largest come last, when every name is interned and the heap is at its worst.
    """
    pass_title(machine)
    for part in parts or [*reversed(games(machine.firmware)), "quest", "masters"]:
        if part == "quest":
            visit_quest(machine)
        elif part != "console":
            visit_game(machine, part)
    visit_console(machine)
