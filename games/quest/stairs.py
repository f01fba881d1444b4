"""The rules of the Stairs: an endless climb with a drafted deck. Its seed fixes all its chance."""

from __future__ import annotations

import struct

from micropython import const

from games.masters.rules import SLOTS, SPELLS
from games.quest.cards import MOST_STARS, card_count, face, tier
from games.quest.world import MOST_SPELLS, RIVALS, Rival
from pocket.core.rng import Random
from pocket.core.rules import ADEPT, MASTER, NOVICE

# Rewards.
CARD = const(0)
HONE = const(1)  # a card gains 1 on every side
SPELL = const(2)
CANDLE = const(3)

CANDLES = const(3)  # at the start, and at most

_LAYOUT = "<HHHHBB2s"  # the fields in the order of `pack`; each card and its bonus follow
BEST_AT = const(2)  # in that, for the records
_CHOICES = const(3)
_MOST_BONUS = const(9)
_DRAFT_STARS = (3, 2, 2, 2, 1)
_FIRST_STARS = const(8)  # of a rival's deck, which gains one a floor, and then a bonus
_ADEPTS_FROM = const(2)  # floors
_MASTERS_FROM = const(8)
_BEST_FROM = const(16)

# Each step of a climb has a stream of the seed for each of these.
_DRAFT = const(0)
_RIVAL = const(1)
_REWARD = const(2)
_TILES = const(3)


class Stairs:
    """A hero's climb, or the end of their last one."""

    def __init__(self, data: bytes = b"") -> None:
        size = struct.calcsize(_LAYOUT)
        self.seed, self.best, self.beaten, self.duels, self.candles, self.offer, spells = (
            struct.unpack_from(_LAYOUT, data + bytes(size))
        )  # `offer` is 1 while a reward waits to be chosen
        self.spells = list(spells[: len(set(spells))])  # one spell is saved twice
        self.deck = [(data[at], data[at + 1]) for at in range(size, len(data) - 1, 2)][:SLOTS]
        if max(self.spells) >= SPELLS or any(card >= card_count() for card, _ in self.deck):
            self.candles, self.spells, self.deck = 0, [0], []  # the best score survives

    def pack(self) -> bytes:
        data = struct.pack(
            _LAYOUT, self.seed, self.best, self.beaten, self.duels, self.candles, self.offer,
            bytes((self.spells[0], self.spells[-1])),
        )  # fmt: skip
        return data + b"".join(map(bytes, self.deck))

    def begin(self, seed: int, spell: int) -> None:
        self.seed, self.candles, self.spells, self.deck = seed, CANDLES, [spell], []
        self.beaten = self.duels = self.offer = 0

    def hand(self) -> list[bytes]:
        return [face(card, bonus) for card, bonus in self.deck]

    def draft(self) -> list[int]:
        """The cards on offer for the deck's next place."""
        slot = len(self.deck)
        return _draw(self._stream(_DRAFT, slot), _DRAFT_STARS[slot])[:_CHOICES]

    def opponent(self) -> Rival:
        """Someone from the river, under their own rules, with a deck that suits the floor."""
        floor, rng = self.beaten, self._stream(_RIVAL, self.beaten)
        while True:
            rival = Rival(rng.below(min(RIVALS, 9 + 5 * floor)))
            if not ("reverse" in rival.rules or "stars" in rival.twist or "copy" in rival.twist):
                break  # those would undo the rewards, or need a second deck
        total = _FIRST_STARS + floor
        rival.deck = [_draw(rng, (total + slot) // SLOTS)[0] for slot in range(SLOTS)]
        excess = max(0, total - SLOTS * MOST_STARS)
        rival.twist["bonus"] = rival.twist.get("bonus", 0) + excess * 3 // 2
        rival.level = NOVICE if floor < _ADEPTS_FROM else ADEPT if floor < _MASTERS_FROM else MASTER
        rival.mild = floor < _BEST_FROM
        rival.spells_allowed, rival.hints = MOST_SPELLS, 0
        return rival

    def deal(self, rival: Rival) -> bytes:
        rng = self._stream(_TILES, self.duels)
        return rival.deal(self.hand(), self.spells, rival.seat(self.duels), rng)

    def stake(self) -> str:
        """A key of masters/stakes.txt."""
        return "candle" if self.candles > 1 else "climb"

    def settle(self, won: bool) -> None:
        """A loss puts out a candle, and the same rival waits."""
        self.duels += 1
        if won:
            self.beaten += 1
            self.best, self.offer = max(self.best, self.beaten), 1
        else:
            self.candles -= 1

    def rewards(self) -> list[tuple[int, int]]:
        """Three kinds, each with the card or spell that it brings."""
        rng = self._stream(_REWARD, self.beaten)
        card = _draw(rng, 3 + self.beaten // 4)[0]
        spells = [spell for spell in range(SPELLS) if spell not in self.spells]
        third = SPELL, spells[rng.below(len(spells))]
        if self.candles < CANDLES and self.beaten % 3 == 0:
            third = CANDLE, 0
        return [(CARD, card), (HONE, 0), third]

    def take(self, kind: int, value: int, slot: int) -> None:
        """A new card takes a slot's place, and keeps its bonus."""
        card, bonus = self.deck[slot]
        if kind == CARD:
            self.deck[slot] = value, bonus
        elif kind == HONE:
            self.deck[slot] = card, min(_MOST_BONUS, bonus + 1)
        elif kind == SPELL:
            self.spells = [value, self.spells[0]]
        else:
            self.candles += 1
        self.offer = 0

    def _stream(self, kind: int, step: int) -> Random:
        return Random(self.seed, 4 * step + kind)


def _draw(rng: Random, stars: int) -> list[int]:
    """Every card with so many stars, or with the most, shuffled."""
    cards = tier(min(stars, MOST_STARS))
    rng.shuffle(cards)
    return cards
