"""A walk through the whole product, with each game at its largest."""

from sim.install.tree import fresh_files, source_files
from sim.micro.machine import Machine
from sim.micro.player import (
    LostError,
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
    return fresh_files(source_files()) | {SAVE_FILE: late_quest()}


def _choose(machine: Machine, value: str) -> None:
    """Go down a row of the set-up screen, and give it a value."""
    machine.press("DOWN", "cursor")
    for _ in range(9):
        machine.press("RIGHT", "cursor")
        if value in machine.texts:
            return
    raise LostError(f"{machine.part}: the set-up offers no {value!r} after {machine.texts}")


def _set_largest(machine: Machine, game: str) -> None:
    """Give every option its highest value, and seat masters. The rows' order is the console's."""
    offered = {key: values for key, _, values in options(machine.firmware, game)}
    highest = {key: max(values, key=values.__getitem__) for key, values in offered.items()}
    players = max(offered.get("players", {"": 2}).values())
    if "players" in highest:
        _choose(machine, highest.pop("players"))
    for seat in range(players):  # a third player shares the handheld, behind the curtain
        _choose(machine, "Person" if seat in (0, 2) else "Master")
    for value in highest.values():
        _choose(machine, value)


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
    expect(machine, "Continue ")
    machine.press("A", "resume")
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
