"""A duel: a staked match of Masters. The heap is at its fullest here, so the rest is unloaded."""

from __future__ import annotations

from games.masters.main import CARTRIDGE
from pocket.core.match import Match, Player
from pocket.core.rules import PERSON
from pocket.loading import unloading
from pocket.play.runner import Runner, restore

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Terms
    from pocket.console import Console

_SECTION = "quest.match"


def play(console: Console, terms: Terms) -> None:
    """Resume the saved duel, or else start one on these terms."""
    hero, rival, level, options, seat, deal = terms
    saves = console.saves
    players = [Player(PERSON, hero), Player(level, rival)]
    if saves.get(_SECTION):
        match = restore(console, CARTRIDGE, _SECTION)
        if not match:
            return
        match.players = players
    else:
        match = Match(CARTRIDGE.rules, options, players, seat)
        match.start(deal)
        saves.put(_SECTION, match.pack())
        saves.commit(True)

    def settle(match: Match) -> None:
        with unloading(console):
            from games.quest.campaign import unpack

            campaign = unpack(saves.get("quest"))
            campaign.record(match.game, match.people()[0])  # type: ignore[arg-type]
            saves.put("quest", campaign.pack())

    Runner(console, CARTRIDGE, match, _SECTION, staked=True).play(settle)
