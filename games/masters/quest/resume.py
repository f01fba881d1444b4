"""Where the Quest goes on from: a saved duel, without the wait for the journey to load."""

from __future__ import annotations

from games.masters.quest.check import is_valid
from pocket.modules import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.quest.duel import Terms
    from pocket.console import Console


def run(console: Console, name: str) -> tuple[str, Terms | None]:
    """As `journey.run`. The duel of a Quest that cannot be read is left alone."""
    if console.saves.get("quest.match") and is_valid(console.saves.get("quest")):
        return "", ()
    script, terms = load("games.masters.quest.journey").run(console, name)
    return script, terms
