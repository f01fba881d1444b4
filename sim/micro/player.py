"""What a player does again and again, by buttons, reading the screen to know where they are."""

from pocket.core.assets import choices
from sim.errors import UserError
from sim.micro.machine import Firmware, Machine
from sim.micro.standins import kinds

_MOST_STEPS = 3000
CURSOR = "RIGHT DOWN LEFT UP"


class LostError(UserError):
    """The screen is not what the tour expects."""


def asset_lines(firmware: Firmware, name: str) -> list[list[str]]:
    lines = firmware.files[f"assets/{name}.txt"].decode().splitlines()
    kept = [line for line in lines if line.strip() and not line.startswith("#")]
    return [[field.strip() for field in line.split("|")] for line in kept]


def games(firmware: Firmware) -> list[str]:
    return [item[0] for item in asset_lines(firmware, "menu") if item[3] == "pocket.session"]


def options(firmware: Firmware, game: str) -> list[tuple[str, str, dict[str, int]]]:
    """Each option's key, label, and values by name."""
    rows = asset_lines(firmware, f"{game}/setup")
    return [(key, label, dict(choices(text))) for key, label, text, _ in rows]


def expect(machine: Machine, words: str) -> None:
    if not machine.shows(words):
        raise LostError(f"{machine.part}: expected {words!r}, but the screen has {machine.texts}")


def pass_title(machine: Machine) -> None:
    machine.press("RIGHT A" if machine.shows("Ⓐ Continue") else "A", "open")


def open_item(machine: Machine, key: str) -> None:
    """From the menu, choose an item."""
    items = asset_lines(machine.firmware, "menu")
    wanted = [item[0] for item in items].index(key)
    machine.part = "console"
    for _ in items:
        place = max(index * machine.texts[-1].endswith(item[4]) for index, item in enumerate(items))
        if place != wanted:
            machine.press("RIGHT" if place // 3 == wanted // 3 else "DOWN", "cursor")
    expect(machine, items[wanted][4])
    machine.part = key if key == "quest" or key in games(machine.firmware) else "console"
    machine.press("A", "" if machine.part == "console" else "open")


def at_result(machine: Machine) -> bool:
    return machine.shows("Select Table")


def is_told(machine: Machine) -> bool:
    """Whether a message or the curtain waits for A."""
    return machine.texts[-1].startswith(("Ⓐ Next", "Ⓐ I am")) and not at_result(machine)


def play_move(machine: Machine, wander: bool = True) -> None:
    """Move the cursor about, then make the hinted move."""
    if is_told(machine):
        machine.press("A")
        return
    if wander:
        turning = machine.shows("◀▶ Spells")  # which opens pages, and moves no cursor
        machine.press("RIGHT LEFT", "" if turning else "cursor")
        machine.press("DOWN UP", "cursor")
    machine.press("SELECT", "hint")
    for _ in range(4):
        machine.press("A")
        if machine.did(kinds.WRITE) or machine.did(kinds.SLEEP) > 6 or is_told(machine):
            return


def play_until(machine: Machine, words: str, wander: bool = True) -> None:
    for _ in range(_MOST_STEPS):
        if machine.shows(words):
            return
        if at_result(machine):
            machine.press("A")
        else:
            play_move(machine, wander)
    expect(machine, words)


def visit_pause(machine: Machine) -> None:
    """Pause, read every page of the rules, change a setting and back, and play on."""
    machine.press("START")
    expect(machine, "Paused")
    machine.press("DOWN", "cursor")
    machine.press("A")
    for _ in range(12):
        if not machine.shows("Paused"):
            machine.press("A")
    expect(machine, "Paused")
    machine.press("DOWN", "cursor")
    machine.press("A")
    expect(machine, "Volume")
    machine.press("RIGHT LEFT")
    machine.press("DOWN", "cursor")
    machine.press("B B")
