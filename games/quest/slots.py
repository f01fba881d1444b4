"""A save for each hero. The one in play has the sections `quest` and `quest.match`.

The others wait in `quest.<hero>`, and their duels, packed to a fifth, in `quest.<hero>.duel`.
"""

from __future__ import annotations

import json
import struct

from micropython import const

from games.quest.campaign import load
from games.quest.world import PER_ELEMENT, RULES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign
    from pocket.saves.store import Saves

_LAYOUT = "<BBBBI"  # rules, the rival's level, who starts, hints, seed; then cards, tiles and moves
_ON_BY_DEFAULT = {"same": 1, "sum": 1, "open": 1}  # and so left out of a saved match
_CARDS = const(10)
_CARD_SIZE = const(6)
_PACKED_SIZE = const(3)
_DEAL_SIZE = const(71)


def section(playing: Campaign | None, hero: int) -> str:
    """Where a hero's Quest is, or would be."""
    return "quest" if playing and playing.hero == hero else f"quest.{hero}"


def duel(section: str) -> str:
    """Where the duel of the Quest in a section is."""
    return section + (".match" if section == "quest" else ".duel")


def swap(saves: Saves, campaign: Campaign, fresh: bool) -> None:
    """Put a hero in play, in one commit. A `fresh` one takes the place of that hero's old Quest."""
    playing, name = load(saves), section(None, campaign.hero)
    if playing and playing.hero == campaign.hero and not fresh:
        return
    campaign.lend(saves)  # first, as it reads an asset and so may fail
    waiting = b"" if fresh else saves.get(duel(name))
    if playing and playing.hero != campaign.hero:
        saves.put(section(None, playing.hero), playing.pack())
        saves.put(duel(section(None, playing.hero)), _pack(saves))
    saves.put(name, b"")
    saves.put(duel(name), b"")
    saves.put("quest.end", b"")  # an unreadable Quest may have left one
    saves.put("quest.match", waiting and _unpack(waiting))
    saves.put("last", b"quest")
    campaign.save(saves)


def _pack(saves: Saves) -> bytes:
    """The duel in progress, if any. One that is no match at all is set aside."""
    data = saves.get("quest.match")
    if not data:
        return b""
    try:
        head, _, rest = data.partition(b"\n")
        _, options, levels, first, _, _, seed, _, *more = json.loads(head.decode())
        options = dict(_ON_BY_DEFAULT, **options)
        rules = sum(options.get(key, 0) << place for place, key in enumerate(RULES))
        packed = struct.pack(_LAYOUT, rules, levels[1], first, more[1] if more else 0, seed)
        for at in range(0, _CARDS * _CARD_SIZE, _CARD_SIZE):
            north, east, south, west, _, card = rest[at : at + _CARD_SIZE]
            packed += bytes((north << 4 | east, south << 4 | west, card))
    except (ValueError, TypeError, LookupError, AttributeError):
        saves.put("aside", data)
        saves.notice = "aside"
        return b""
    return packed + rest[_CARDS * _CARD_SIZE :]


def _unpack(data: bytes) -> bytes:
    """As `Match.pack` would have it. Bytes cut short give a match that will not replay."""
    size = struct.calcsize(_LAYOUT)
    end = size + _CARDS * _PACKED_SIZE
    padded = data + bytes(end)
    rules, level, first, hints, seed = struct.unpack_from(_LAYOUT, padded)
    options = {key: rules >> place & 1 for place, key in enumerate(RULES)}
    head = ["masters", options, [0, level], first, [0, 0], 0, seed, _DEAL_SIZE, [], hints, 0, -1]
    match = json.dumps(head).replace(" ", "").encode() + b"\n"
    for at in range(size, end, _PACKED_SIZE):
        high, low, card = padded[at : at + _PACKED_SIZE]
        match += bytes((high >> 4, high & 15, low >> 4, low & 15, card // PER_ELEMENT, card))
    return match + data[end:]
