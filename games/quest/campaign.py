"""The rules of the Quest: what the player owns, takes into a duel, wins and loses."""

from __future__ import annotations

import struct

from micropython import const

from games.quest.world import CARDS, HEROES, RIVALS, SPELLS, Hero, Rival, face, ranked
from pocket.core.rng import Random, fresh_seed
from pocket.core.rules import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from pocket.core.rules import Options
    from pocket.saves.store import Saves

    # The two names and portraits, the rival's level, the options, the player's seat and the deal.
    Terms = tuple[tuple[str, int], tuple[str, int], int, Options, int, bytes]

HAND = const(5)

_CELLS = const(9)
_SETTLED = const(255)  # in place of a score
_MOST_COPIES = const(99)
_VERSION = const(1)
_LAYOUT = "<9B2s5sH80s"  # the fields in the order of `pack`; pairs of `held` follow


class Campaign:
    def __init__(self, hero: int, deck: list[int], spell: int) -> None:
        self.hero = hero
        self.beaten = 0  # rivals fall in order, so this is also the next one's number
        self.told = 0  # how many of those wins have had their scene
        self.visited = 0  # how many regions have had theirs
        self.rival = 0  # the one being duelled, or by whom the player last stopped
        self.score = _SETTLED  # the player's cells in a duel whose stakes are still to be paid
        self.flipped = 0  # the loser's cards that its winner owned on the board, a bit a slot
        self.known = 1 << spell  # spells, a bit each
        self.spells = [spell, spell]  # the first and second choice
        self.deck = deck
        self.duels = 0
        self.owned = bytearray(CARDS)  # copies of each card
        self.held: list[tuple[int, int]] = []  # a rival, and a card that they took
        for card in deck:
            self.owned[card] += 1

    def pack(self) -> bytes:
        return struct.pack(
            _LAYOUT, _VERSION, self.hero, self.beaten, self.told, self.visited, self.rival,
            self.score, self.flipped, self.known, bytes(self.spells), bytes(self.deck),
            self.duels & 0xFFFF, bytes(self.owned),
        ) + b"".join(map(bytes, self.held))  # fmt: skip

    def save(self, saves: Saves, milestone: bool = True) -> None:
        saves.put("quest", self.pack())
        saves.commit(milestone)

    def furthest(self) -> int:
        """The last rival who can be challenged."""
        return min(self.beaten, RIVALS - 1)

    def collection(self) -> list[int]:
        return [card for card in range(CARDS) if self.owned[card]]

    def held_by(self, rival: Rival) -> list[int]:
        return [card for holder, card in self.held if holder == rival.index]

    def best_deck(self, kept: list[int] | None = None) -> list[int]:
        """Those of `kept` that are owned, made up to five with the strongest."""
        deck: list[int] = []
        others = [card for card in ranked(self.collection())[:HAND] for _ in range(HAND)]
        for card in (kept or []) + others:
            if len(deck) < HAND and deck.count(card) < self.owned[card]:
                deck.append(card)
        return deck

    def owns(self, deck: list[int]) -> bool:
        return all(deck.count(card) <= self.owned[card] for card in deck)

    def knows(self, spell: int) -> bool:
        return bool(self.known >> spell & 1)

    def carried(self, allowed: int) -> list[int]:
        return self.spells[: min(allowed, len(set(self.spells)))]

    def prefer(self, spell: int) -> None:
        """Make a known spell the first choice, and the old first the second."""
        if self.knows(spell) and spell != self.spells[0]:
            self.spells = [spell, self.spells[0]]

    def seat(self) -> int:
        """The player's seat in the next duel: they start every other one."""
        return self.duels % 2

    def deal(self, rival: Rival, rng: Random) -> bytes:
        hands, spells = [self.deck, rival.deck], [self.carried(rival.spells_allowed), rival.spells]
        if self.seat():
            hands.reverse()
            spells.reverse()
        tiles = (rival.tiles + [0] * _CELLS)[:_CELLS]
        rng.shuffle(tiles)
        books = [sum(1 << spell for spell in book) for book in spells]
        return b"".join(map(face, hands[0] + hands[1])) + bytes(tiles + books)

    def terms(self, dealt: bool = False) -> Terms:
        """A saved duel has been `dealt` already."""
        rival = Rival(self.rival)
        deal = b"" if dealt else self.deal(rival, Random(fresh_seed()))
        hero, other = (Hero(self.hero).name, self.hero), (rival.name, HEROES + rival.index)
        return hero, other, rival.level, rival.options(), self.seat(), deal

    def record(self, game: Game, seat: int) -> None:
        """Note how a duel ended for the player's seat. Conceding is losing every cell and card."""
        self.score, self.flipped = 0, (1 << HAND) - 1
        if game.turn == NOBODY:
            winner = game.winners()[0]
            self.score = game.owners.count(seat)
            self.flipped = sum(
                1 << card % HAND
                for card, owner in zip(game.board, game.owners)
                if owner == winner != card // HAND
            )

    def is_settled(self) -> bool:
        return self.score == _SETTLED

    def has_won(self) -> bool:
        return 2 * self.score > _CELLS

    def at_risk(self, rival: Rival) -> int:
        """How many cards a rival could take: never the last five, and none while they hold some.

        Otherwise each loss would make the next more likely, until the collection was gone.
        """
        return 0 if self.held_by(rival) else sum(self.owned) - HAND

    def offer(self, rival: Rival) -> tuple[list[int], int]:
        """The cards from which the recorded duel's winner takes, strongest first, and how many."""
        cards = rival.deck if self.has_won() else self.deck
        if rival.stakes == "board":
            cards = [card for slot, card in enumerate(cards) if self.flipped >> slot & 1]
        margin = abs(2 * self.score - _CELLS)
        count = min(len(cards), {"one": 1, "margin": margin}.get(rival.stakes, HAND))
        return ranked(cards), count if self.has_won() else min(count, self.at_risk(rival))

    def settle(self, rival: Rival, cards: list[int]) -> None:
        """Hand over the cards that the winner chose from the offer.

        A deck that was the best stays the best; one that the player built only has its gaps filled.
        """
        built = None if ranked(self.deck) == self.best_deck() else self.deck
        if self.has_won():
            self._beat(rival, cards)
        else:
            for card in cards:
                self.owned[card] -= 1
                self.held.append((rival.index, card))
        self.deck = self.best_deck(built)
        self.duels += 1
        self.score, self.flipped = _SETTLED, 0

    def _beat(self, rival: Rival, cards: list[int]) -> None:
        """A win also brings back all that this rival took, and teaches their spells."""
        for card in cards + self.held_by(rival):
            self.owned[card] = min(_MOST_COPIES, self.owned[card] + 1)
        self.held = [pair for pair in self.held if pair[0] != rival.index]
        for spell in rival.spells:
            self.known |= 1 << spell
            if self.spells[0] == self.spells[1]:
                self.spells[1] = spell
        self.beaten = max(self.beaten, rival.index + 1)


def begin(hero: int) -> Campaign:
    start = Hero(hero)
    return Campaign(hero, start.deck, start.spell)


def unpack(data: bytes) -> Campaign:
    """Raises ValueError unless the bytes are a Quest that can be played on."""
    size = struct.calcsize(_LAYOUT)
    if len(data) < size or len(data) % 2 or data[0] != _VERSION:
        raise ValueError("not a Quest")
    saved = Campaign(0, [], 0)
    (
        _, saved.hero, saved.beaten, saved.told, saved.visited, saved.rival, saved.score,
        saved.flipped, saved.known, spells, deck, saved.duels, owned,
    ) = struct.unpack_from(_LAYOUT, data)  # fmt: skip
    saved.spells, saved.deck, saved.owned = list(spells), list(deck), bytearray(owned)
    saved.held = [(data[at], data[at + 1]) for at in range(size, len(data), 2)]
    if not (
        saved.hero < HEROES
        and saved.told <= saved.beaten <= RIVALS
        and saved.rival <= saved.furthest()
        and (saved.score <= _CELLS or saved.is_settled())
        and all(spell < SPELLS and saved.knows(spell) for spell in saved.spells)
        and max(saved.deck) < CARDS
        and saved.owns(saved.deck)
        and all(rival < RIVALS and card < CARDS for rival, card in saved.held)
    ):
        raise ValueError("impossible Quest")
    return saved


def load(saves: Saves) -> Campaign | None:
    try:
        return unpack(saves.get("quest"))
    except ValueError:
        return None
