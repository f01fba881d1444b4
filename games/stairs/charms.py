"""Charms, and the twists of hard rivals, which are written alike.

Neither is in memory during a duel: an effect changes the deal, or is counted from the moves
afterwards. docs/playing/stairs.md lists the words that charms.txt and twists.txt may use.
"""

from __future__ import annotations

from micropython import const

from games.masters.pieces import CARD_SIZE, ELEMENT, SIDES, TEN, raised, turned
from games.quest.cards import granted
from pocket.core.assets import entry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

CHARMS = const(40)
COMMON = const(27)  # the others are rare

ELEMENT_NAMES = ("plain", "fire", "water", "air", "earth")


class Effect:
    """As it is written: a verb, an amount, then if wanted "their", which cards, "per" a count."""

    def __init__(self, text: str) -> None:
        text, _, self.per = text.partition(" per ")
        words = text.split()
        self.verb, self.amount = words[0], int(words[1])
        self.theirs = "their" in words
        self.whom = words[-1]

    def times(self, counts: dict[str, int]) -> int:
        return counts[self.per] if self.per else 1


def effects(text: str) -> list[Effect]:
    return [Effect(part) for part in text.split(",") if part]


class Charm:
    def __init__(self, number: int) -> None:
        self.name, price, written, self.text = entry("stairs/charms", number)
        self.price = int(price)
        self.effects = effects(written)


_read: dict[int, Charm] = {}


def charm(number: int) -> Charm:
    if number not in _read:
        _read[number] = Charm(number)
    return _read[number]


def forget_charms(worn: list[int]) -> None:
    """All but those, as each that has been read takes half a KB."""
    for number in list(_read):
        if number not in worn:
            del _read[number]


def total(card: bytes) -> int:
    return sum(card[:SIDES])


def chosen(cards: list[bytes], whom: str) -> list[int]:
    """The places of the cards that an effect means. Of equals, it is the first."""
    if whom in ("weakest", "strongest"):
        totals = [total(card) for card in cards]
        return [totals.index(min(totals) if whom == "weakest" else max(totals))]
    return [
        place
        for place, card in enumerate(cards)
        if whom in ("all", ELEMENT_NAMES[card[ELEMENT]], "powered" if card[CARD_SIZE:] else "bare")
    ]


def _one_side(card: bytes, side: int, amount: int) -> bytes:
    """With more on the first side that shows this number."""
    changed = list(card)
    changed[changed.index(side)] = min(TEN, max(1, side + amount))
    return bytes(changed)


_CHANGES: dict[str, Callable[[bytes, int], bytes]] = {
    "raise": raised,
    "lowest": lambda card, amount: _one_side(card, min(card[:SIDES]), amount),
    "highest": lambda card, amount: _one_side(card, max(card[:SIDES]), amount),
    "power": granted,
    "spin": lambda card, _: turned(card),
}


class Hand:
    """All that one player brings to a deal."""

    def __init__(self, cards: list[bytes], spells: int) -> None:
        self.cards = cards
        self.spells = spells
        self.rules = 0  # those that are the other way for this player, as a deal has them
        self.points = 0  # a head start
        self.ground = 0  # the cells that bear their banner
        self.closed = False  # and with it both hands

    def apply(self, effect: Effect, other: Hand, counts: dict[str, int]) -> bool:
        """True if the effect is one on the deal, and has changed it."""
        hand, verb = other if effect.theirs else self, effect.verb
        if verb in ("pay", "grow") or not (amount := effect.amount * effect.times(counts)):
            return False
        before = hand.cards[:]
        if verb in _CHANGES:
            for place in chosen(before, effect.whom):
                hand.cards[place] = _CHANGES[verb](before[place], amount)
        elif verb == "twin":
            for place in chosen(before, effect.whom):
                hand.cards[place] = before[chosen(before, "strongest")[0]]
        elif verb == "ditto":
            hand.cards = other.cards[:]
        elif verb == "rule":
            hand.rules |= amount
        elif verb == "spells":
            hand.spells |= amount
        elif verb == "ground":
            hand.ground |= amount
        elif verb == "points":
            hand.points += amount
        elif verb == "closed":
            hand.closed = True
        return hand.cards != before or verb in ("rule", "spells", "ground", "points", "closed")


class Twist:
    """A hard rival or a boss."""

    def __init__(self, number: int) -> None:
        self.title, facts, written, self.text, self.speech = entry("stairs/twists", number)
        self.portrait, self.element = map(int, facts.split())
        self.effects = effects(written)
