"""The Quest's part of the tour: its last duel with every card owned, then a new beginning."""

from games.quest import state
from games.quest.world import RIVALS
from pocket.core.rules import HIDDEN
from pocket.saves.record import Record, slot_start
from sim.micro.machine import Machine
from sim.micro.player import (
    CURSOR,
    expect,
    is_told,
    open_item,
    play_move,
    play_until,
    visit_pause,
)
from sim.storage.ring import blank_ring

_REGION = "Ⓐ Challenge"
_MOST_STEPS = 300


def late_quest() -> bytes:
    """A save file in which only the last rival is unbeaten."""
    data = bytearray(state.OWNED) + b"\3" * (state.HELD - state.OWNED)
    data[0], data[state.SCORE], data[state.KNOWN] = 1, HIDDEN, 255
    data[state.BEATEN] = data[state.TOLD] = data[state.RIVAL] = RIVALS - 1
    data[state.VISITED] = RIVALS // 3
    data[state.SPELLS : state.SPELLS + 2] = 1, 2
    data[state.DECK : state.DECK + 5] = 15, 31, 47, 63, 79
    record = Record()
    record.put("quest", bytes(data))
    record.seal()
    ring = bytearray(blank_ring())
    ring[slot_start(0) : slot_start(0) + record.size] = record.data[: record.size]
    return bytes(ring)


def _read_on(machine: Machine, words: str) -> None:
    """Press A through stories and prizes, and play through lessons, until some words show."""
    for _ in range(_MOST_STEPS):
        if machine.shows(words):
            return
        if machine.shows("Select Hint") and not machine.shows("Ⓐ Take") and not is_told(machine):
            play_move(machine, wander=False)
        else:
            machine.press("A")
    expect(machine, words)


def _open_page(machine: Machine, row: int, words: str) -> None:
    """Choose a row of the Quest's own menu."""
    machine.press("START")
    machine.press("DOWN " * row, "cursor")
    machine.press("A")
    expect(machine, words)


def _duel(machine: Machine) -> None:
    _read_on(machine, "Ⓐ Duel")
    machine.press("SELECT")
    machine.press("A", "deal")
    play_move(machine)
    visit_pause(machine)
    play_until(machine, "Select Table")
    _read_on(machine, "Start Menu")


def visit_quest(machine: Machine) -> None:
    open_item(machine, "quest")
    expect(machine, "Ⓐ Enter")
    machine.press(CURSOR, "cursor")
    machine.press("A")
    expect(machine, _REGION)
    machine.press("LEFT RIGHT", "cursor")
    _open_page(machine, 0, "Your deck")
    machine.press("RIGHT LEFT DOWN RIGHT LEFT", "cursor")
    machine.press("LEFT A SELECT UP RIGHT B")  # another page, a swap, the best deck, a new order
    _open_page(machine, 1, "Spells")
    machine.press(CURSOR, "cursor")
    machine.press("B")
    _open_page(machine, 2, "80")
    machine.press(CURSOR, "cursor")
    machine.press("LEFT UP UP B")
    _duel(machine)
    if machine.shows("Ⓐ Enter"):
        machine.press("A")
    _open_page(machine, 4, "Start anew")
    machine.press("DOWN A")
    expect(machine, "Ⓐ Set out")
    machine.press("RIGHT")
    _read_on(machine, _REGION)
    _duel(machine)
    machine.press("B B")
