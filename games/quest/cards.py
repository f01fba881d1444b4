"""The list of cards. `pocket art quest` compiles cards.txt into cards.bin, which loads quickly.

That file is the number of cards, then for each its six bytes as a deal has them, its stars, and
its power or 0. Last come the cards' numbers, the strongest first.

Many cards are held as bytes: a list of them all needs a larger block than a full heap has.
"""

from __future__ import annotations

from micropython import const

from games.masters.pieces import CARD_SIZE, ELEMENT, PICTURE
from pocket.core.assets import entry, read

MOST_STARS = const(4)
MOST_CARDS = const(255)  # a card's number is saved as a byte

_STARS = const(6)  # their place in a card's record, after its face
_POWER = const(7)
_RECORD = const(8)

_records = bytearray()


def _load() -> bytearray:
    if not _records:
        (count,) = read("quest/cards.bin", 1)
        _records.extend(read("quest/cards.bin", count * (_RECORD + 1), 1))
    return _records


def card_count() -> int:
    return len(_load()) // (_RECORD + 1)


def by_strength() -> bytes:
    """Every card, as `ranked` would have them."""
    return bytes(_load()[card_count() * _RECORD :])


def card_name(card: int) -> str:
    return entry("quest/cards", card)[0]


def face(card: int) -> bytes:
    """A card as a game has it, with its power."""
    record = _load()[card * _RECORD : (card + 1) * _RECORD]
    return bytes(record[:CARD_SIZE] + record[_POWER:] if record[_POWER] else record[:CARD_SIZE])


def granted(card: bytes, power: int) -> bytes:
    """A face with one more power, unless that is 0 or it has it."""
    return card if not power or power in list(card[CARD_SIZE:]) else card + bytes((power,))


def power(card: int) -> int:
    return _load()[card * _RECORD + _POWER]


def picture(card: int) -> int:
    return _load()[card * _RECORD + PICTURE]


def element(card: int) -> int:
    return _load()[card * _RECORD + ELEMENT]


def strength(card: int) -> int:
    """Whole collections are ranked by it, so it makes no call and no slice."""
    records, first = _records or _load(), card * _RECORD
    return records[first] + records[first + 1] + records[first + 2] + records[first + 3]


def stars(*cards: int) -> int:
    records, total = _records or _load(), 0
    for card in cards:  # a generator would take three times as long
        total += records[card * _RECORD + _STARS]
    return total


def tier(count: int) -> bytes:
    """The cards that have so many stars."""
    records = _load()
    return bytes(card for card in range(card_count()) if records[card * _RECORD + _STARS] == count)


def counterpart(card: int, count: int) -> int:
    """The card that has the same place among those of its element with `count` stars."""
    peers, others = (
        [other for other in tier(wanted) if element(other) == element(card)]
        for wanted in (stars(card), count)
    )
    return others[peers.index(card) % len(others)]


def ranked(cards: list[int]) -> list[int]:
    """A few cards, strongest first, and of equals the higher number."""
    return sorted(cards, key=lambda card: (strength(card), card), reverse=True)
