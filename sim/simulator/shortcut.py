"""A way into the later Quest, which is hours of play from its start."""

from games.masters.quest import state
from sim.simulator.headless import Headless


def skip_ahead_in_quest(handheld: Headless, beaten: int, just_won: bool = False) -> None:
    """Rewrite the saved Quest, with half the cards and most spells, and switch off and on.

    With `just_won`, the next rival has lost too, and the prize is still to be taken.
    """
    saves = handheld.probe.console.saves
    data = bytearray(saves.get("quest")[: state.HELD])
    data[state.BEATEN] = data[state.TOLD] = data[state.RIVAL] = beaten
    data[state.VISITED] = beaten // 3 + just_won
    data[state.SCORE] = 6 if just_won else 255
    data[state.KNOWN] |= 0x3F
    for place in range(state.OWNED, state.HELD, 2):
        data[place] = max(1, data[place])
    saves.put("quest", bytes(data))
    saves.put("quest.match", b"")
    saves.put("last", b"quest")
    saves.commit(True)
    handheld.restart()
