"""The Quest's way in. The journey and a duel are never in memory together."""

from __future__ import annotations

from pocket.loading import unloading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Terms
    from pocket.console import Console


def run(console: Console, resume: bool) -> None:
    """There is one Quest, so it always resumes."""
    on_map = True
    while True:
        with unloading(console):
            plan = _saved_duel(console) or _travel(console, on_map)
        if not plan:
            return
        with unloading(console):
            if isinstance(plan, str):
                _teach(console, plan)
            else:
                from games.quest import duel

                duel.play(console, plan)
        console.glow()
        on_map = False


def _saved_duel(console: Console) -> Terms | None:
    """Resuming need not wait for the journey to load. An unreadable Quest's duel is left alone."""
    from games.quest.campaign import load

    campaign = load(console.saves) if console.saves.get("quest.match") else None
    return campaign.terms(dealt=True) if campaign else None


def _travel(console: Console, on_map: bool) -> Terms | str:
    from games.quest import travel

    return travel.run(console, on_map)


def _teach(console: Console, script: str) -> None:
    from games.masters.main import CARTRIDGE
    from pocket.play import lesson

    lesson.play(console, CARTRIDGE, script)
