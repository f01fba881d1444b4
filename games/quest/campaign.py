"""The rules of the Quest: what a hero owns, takes into a duel, wins and loses.

An `outcome` is the bytes that `main.record` makes of a duel.
"""

from __future__ import annotations

import struct

from micropython import const

from games.quest.world import (
    CARDS,
    HAND,
    HEROES,
    PER_ELEMENT,
    PER_REGION,
    PER_TIER,
    RIVALS,
    SPELLS,
    Hero,
    Rival,
    face,
    ranked,
    stars,
    strength,
)
from pocket.core.assets import entry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from pocket.saves.store import Saves

# What a hero is about.
STORY = const(0)
REMATCH = const(1)
STAIRS = const(2)

MOST_COPIES = const(99)

_CELLS = const(9)
_DECKS = const(3)
_TIERS = const(4)
_PERFECT = const(40)  # the strength of four As
_KEPT = const(10_000)  # more than any hand's value
_RANK = const(400)  # value * _RANK + card sorts by value, even when five are added up
_VERSION = const(2)
_LAYOUT = "<9B2s15sHH80s24s"  # the fields in the order of `pack`; the cards of `held` follow
_CROWNED = const(8)  # in a rival's four bits, above the number of cards that they hold


class Campaign:
    def __init__(self, hero: int, deck: list[int], spell: int) -> None:
        self.hero = hero
        self.beaten = 0  # rivals fall in order, so this is also the next one's number
        self.told = 0  # how many of those wins have had their scene
        self.visited = 0  # how many regions have had theirs
        self.rival = 0  # the one being duelled, or by whom the player last stopped
        self.mode = STORY
        self.slot = 0  # which of the decks is in use
        self.known = 1 << spell  # spells, a bit each
        self.spells = [spell, spell]  # the first and second choice
        self.decks = [deck[:] for _ in range(_DECKS)]
        self.duels = 0
        self.shells = 0  # for trade
        self.owned = bytearray(CARDS)  # copies of each card
        self.crowns = bytearray(RIVALS)  # 1 for each who was beaten at their best, without hints
        self.held: list[tuple[int, int]] = []  # a rival, and a card that they took
        for card in deck:
            self.owned[card] += 1

    @property
    def deck(self) -> list[int]:
        return self.decks[self.slot]

    @deck.setter
    def deck(self, cards: list[int]) -> None:
        self.decks[self.slot] = cards

    def pack(self) -> bytes:
        crowns, marks = self.crowns, bytearray(RIVALS // 2)
        for at in range(0, RIVALS if any(crowns) else 0, 2):
            marks[at // 2] = (crowns[at] << 4 | crowns[at + 1]) * _CROWNED
        for rival, _ in self.held:
            marks[rival // 2] += 1 if rival % 2 else 1 << 4
        return struct.pack(
            _LAYOUT, _VERSION, self.hero, self.beaten, self.told, self.visited, self.rival,
            self.mode, self.slot, self.known, bytes(self.spells), b"".join(map(bytes, self.decks)),
            min(self.duels, 0xFFFF), min(self.shells, 0xFFFF), bytes(self.owned), bytes(marks),
        ) + bytes([card for _, card in sorted(self.held)])  # fmt: skip

    def save(self, saves: Saves, milestone: bool = True) -> None:
        saves.put("quest", self.pack())
        self.lend(saves)
        saves.commit(milestone)

    def lend(self, saves: Saves) -> None:
        """Give Masters the decks, for its quick matches."""
        cards: list[int] = []
        for slot, deck in enumerate(self.decks):
            if deck not in self.decks[:slot]:
                cards += deck
        lent = saves.get("masters.decks")
        if cards != [lent[at] for at in range(5, len(lent), 6)]:  # the cards take time to read
            saves.put("masters.decks", b"".join(map(face, cards)))

    def furthest(self) -> int:
        """The last rival who can be challenged."""
        return min(self.beaten, RIVALS - 1)

    def opponent(self) -> Rival:
        return Rival(self.rival, self.mode == REMATCH)

    def collection(self) -> list[int]:
        return [card for card in range(CARDS) if self.owned[card]]

    def held_by(self, rival: Rival) -> list[int]:
        return [card for holder, card in self.held if holder == rival.index]

    def owns(self, deck: list[int]) -> bool:
        return all(deck.count(card) <= self.owned[card] for card in deck)

    def limit(self, rival: Rival | None = None) -> int:
        """The most stars in a deck. It gives way to a player who has no humbler five cards."""
        most = int(entry("quest/regions", self.furthest() // PER_REGION)[-1])
        if rival:
            most = min(most, rival.twist.get("stars", most))
        total, left = 0, HAND
        for tier in range(_TIERS):
            for first in range(tier * PER_TIER, CARDS, PER_ELEMENT):
                taken = min(left, sum(self.owned[first : first + PER_TIER]))
                total, left = total + taken * (tier + 1), left - taken
            if not left:
                break
        return max(most, total)

    def best_deck(
        self, limit: int, kept: Sequence[int] = (), value: Callable[[int], int] = strength
    ) -> list[int]:
        """The five of most `value` within a limit, with as many as can be of `kept`, in place."""
        tiers: list[list[int]] = [[] for _ in range(_TIERS)]
        for card in self.collection():
            tier, rank = tiers[card % PER_ELEMENT // PER_TIER], value(card) * _RANK + card
            if len(tier) < HAND or rank > tier[-1] or card in kept:
                for copy in range(min(HAND, self.owned[card])):
                    tier.append(rank + _KEPT * _RANK * (copy < kept.count(card)))
                tier.sort(reverse=True)
                del tier[HAND:]
        cards = [rank % CARDS for rank in sorted(_best(tiers, HAND, limit), reverse=True)]
        deck = []
        for card in kept:
            deck.append(cards.pop(cards.index(card)) if card in cards else CARDS)
        return [cards.pop(0) if card == CARDS else card for card in deck] + cards

    def suggest(self, rival: Rival) -> list[int]:
        """The five highest cards that a duel allows, or under Reverse the five lowest."""
        if rival.options()["reverse"]:
            return self.best_deck(self.limit(rival), (), lambda card: _PERFECT - strength(card))
        return self.best_deck(self.limit(rival))

    def mend(self, rival: Rival) -> None:
        """Bring the deck within a duel's limit."""
        strongest = self.deck == self.best_deck(self.limit())
        self.deck = self.best_deck(self.limit(rival), () if strongest else self.deck)

    def knows(self, spell: int) -> bool:
        return bool(self.known >> spell & 1)

    def prefer(self, spell: int) -> None:
        """Make a known spell the first choice, and the old first the second."""
        if self.knows(spell) and spell != self.spells[0]:
            self.spells = [spell, self.spells[0]]

    def at_risk(self, rival: Rival) -> int:
        """How many cards a rival could take: never the last five, and none while they hold some.

        Otherwise each loss would make the next more likely, until the collection was gone.
        """
        most = 1 if rival.stakes == "one" else HAND
        return 0 if self.held_by(rival) else min(most, sum(self.owned) - HAND)

    def offer(self, rival: Rival, outcome: bytes) -> tuple[list[int], int]:
        """The cards from which a duel's winner takes, strongest first, and how many."""
        score, _, flipped, *cards = outcome
        if not has_won(outcome):
            cards = self.deck
        if rival.stakes == "board":
            cards = [card for slot, card in enumerate(cards) if flipped >> slot & 1]
        margin = abs(2 * score - _CELLS)
        count = min(len(cards), {"one": 1, "margin": margin}.get(rival.stakes, HAND))
        return ranked(cards), count if has_won(outcome) else min(count, self.at_risk(rival))

    def settle(self, rival: Rival, outcome: bytes, cards: list[int]) -> None:
        """Hand over the cards that the winner chose from the offer.

        The strongest deck stays the strongest; one that the player built only has its gaps filled.
        """
        strongest = self.deck == self.best_deck(self.limit(rival))
        if has_won(outcome):
            self._beat(rival, cards)
            if self.mode == REMATCH and not is_aided(outcome):
                self.crowns[rival.index] = 1
        else:
            for card in cards:
                self.owned[card] -= 1
                self.held.append((rival.index, card))
            self.held.sort()
        for slot, deck in enumerate(self.decks):
            if strongest and slot == self.slot:
                self.deck = self.best_deck(self.limit())
            elif not self.owns(deck):
                self.decks[slot] = self.best_deck(max(self.limit(), stars(*deck)), deck)
        self.duels += 1

    def gain(self, cards: list[int]) -> None:
        for card in cards:
            self.owned[card] = min(MOST_COPIES, self.owned[card] + 1)

    def _beat(self, rival: Rival, cards: list[int]) -> None:
        """A win also brings back all that this rival took, and teaches their spells."""
        self.gain(cards + self.held_by(rival))
        self.held = [pair for pair in self.held if pair[0] != rival.index]
        for spell in rival.spells:
            self.known |= 1 << spell
            if self.spells[0] == self.spells[1]:
                self.spells[1] = spell
        self.beaten = max(self.beaten, rival.index + 1)

    def check(self) -> None:
        if not (
            self.hero < HEROES
            and self.told <= self.beaten <= RIVALS
            and self.rival <= self.furthest()
            and self.mode <= (STAIRS if self.beaten == RIVALS else STORY)
            and self.slot < _DECKS
            and all(spell < SPELLS and self.knows(spell) for spell in self.spells)
            and all(max(deck) < CARDS and self.owns(deck) for deck in self.decks)
            and all(rival < RIVALS and card < CARDS for rival, card in self.held)
        ):
            raise ValueError("impossible Quest")


def _best(tiers: list[list[int]], count: int, limit: int) -> list[int]:
    """The `count` ranks with the highest sum whose stars are within a limit; none if no such."""
    *lower, top = tiers
    if not lower:
        return top[:count] if count <= min(limit, len(top)) else []
    best: list[int] = []
    for taken in range(min(count, len(top), limit // len(tiers)) + 1):
        ranks = top[:taken]
        if taken < count:
            ranks += _best(lower, count - taken, limit - taken * len(tiers))
        if len(ranks) == count and sum(ranks) >= sum(best):
            best = ranks
    return best


def has_won(outcome: bytes) -> bool:
    return 2 * outcome[0] > _CELLS


def is_aided(outcome: bytes) -> bool:
    return bool(outcome[1])


def begin(hero: int) -> Campaign:
    start = Hero(hero)
    return Campaign(hero, ranked(start.deck), start.spell)


def unpack(data: bytes) -> Campaign:
    """Raises ValueError unless the bytes are a Quest that can be played on.

    It reads no asset, so that a damaged file cannot make a sound save look wrong.
    """
    size = struct.calcsize(_LAYOUT)
    if len(data) < size or data[0] != _VERSION:
        raise ValueError("not a Quest")
    saved = Campaign(0, [], 0)
    (
        _, saved.hero, saved.beaten, saved.told, saved.visited, saved.rival, saved.mode,
        saved.slot, saved.known, spells, decks, saved.duels, saved.shells, owned, marks,
    ) = struct.unpack_from(_LAYOUT, data)  # fmt: skip
    saved.spells, saved.owned = list(spells), bytearray(owned)
    saved.decks = [list(decks[at : at + HAND]) for at in range(0, _DECKS * HAND, HAND)]
    holders = []
    for rival in range(RIVALS):
        if mark := marks[rival // 2] >> (0 if rival % 2 else 4) & 15:
            saved.crowns[rival] = mark // _CROWNED
            holders += [rival] * (mark % _CROWNED)
    if len(data) != size + len(holders):
        raise ValueError("not a Quest")
    saved.held = list(zip(holders, data[size:]))
    saved.check()
    return saved


def load(saves: Saves, section: str = "quest") -> Campaign | None:
    """None if there is no such Quest, or it cannot be read."""
    try:
        if saves.get(section)[:1] == b"\1" and section == "quest":
            from games.quest.upgrade import upgrade

            upgrade(saves)
        return unpack(saves.get(section))
    except ValueError:
        return None
