"""What changes hands after a duel."""

from __future__ import annotations

from micropython import const

from games.masters.quest import state
from pocket.contract import HIDDEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.quest.campaign import Campaign
    from games.masters.quest.world import Rival

_HIGHEST = const(99)  # copies of one card


def spare(quest: Campaign, rival: Rival) -> int:
    """How many cards a rival could take: never the last five, and none while they hold some.

    Otherwise each loss would make the next more likely, until the collection was gone.
    """
    return 0 if quest.held(rival.index) else sum(quest.data[state.OWNED : state.HELD]) - 5


def offer(quest: Campaign, rival: Rival) -> tuple[list[int], int]:
    """The cards from which the recorded duel's winner takes, strongest first, and how many."""
    score = quest.data[state.SCORE]
    cards = rival.deck if score > 4 else quest.deck()
    if rival.stakes == "board":
        cards = [card for slot, card in enumerate(cards) if quest.data[state.TAKEN] >> slot & 1]
    count = min(len(cards), {"one": 1, "margin": abs(2 * score - 9)}.get(rival.stakes, 5))
    return quest.ranked(cards), count if score > 4 else min(count, spare(quest, rival))


def settle(quest: Campaign, rival: Rival, cards: list[int]) -> None:
    """Hand over the cards that the winner chose from the offer.

    A win also brings back all that this rival took, and teaches their spells. A deck that was
    the best stays the best; one that the player built is only mended.
    """
    data = quest.data
    deck = quest.deck()
    if quest.ranked(deck) == quest.best([]):
        deck = []
    if data[state.SCORE] > 4:
        for card in cards + quest.held(rival.index):
            data[state.OWNED + card] = min(_HIGHEST, quest.owned(card) + 1)
        for index in range(len(data) - 2, state.HELD - 1, -2):
            if data[index] == rival.index:
                data[index : index + 2] = b""
        for spell in rival.spells:
            data[state.KNOWN] |= 1 << spell
            if len(quest.spells(2)) < 2:
                data[state.SPELLS + 1] = spell
        data[state.BEATEN] = max(data[state.BEATEN], rival.index + 1)
    else:
        for card in cards:
            data[state.OWNED + card] -= 1
            data.extend(bytes((rival.index, card)))
    quest.use(quest.best(deck))
    count = quest.duels() + 1
    data[state.DUELS : state.DUELS + 2] = bytes((count & 255, count >> 8 & 255))
    data[state.SCORE], data[state.TAKEN] = HIDDEN, 0
