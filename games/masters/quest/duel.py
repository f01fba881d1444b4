"""Plays a duel to its end, and records how it went."""

from __future__ import annotations

from games.masters.quest import state
from pocket.assets import entry
from pocket.match import Match
from pocket.modules import Borrowed, load
from pocket.runner import Runner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.contract import Options

    # A match's options, levels, first and deal; or nothing, for the duel that is saved.
    Terms = tuple[Options, list[int], int, bytes] | tuple[()]


def run(console: Console, terms: Terms) -> None:
    """Start a duel on these terms, or with none, resume the saved one."""
    saves = console.saves
    if terms:
        match = Match("masters", *terms[:3])
        match.start(terms[3])
        saves.put("quest.match", match.pack())
        saves.commit(True)
    else:
        load("games.masters.rules")  # outside the block, as the match outlives it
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
        state.record(data, match.game, seat)  # type: ignore[arg-type]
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
