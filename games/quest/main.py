"""Runs the Quest: travel, then a duel or a lesson. Only one of them is in memory at a time."""

from __future__ import annotations

from pocket.loading import unloading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Terms
    from pocket.console import Console
    from pocket.saves.store import Saves

_DUEL = "quest.match"  # a section of the saves


def run(console: Console, resume: bool) -> None:
    """There is one Quest, so it always resumes."""
    on_map = True
    while True:
        with unloading(console):
            plan = _next_plan(console, on_map)
        if not plan:
            return
        with unloading(console):
            if isinstance(plan, str):
                _teach(console, plan)
            else:
                _duel(console, plan)
        if console.saves.get(_DUEL):  # it was saved and left
            return
        console.glow()
        on_map = False


def summary(saves: Saves) -> list[tuple[str, str]]:
    """For the records."""
    from games.quest.campaign import load
    from games.quest.world import CARDS, RIVALS

    campaign = load(saves)
    beaten, cards = (campaign.beaten, len(campaign.collection())) if campaign else (0, 0)
    return [("Rivals", f"{beaten} of {RIVALS}"), ("Cards", f"{cards} of {CARDS}")]


def _next_plan(console: Console, on_map: bool) -> Terms | str:
    """A saved duel need not wait for the map to load. An unreadable Quest's is left alone."""
    from games.quest.campaign import load

    if console.saves.get(_DUEL) and (campaign := load(console.saves)):
        return campaign.terms(dealt=True)
    from games.quest import travel

    return travel.run(console, on_map)


def _teach(console: Console, script: str) -> None:
    """A function of its own: as a variable of `run`, the cartridge would keep Masters loaded."""
    from games.masters.main import CARTRIDGE
    from pocket.play import lesson

    lesson.play(console, CARTRIDGE, script)


def _duel(console: Console, terms: Terms) -> None:
    """A staked match of Masters: the saved one, or else a new one on these terms."""
    from games.masters.main import CARTRIDGE
    from pocket.core.match import Match, Player
    from pocket.core.rules import PERSON
    from pocket.play.runner import Runner

    hero, rival, level, options, seat, deal = terms
    saves = console.saves
    players = [Player(PERSON, *hero), Player(level, *rival)]
    if saves.get(_DUEL):
        with unloading(console):
            from pocket.play import resume

            match = resume.restore(console, CARTRIDGE.rules, _DUEL)
        if not match:
            return
        match.players = players
    else:
        match = Match(CARTRIDGE.rules, options, players, seat)
        match.start(deal)
        saves.put(_DUEL, match.pack())
        saves.commit(True)

    def settle(match: Match) -> None:
        from games.quest.campaign import unpack

        campaign = unpack(saves.get("quest"))
        campaign.record(match.game, match.people()[0])  # type: ignore[arg-type]
        saves.put("quest", campaign.pack())

    Runner(console, CARTRIDGE, match, _DUEL, "Concede this duel?").play(settle)
