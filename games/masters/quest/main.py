"""The Quest's way in. The journey and a duel are never in memory together."""

from __future__ import annotations

from pocket.modules import Borrowed, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console


def run(console: Console, key: str, resume: bool) -> None:
    """There is one Quest, so it always resumes."""
    name = "map"
    if console.saves.get("quest.match"):
        with Borrowed(console.screen):  # the duel of an unreadable Quest is left alone
            resume = load("games.masters.quest.check").is_valid(console.saves.get("quest"))
        if resume:
            with Borrowed(console.screen):
                load("games.masters.quest.duel").run(console, None)
        name = "region"
    while True:
        with Borrowed(console.screen):
            script, terms = load("games.masters.quest.journey").run(console, name)
        with Borrowed(console.screen):
            if script:
                load("pocket.lesson").run(console, "masters", script)
            elif terms:
                load("games.masters.quest.duel").run(console, terms)
            else:
                return
        console.glow()
        name = "region"
