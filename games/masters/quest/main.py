"""The Quest's way in. The journey and a duel are never in memory together."""

from __future__ import annotations

from pocket.modules import Borrowed, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console


def run(console: Console, key: str, resume: bool) -> None:
    """There is one Quest, so it always resumes."""
    name = "map"
    while True:
        if console.saves.get("quest.match"):
            with Borrowed(console.screen):
                load("games.masters.quest.duel").run(console)
            name = "region"
        with Borrowed(console.screen):
            script = load("games.masters.quest.journey").run(console, name)
        if script:
            with Borrowed(console.screen):
                load("pocket.lesson").run(console, "masters", script)
        elif not console.saves.get("quest.match"):
            return
        console.glow()
        name = "region"
