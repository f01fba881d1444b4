"""Whether saved bytes are a Quest that can be played on."""

from __future__ import annotations

from games.masters.quest import state
from games.masters.quest.world import RIVALS
from pocket.contract import HIDDEN


def is_valid(data: bytes) -> bool:
    if len(data) < state.HELD or len(data) % 2 or data[0] != 1 or data[state.HERO] > 2:
        return False
    last, rival = data[state.BEATEN], data[state.RIVAL]
    if last > RIVALS or rival > min(last, RIVALS - 1) or data[state.TOLD] > last:
        return False
    if 9 < data[state.SCORE] < HIDDEN:
        return False
    for spell in data[state.SPELLS : state.DECK]:
        if spell > 7 or ~data[state.KNOWN] >> spell & 1:
            return False
    deck = list(data[state.DECK : state.DUELS])
    for card in deck:
        if card >= 80 or deck.count(card) > data[state.OWNED + card]:
            return False
    return all(
        data[index] < RIVALS and data[index + 1] < 80 for index in range(state.HELD, len(data), 2)
    )
