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
        with Borrowed(console.screen):
            script, terms = load("games.masters.quest.resume").run(console, name)
        with Borrowed(console.screen):
            if script:
                load("pocket.lesson").run(console, "masters", script)
            elif terms is not None:
                load("games.masters.quest.duel").run(console, terms)
            else:
                return
        console.glow()
        name = "region"
