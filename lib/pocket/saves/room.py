"""Frees room in the record. It is wanted so seldom that it is loaded only then."""

from __future__ import annotations

import os

from pocket.saves.record import (
    CAPACITY,
    DROPPED,
    GUEST_LIMIT,
    GUESTS,
    HEADER,
    LIMITS,
    LOAN,
    Record,
    may_borrow,
    place,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.saves.store import Saves


def erase(saves: Saves, parts: list[bytes]) -> None:
    for part, section, _ in list(saves.sections()):
        if part in parts:
            saves.store(part, section, b"")
    saves.commit(True)


def erase_all(saves: Saves) -> None:
    """Even the saves of a newer release."""
    saves.locked, saves.size = False, HEADER
    saves.commit(True)


def make_room(record: Record, game: str) -> None:
    """See that a game can have all that it is sure of, by calling in what others have borrowed.

    What was set aside goes first, then the last moves of matches, and then whole sections.
    """
    own, (aside, _) = game.encode(), place("aside")
    sure = _assurances(record, own)
    wanted = sum(max(0, sure[part] - _size(record, part)) for part in sure if part[:1] == b".")
    if own in sure:  # if its matches have taken it past its limit, the rest of it may still grow
        unused = sure[own] - _size(record, own)
        wanted += unused if unused >= 0 else max(0, record.room(own))
    debts = [
        (part != aside, not may_borrow(part, section), part, section)
        for part, section, _ in record.sections()
        if part != own
    ]
    for is_missed, is_whole, part, section in sorted(debts):
        count = min(record.size + wanted - CAPACITY, _size(record, part) - sure.get(part, 0))
        if count > 0 and not is_missed:
            record.store(part, section, b"")
        elif count > 0:
            record.store(part, section, b"" if is_whole else record.read(part, section)[:-count])
            record.notify(DROPPED)


def _assurances(record: Record, newcomer: bytes) -> dict[bytes, int]:
    """Ours, and the first few of the owner's games to have saved. A removed game has none."""
    sure = {part.encode(): limit for part, limit in LIMITS.items()}
    folders = [name.encode() for name in os.listdir("games")]
    for part in [part for part, _, _ in record.sections()] + [newcomer]:
        if part in folders and part not in sure and len(sure) < len(LIMITS) + GUESTS:
            sure[part] = GUEST_LIMIT
    return sure


def _size(record: Record, part: bytes) -> int:
    return LIMITS.get(part.decode(), GUEST_LIMIT) + LOAN - record.room(part, borrowing=True)
