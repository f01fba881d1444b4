"""What earns the Quest's achievements, as keys of feats.txt, and its page of the records."""

from __future__ import annotations

from micropython import const

from games.masters.rules import CELLS, SLOTS, SPELLS
from games.quest import saved
from games.quest.campaign import REMATCH, load
from games.quest.cards import card_count, stars
from games.quest.saved import HEROES
from games.quest.stairs import Stairs
from games.quest.world import GOOSE, RIVALS
from pocket.core.rules import MASTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign
    from games.quest.saved import Outcome
    from games.quest.world import Rival
    from pocket.saves.store import Saves

_FEW_STARS = const(8)
_MANY_CROWNS = const(16)
_MANY_FLOORS = const(10)


def earned(campaign: Campaign, rival: Rival, outcome: Outcome) -> list[str]:
    """The feats of a duel, before its cards change hands."""
    unaided = not outcome.aided
    humble = stars(*campaign.deck) <= _FEW_STARS and "reverse" not in rival.rules
    done = {
        "back": len(campaign.held_by(rival)) == SLOTS,
        "sweep": unaided and outcome.cells == CELLS,
        "stars": unaided and humble and rival.level == MASTER,
        "honk": unaided and campaign.mode == REMATCH and rival.index == GOOSE,
    }
    return [key for key in done if done[key] and outcome.won]


class Standing:
    """The best that any hero has done."""

    def __init__(self, saves: Saves) -> None:
        self.beaten = self.cards = self.spells = self.crowns = self.finished = self.duels = 0
        for section in saved.everyone():
            if campaign := load(saves, section):
                self.beaten = max(self.beaten, campaign.beaten)
                self.cards = max(self.cards, len(campaign.collection()))
                self.spells = max(self.spells, len(campaign.spells))
                self.crowns = max(self.crowns, sum(campaign.crowns))
                self.finished += campaign.beaten == RIVALS
                self.duels += campaign.duels
        self.floors = max(Stairs(saves.get(saved.climb(hero))).best for hero in range(HEROES))

    def feats(self) -> list[str]:
        done = {
            "goose": self.beaten > GOOSE,
            "ending": self.finished > 0,
            "heroes": self.finished == HEROES,
            "spells": self.spells == SPELLS,
            "cards": self.cards == card_count(),
            "crowns": self.crowns >= _MANY_CROWNS,
            "stairs": self.floors >= _MANY_FLOORS,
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
            ("Floors of the Stairs", str(self.floors)),
        ]
