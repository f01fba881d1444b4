"""Plays the saved duel to its end, and records how it went."""

from __future__ import annotations

from games.masters.quest import state
from pocket.assets import entry
from pocket.modules import Borrowed, load
from pocket.runner import Runner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console


def run(console: Console) -> None:
    saves = console.saves
    load("pocket.match")  # outside the block, as the match outlives it
    load("games.masters.rules")
    with Borrowed(console.screen):
        match = load("pocket.session").restore(console, "quest.match")
    if not match:
        return
    try:
        data = bytearray(saves.get("quest"))
        seat = match.people()[0]
        names = [entry("quest/rivals", data[state.RIVAL])[0]]
        names.insert(seat, entry("quest/heroes", data[state.HERO])[0])
        runner = Runner(console, match, "quest.match", names)
        runner.staked = True
        over = runner.run()
        state.record(data, match.game, seat)
    except (MemoryError, OSError):
        raise  # no fault of the duel's, which waits for another try
    except Exception:
        saves.put("aside", saves.get("quest.match"))  # or it would bar the way for ever
        saves.put("quest.match", b"")
        saves.commit(True)
        raise
    saves.put("quest", bytes(data))  # in one commit, so that a duel counts exactly once
    saves.put("quest.match", b"")
    saves.commit(True)
    if over:
        with Borrowed(console.screen):
            load("pocket.result").show(console, runner, "Ⓐ Next")
    console.glow()
