"""Brings a Quest saved by release 1.0.0 to today's layout."""

from __future__ import annotations

import struct
from binascii import unhexlify

from micropython import const

from games.quest.campaign import Campaign
from games.quest.world import HAND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.saves.store import Saves

_LAYOUT = "<9B2s5sH80s"  # pairs of a rival and a card that they took follow
_CELLS = const(9)
_SETTLED = const(255)  # in place of a score

# Each rival's five cards as they were then, for a prize that is still to be taken.
_DECKS = (
    "024232314122024232124303332313330342132343033213233442020141133323430314441303231512103000"
    "240414231324042101202523204230250515352445140312231625062605364606261636353424333735331130"
    "072544422127460543414847070846184546434438144645444946444240280838481839280827372a27242221"
    "19281716151a182523121b292615130a4a2a3a1a2a0a4a3a1a4b0b0a2b090b173402323b191617063c3a093706"
    "4c0c2c0d4b1c0c4c3c0b4d4c4b0d0a0d2b4a39492d2b3a49470e3b3917071d3c4c1b4b1e2c1b4a3a3f3d492829"
    "2e3e1d1e2d1f3a2a3b392f0f4f4e1e"
)


def upgrade(saves: Saves) -> None:
    """Raises ValueError, and changes nothing, unless the Quest can be played on."""
    data, size = saves.get("quest"), struct.calcsize(_LAYOUT)
    if len(data) < size or len(data) % 2:
        raise ValueError("not a Quest")
    saved = Campaign(0, [], 0)
    (
        _, saved.hero, saved.beaten, saved.told, saved.visited, saved.rival, score, flipped,
        saved.known, spells, deck, saved.duels, owned,
    ) = struct.unpack_from(_LAYOUT, data)  # fmt: skip
    saved.spells, saved.owned = list(spells), bytearray(owned)
    saved.decks = [list(deck) for _ in saved.decks]
    saved.held = [(data[at], data[at + 1]) for at in range(size, len(data), 2)]
    saved.check()
    holders = [rival for rival, _ in saved.held]
    if _CELLS < score < _SETTLED or any(holders.count(rival) > HAND for rival in holders):
        raise ValueError("impossible Quest")
    cards = unhexlify(_DECKS)[saved.rival * HAND :][:HAND]
    hints = 1  # they were free, and not counted
    saves.put("quest.end", b"" if score == _SETTLED else bytes((score, hints, flipped)) + cards)
    saves.put("quest", saved.pack())
