"""What earns the Quest's achievements, as keys of feats.txt, and its page of the records."""

from __future__ import annotations

from micropython import const

from games.quest.campaign import REMATCH, has_won, is_aided, load
from games.quest.stairs import Stairs, section
from games.quest.world import CARDS, GOOSE, HAND, HEROES, RIVALS, SPELLS, stars
from pocket.core.rules import MASTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign
    from games.quest.world import Rival
    from pocket.saves.store import Saves

_CELLS = const(9)
_FEW_STARS = const(8)
_MANY_CROWNS = const(16)
_MANY_FLOORS = const(10)


def earned(campaign: Campaign, rival: Rival, outcome: bytes) -> list[str]:
    """By a duel, before its cards change hands."""
    if not has_won(outcome):
        return []
    done = ["back"] * (len(campaign.held_by(rival)) == HAND)
    if not is_aided(outcome):
        humble = stars(*campaign.deck) <= _FEW_STARS and not rival.options()["reverse"]
        done += ["sweep"] * (outcome[0] == _CELLS) + ["stars"] * (humble and rival.level == MASTER)
        done += ["honk"] * (campaign.mode == REMATCH and rival.index == GOOSE)
    return done


def review(saves: Saves) -> tuple[list[str], list[tuple[str, str]]]:
    """The feats that the saves themselves show, and the best that any hero has done."""
    beaten = cards = spells = finished = crowns = duels = 0
    for name in ["quest"] + [f"quest.{hero}" for hero in range(HEROES)]:
        if campaign := load(saves, name):
            beaten = max(beaten, campaign.beaten)
            cards = max(cards, len(campaign.collection()))
            spells = max(spells, bin(campaign.known).count("1"))
            crowns = max(crowns, sum(campaign.crowns))
            finished += campaign.beaten == RIVALS
            duels += campaign.duels
    floors = max(Stairs(saves.get(section(hero))).best for hero in range(HEROES))
    done = {
        "goose": beaten > GOOSE, "ending": finished, "heroes": finished == HEROES,
        "spells": spells == SPELLS, "cards": cards == CARDS, "crowns": crowns >= _MANY_CROWNS,
        "stairs": floors >= _MANY_FLOORS,
    }  # fmt: skip
    return [key for key in done if done[key]], [
        ("Rivals", f"{beaten} of {RIVALS}"),
        ("Cards", f"{cards} of {CARDS}"),
        ("Spells", f"{spells} of {SPELLS}"),
        ("Duels played", str(duels)),
        ("Heroes at the sea", f"{finished} of {HEROES}"),
        ("Rematch crowns", f"{crowns} of {RIVALS}"),
        ("Floors of the Stairs", str(floors)),
    ]
