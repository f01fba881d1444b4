"""Wins, losses and draws against the computer, by game and level."""

from __future__ import annotations

import struct

from pocket.core.rules import NOVICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.core.match import Match
    from pocket.saves.store import Saves

_FORMAT = "<9H"  # won, lost and drawn, for each level from the novice up


def read(saves: Saves, key: str) -> list[int]:
    return list(struct.unpack_from(_FORMAT, saves.get(key + ".tally") + bytes(18)))


def count(saves: Saves, match: Match) -> None:
    """Add a finished match that one person played against computers.

    Its level is that of the strongest player whom they beat, or who beat them.
    """
    people, winners = match.people(), match.winners()
    if len(people) != 1:
        return
    levels = [player.level for player in match.by_seat(match.players)]
    won = people[0] in winners
    others = [level for seat, level in enumerate(levels) if (seat in winners) != won]
    column = int(not won) if others else 2
    index = (max(others or levels) - NOVICE) * 3 + column
    counts = read(saves, match.rules.key)
    counts[index] = min(counts[index] + 1, 9999)
    saves.put(match.rules.key + ".tally", struct.pack(_FORMAT, *counts))
