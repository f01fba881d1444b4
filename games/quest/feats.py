"""The best that any hero has done: the Quest's page of the records, and the feats that it earns."""

from __future__ import annotations

from micropython import const

from games.masters.pieces import SPELLS
from games.quest.campaign import load
from games.quest.cards import card_count
from games.quest.saved import HERO, HEROES, WAITING
from games.quest.world import GOOSE, RIVALS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.saves.store import Saves

_MANY_CROWNS = const(16)


class Standing:
    def __init__(self, saves: Saves) -> None:
        self.beaten = self.cards = self.spells = self.crowns = self.finished = self.duels = 0
        for section in (HERO,) + WAITING:
            if campaign := load(saves, section):
                self.beaten = max(self.beaten, campaign.beaten)
                self.cards = max(self.cards, campaign.collected())
                self.spells = max(self.spells, len(campaign.spells))
                self.crowns = max(self.crowns, sum(campaign.crowns))
                self.finished += campaign.beaten == RIVALS
                self.duels += campaign.duels

    def feats(self) -> list[str]:
        done = {
            "goose": self.beaten > GOOSE,
            "ending": self.finished > 0,
            "heroes": self.finished == HEROES,
            "spells": self.spells == SPELLS,
            "cards": self.cards == card_count(),
            "crowns": self.crowns >= _MANY_CROWNS,
        }
        return [key for key in done if done[key]]

    def rows(self) -> list[tuple[str, str]]:
        return [
            ("Rivals", f"{self.beaten} of {RIVALS}"),
            ("Cards", f"{self.cards} of {card_count()}"),
            ("Spells", f"{self.spells} of {SPELLS}"),
            ("Duels played", str(self.duels)),
            ("Heroes at the sea", f"{self.finished} of {HEROES}"),
            ("Rematch crowns", f"{self.crowns} of {RIVALS}"),
        ]
