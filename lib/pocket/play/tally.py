"""What the records keep of each game: results by level, stars, streaks and the best score."""

from __future__ import annotations

import struct

from micropython import const

from pocket.core import assets
from pocket.core.match import NO_CUP
from pocket.core.rules import MASTER, NOVICE
from pocket.play import pairs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.core.match import Match
    from pocket.play.table import Cartridge
    from pocket.saves.store import Saves

WON = const(0)
LOST = const(1)
DRAWN = const(2)
NO_BEST = const(-32768)

_COUNTS = "<9H"  # by outcome, for each level from the novice up; version 1 has only these
_MORE = "<BHHh"
_LONG_STREAK = const(5)
_MOST = const(9999)


class Tally:
    def __init__(self, saves: Saves, key: str) -> None:
        self._saves, self._section = saves, key + ".tally"
        data, size = saves.get(self._section), struct.calcsize(_COUNTS)
        self.counts = list(struct.unpack_from(_COUNTS, data + bytes(size)))
        self.stars = sum(1 << row for row in range(3) if self.counts[3 * row + WON])  # a bit each
        self.streak = self.longest = 0
        self.best = NO_BEST
        if len(data) >= size + struct.calcsize(_MORE):
            self.stars, self.streak, self.longest, self.best = struct.unpack_from(_MORE, data, size)

    def save(self) -> None:
        more = struct.pack(_MORE, self.stars, self.streak, self.longest, self.best)
        self._saves.put(self._section, struct.pack(_COUNTS, *self.counts) + more)

    def has_star(self, level: int) -> bool:
        return bool(self.stars >> level - NOVICE & 1)

    def count(self, match: Match, seat: int) -> None:
        """Add a finished match that one person played against computers.

        Its level is that of the strongest player whom they beat, or who beat them.
        """
        winners = match.winners()
        levels = [player.level for player in match.by_seat(match.players)]
        won = seat in winners
        others = [level for other, level in enumerate(levels) if (other in winners) != won]
        outcome = DRAWN if not others else WON if won else LOST
        row = max(others or levels) - NOVICE
        self.counts[3 * row + outcome] = min(self.counts[3 * row + outcome] + 1, _MOST)
        if outcome == LOST:
            self.streak = 0
        elif outcome == WON and not match.is_aided():
            self.stars |= 1 << row
            self.streak = min(self.streak + 1, _MOST)
            self.longest = max(self.longest, self.streak)


def keep(saves: Saves, cartridge: Cartridge, match: Match) -> list[str]:
    """Note who starts next, and how people did in a finished deal. Return a lone one's feats."""
    key = cartridge.key
    if match.is_over():
        saves.put(key + ".first", bytes((match.number(match.game.next_starter()),)))
        pairs.count(saves, match)
    if len(match.people()) != 1:
        return []
    seat, tally = match.people()[0], Tally(saves, key)
    done: list[str] = []
    if not match.is_aided():
        tally.best = max(tally.best, cartridge.best(match, seat))
        done += cartridge.feats(match, seat)
    if match.is_over():
        tally.count(match, seat)
        if match.terms.round != NO_CUP and _advance_cup(saves, match, seat):
            done.append("cup")
    tally.save()
    if tally.has_star(MASTER):
        done.append("master")
    if tally.streak >= _LONG_STREAK:
        done.append("streak")
    return done


def give_up(saves: Saves, key: str) -> None:
    """To give a match up is not to win it."""
    tally = Tally(saves, key)
    tally.streak = 0
    tally.save()


def _advance_cup(saves: Saves, match: Match, seat: int) -> bool:
    """Count a finished round. True if it has just won the trophy."""
    key, winners = match.rules.key, match.winners()
    won = sum(saves.get(key + ".cup"))
    if match.terms.round != won or seat not in winners or len(winners) == len(match.players):
        return False
    saves.put(key + ".cup", bytes((won + 1,)))
    return won + 1 == assets.count(key + "/cup")
