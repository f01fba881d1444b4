"""The rules of the Quest: what a hero owns, takes into a duel, wins and loses."""

from __future__ import annotations

from micropython import const

from games.masters.pieces import CARD_SIZE, SIDES, SLOTS, SPELLS, TEN
from games.quest.cards import (
    MOST_CARDS,
    MOST_STARS,
    by_strength,
    card_count,
    face,
    ranked,
    stars,
    strength,
    tier,
)
from games.quest.outcome import CONCEDED
from games.quest.saved import (
    DECKS,
    DUEL,
    HERO,
    HEROES,
    OUTCOME,
    PER_REGION,
    THEIR_DUEL,
    VERSION,
    WAITING,
)
from games.quest.world import GOOSE, RIVALS, WAKING, Hero, Region, Rival
from pocket.core.codec import Reader, Writer
from pocket.core.rules import MASTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from games.quest.outcome import Outcome
    from pocket.saves.store import Saves

# What kind of duel a hero is playing.
STORY = const(0)
REMATCH = const(1)

MOST_COPIES = const(99)
OWN_DECKS = const(3)

_PATIENCE = const(2)  # losses, from one offer of help to the next
_FEW_STARS = const(8)  # for a feat
_RANK = const(SLOTS * MOST_CARDS)  # value * _RANK + card sorts by value, even five added up
_KEPT = const(10_000)  # more than any hand's value

_CROWNED = const(8)  # in a rival's four bits, above the number of cards that they hold


class Campaign:
    def __init__(self, hero: int, deck: list[int], spell: int) -> None:
        self.hero = hero
        self.beaten = 0  # rivals fall in order, so this is also the next one's number
        self.told = 0  # how many of those wins have had their scene
        self.visited = 0  # how many regions have had theirs
        self.rival = 0  # the one being duelled, or by whom the player last stopped
        self.mode = STORY
        self.decks = [deck[:] for _ in range(OWN_DECKS)]
        self.slot = 0  # which of them is in use
        self.stand_in: list[int] = []  # a deck for this rival only, which leaves those alone
        self.prizes: list[int] = []  # the rival's five cards, from the deal until it is settled
        self.spells = [spell]  # all that are known, the first choice first
        self.duels = 0  # played to the end
        self.losses = 0  # of those, to the next rival
        self.shells = 0  # for trade
        self.owned = bytearray(card_count())  # copies of each card
        self.crowns = bytearray(RIVALS)  # 1 for each who was beaten at their best, without hints
        self.held: dict[int, bytes] = {}  # by rival, the cards that they took
        self.gain(deck)

    @property
    def deck(self) -> list[int]:
        """The five cards for the coming duel."""
        return self.stand_in or self.decks[self.slot]

    def approach(self, rival: int, mode: int) -> None:
        if (rival, mode) != (self.rival, self.mode):
            self.rival, self.mode, self.stand_in = rival, mode, []

    def furthest(self) -> int:
        """The last rival who can be challenged."""
        return min(self.beaten, RIVALS - 1)

    def has_powers(self) -> bool:
        return self.beaten >= WAKING * PER_REGION

    def opponent(self) -> Rival:
        return Rival(self.rival, self.mode == REMATCH)

    def collection(self) -> bytes:
        """The cards that are owned, strongest first."""
        return bytes(card for card in by_strength() if self.owned[card])

    def collected(self) -> int:
        return sum(map(bool, self.owned))

    def tally(self) -> str:
        return f"{self.collected()} of {len(self.owned)}"

    def held_by(self, rival: Rival) -> list[int]:
        return list(self.held.get(rival.index, b""))

    def owns(self, deck: list[int]) -> bool:
        return all(card < len(self.owned) and deck.count(card) <= self.owned[card] for card in deck)

    def limit(self, rival: Rival | None = None) -> int:
        """The most stars in a deck. It gives way to a player who has no humbler five cards."""
        most = Region(self.furthest() // PER_REGION).limit
        if rival:
            most = min(most, rival.twist.get("stars", most))
        wanted, fewest = SLOTS, 0
        for count in range(1, MOST_STARS + 1):
            if wanted:
                taken = min(wanted, sum(self.owned[card] for card in tier(count)))
                wanted, fewest = wanted - taken, fewest + taken * count
        return max(most, fewest)

    def best_deck(
        self, limit: int, kept: Sequence[int] = (), value: Callable[[int], int] = strength
    ) -> list[int]:
        """The five of most `value` within a limit, with as many as can be of `kept`, in place."""
        tiers: list[list[int]] = [[] for _ in range(MOST_STARS)]
        for card in self.collection():
            best, rank = tiers[stars(card) - 1], value(card) * _RANK + card
            if len(best) < SLOTS or rank > best[-1] or card in kept:
                for copy in range(min(SLOTS, self.owned[card])):
                    best.append(rank + _KEPT * _RANK if copy < kept.count(card) else rank)
                best.sort(reverse=True)
                del best[SLOTS:]
        cards = [rank % _RANK for rank in sorted(_best(tiers, SLOTS, limit), reverse=True)]
        deck = [cards.pop(cards.index(card)) if card in cards else None for card in kept]
        return [cards.pop(0) if card is None else card for card in deck] + cards

    def _is_strongest(self, deck: list[int]) -> bool:
        limit = self.limit()
        return stars(*deck) <= limit and deck == self.best_deck(limit)

    def suggest(self, rival: Rival) -> list[int]:
        """The five highest cards that a duel allows, or the five lowest where those are better."""
        if rival.favours_low:
            return self.best_deck(self.limit(rival), (), lambda card: SIDES * TEN - strength(card))
        return self.best_deck(self.limit(rival))

    def mend(self, rival: Rival) -> None:
        """Field a deck within a duel's limit, which differs from this one as little as it can."""
        kept = () if self._is_strongest(self.deck) else self.deck
        self.stand_in = self.best_deck(self.limit(rival), kept)

    def prefer(self, spell: int) -> None:
        """Make a known spell the first choice, and the old first the second."""
        if spell in self.spells:
            self.spells.remove(spell)
            self.spells.insert(0, spell)

    def at_risk(self, rival: Rival) -> int:
        """How many cards a rival could take: never the last five, and none while they hold some.

        Otherwise each loss would make the next more likely, until the collection was gone.
        """
        most = 1 if rival.stakes == "one" else SLOTS
        return 0 if self.held_by(rival) else min(most, sum(self.owned) - SLOTS)

    def stake(self, rival: Rival) -> str:
        """A key of masters/stakes.txt."""
        if count := self.at_risk(rival):
            return f"cards{count}"
        return "held" if self.held_by(rival) else "safe"

    def offer(self, rival: Rival, outcome: Outcome) -> tuple[list[int], int]:
        """The cards from which a duel's winner takes, strongest first, and how many."""
        cards = self.prizes if outcome.won else self.deck if outcome.lost else []
        if rival.stakes == "board":
            cards = [card for slot, card in enumerate(cards) if outcome.flipped >> slot & 1]
        count = min(len(cards), {"one": 1, "margin": outcome.margin}.get(rival.stakes, SLOTS))
        return ranked(cards), count if outcome.won else min(count, self.at_risk(rival))

    def feats(self, rival: Rival, outcome: Outcome) -> list[str]:
        """Those that a duel earns, as keys of feats.txt. Ask before its cards change hands."""
        unaided = not outcome.aided
        humble = stars(*self.deck) <= _FEW_STARS and not rival.favours_low
        done = {
            "back": len(self.held_by(rival)) == SLOTS,
            "sweep": unaided and outcome.score == outcome.total,
            "stars": unaided and humble and rival.level == MASTER,
            "honk": unaided and self.mode == REMATCH and rival.index == GOOSE,
        }
        return [key for key in done if done[key] and outcome.won]

    def settle(self, rival: Rival, outcome: Outcome, cards: list[int]) -> bool:
        """Hand over the cards that the winner chose from the offer. True if help is now due.

        The strongest deck stays the strongest; one that the player built only has its gaps filled.
        """
        strongest = self._is_strongest(self.decks[self.slot])
        if outcome.won:
            self._beat(rival, cards)
            if self.mode == REMATCH and not outcome.aided:
                self.crowns[rival.index] = 1
        elif cards:
            self.held[rival.index] = bytes(sorted(cards))
            for card in cards:
                self.owned[card] -= 1
        limit = self.limit()
        for slot, deck in enumerate(self.decks):
            if strongest and slot == self.slot:
                self.decks[slot] = self.best_deck(limit)
            elif not self.owns(deck):
                self.decks[slot] = self.best_deck(max(limit, stars(*deck)), deck)
        if outcome.won or not self.owns(self.stand_in):
            self.stand_in = []
        self.prizes = []
        if outcome.total == CONCEDED:  # which neither changes who starts nor brings help
            return False
        stopped = outcome.lost and rival.index == self.beaten
        self.duels, self.losses = self.duels + 1, self.losses + stopped
        return stopped and self.losses % _PATIENCE == 0

    def gain(self, cards: list[int]) -> None:
        for card in cards:
            self.owned[card] = min(MOST_COPIES, self.owned[card] + 1)

    def _beat(self, rival: Rival, cards: list[int]) -> None:
        """A win also brings back all that this rival took, and teaches their spells."""
        self.gain(cards + self.held_by(rival))
        self.held.pop(rival.index, None)
        self.spells += [spell for spell in rival.spells if spell not in self.spells]
        if rival.index >= self.beaten:
            self.beaten, self.losses = rival.index + 1, 0

    def check(self) -> None:
        decks = self.decks + [self.stand_in or self.decks[0]]
        if not (
            min(self.hero, self.told, self.rival, self.mode, self.slot) >= 0
            and self.hero < HEROES
            and self.told <= self.beaten <= RIVALS
            and self.rival <= self.furthest()
            and self.mode <= (REMATCH if self.beaten == RIVALS else STORY)
            and self.slot < OWN_DECKS
            and max(self.spells) < SPELLS
            and len(self.owned) == card_count()
            and all(len(deck) == SLOTS and self.owns(deck) for deck in decks)
            and all(card < len(self.owned) for card in self.prizes)
            and all(
                rival < RIVALS and max(self.held[rival]) < len(self.owned) for rival in self.held
            )
        ):
            raise ValueError("impossible Quest")

    def pack(self) -> bytes:
        marks = bytearray(_CROWNED if crown else 0 for crown in self.crowns)
        for rival, cards in self.held.items():
            marks[rival] += len(cards)
        pairs = [marks[at] << 4 | marks[at + 1] for at in range(0, RIVALS, 2)]
        held = b"".join([self.held[rival] for rival in sorted(self.held)])
        decks = [card for deck in self.decks for card in deck]
        out = Writer()
        out.numbers(VERSION, self.hero, self.beaten, self.told, self.visited)
        out.numbers(self.rival, self.mode, self.slot, self.duels, self.shells, self.losses)
        for items in (self.spells, decks, self.stand_in, self.prizes, self.owned, pairs, held):
            out.blob(bytes(items))
        return bytes(out.data)

    def sections(self) -> dict[str, bytes]:
        """All that is saved of a hero in play. Masters gets each different deck."""
        decks = [deck for slot, deck in enumerate(self.decks) if deck not in self.decks[:slot]]
        faces = [face(card)[:CARD_SIZE] for deck in decks for card in deck]
        return {HERO: self.pack(), DECKS: b"".join(faces)}

    def save(
        self, saves: Saves, milestone: bool = True, also: dict[str, bytes] | None = None
    ) -> bool:
        """Along with some other sections, whole or not at all."""
        sections = self.sections()
        sections.update(also or {})
        fits = saves.put_all(sections)
        saves.commit(milestone)
        return fits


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


def begin(hero: int) -> Campaign:
    start = Hero(hero)
    return Campaign(hero, ranked(start.deck), start.spell)


def unpack(data: bytes) -> Campaign:
    """Raises ValueError unless the bytes are a Quest that can be played on."""
    fields, saved = Reader(data), Campaign(0, [], 0)
    try:
        version, saved.hero, saved.beaten, saved.told, saved.visited = fields.numbers(5)
        saved.rival, saved.mode, saved.slot, saved.duels, saved.shells = fields.numbers(5)
        (saved.losses,) = fields.numbers(1)
        spells, decks, stand_in, prizes, owned, pairs, held = [fields.blob() for _ in range(7)]
    except IndexError:
        raise ValueError("not a Quest") from None
    saved.spells, saved.stand_in, saved.prizes = list(spells), list(stand_in), list(prizes)
    saved.decks = [list(decks[at : at + SLOTS]) for at in range(0, OWN_DECKS * SLOTS, SLOTS)]
    saved.owned[: len(owned)] = owned  # cards that have been added since stay unowned
    at = 0
    for rival in range(min(RIVALS, 2 * len(pairs))):
        if mark := pairs[rival // 2] >> (0 if rival % 2 else 4) & 15:
            saved.crowns[rival] = mark // _CROWNED
            if count := mark % _CROWNED:
                saved.held[rival], at = held[at : at + count], at + count
    if version != VERSION or len(held) != at:
        raise ValueError("not a Quest")
    saved.check()
    return saved


def load(saves: Saves, section: str = HERO) -> Campaign | None:
    """None if there is no such Quest, or it cannot be read."""
    data = saves.get(section)
    try:
        return unpack(data) if data else None
    except ValueError:
        return None


def swap(
    saves: Saves, playing: Campaign | None, chosen: Campaign, duel: bytes, unreadable: bytes = b""
) -> bool:
    """Put a hero in play with their duel, and the last one to wait. False if there is no room."""
    changes = {}
    if playing:
        changes[WAITING[playing.hero]] = playing.pack()
        changes[WAITING[playing.hero] + THEIR_DUEL] = saves.get(DUEL)
    changes[WAITING[chosen.hero]] = changes[WAITING[chosen.hero] + THEIR_DUEL] = b""
    changes[DUEL], changes[OUTCOME] = duel, b""  # an unreadable Quest may have left an outcome
    if unreadable:
        changes["aside"] = unreadable
    return chosen.save(saves, also=changes)
