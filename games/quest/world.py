"""Cards, heroes, regions and rivals, read from assets/quest/ when they are wanted."""

from __future__ import annotations

from micropython import const

from pocket.core.assets import choices, entry, lines, read
from pocket.core.rules import LEVELS, MASTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.core.rng import Random

HEROES = const(3)
RIVALS = const(48)
PER_REGION = const(3)  # rivals, of whom the last is the region's boss
CARDS = const(80)
PER_ELEMENT = const(16)
PER_TIER = const(4)  # a tier is shown as stars
SPELLS = const(8)
HAND = const(5)
GOOSE = const(5)

# Fields of a line of rivals.txt.
DECK_FIELD = const(3)
SPELLS_FIELD = const(4)

# The options of Masters that the river uses. Regions say Closed for the opposite of the first.
RULES = ("open", "same", "sum", "combo", "wall", "reverse", "ace", "order")

_CELLS = const(9)
_TEN = const(10)
_TILES = ".FWAETY"  # none, four elements, then the rival's ground and the player's
_THEIR_GROUND = const(5)
_REMATCH_STARS = const(16)
_WITHER = const(1)
_TOPSY = const(7)

_sides = bytearray()  # four to a card; `pocket art` copies them from cards.txt, to load quickly


def numbers(text: str) -> list[int]:
    return [int(word) for word in text.encode().split()]


def face(card: int, bonus: int = 0) -> bytes:
    """A card's six bytes, as a deal has them. Its number is its picture's too."""
    sides = _all_sides()[card * 4 : card * 4 + 4]
    return raised(bytes(sides) + bytes((card // PER_ELEMENT, card)), bonus)


def _all_sides() -> bytearray:
    if not _sides:
        _sides.extend(read("quest/sides.bin", 4 * CARDS))
    return _sides


def raised(card: bytes, bonus: int) -> bytes:
    """A face with more on every side, held within 1 to 10."""
    if not bonus:
        return card
    return bytes([min(_TEN, max(1, side + bonus)) for side in card[:4]]) + card[4:]


def card_name(card: int) -> str:
    return entry("quest/cards", card)[0]


def strength(card: int) -> int:
    sides, first = _sides or _all_sides(), card * 4  # no slice, as whole collections are ranked
    return sides[first] + sides[first + 1] + sides[first + 2] + sides[first + 3]


def stars(*cards: int) -> int:
    total = len(cards)
    for card in cards:  # a generator would take three times as long
        total += card % PER_ELEMENT // PER_TIER
    return total


def ranked(cards: list[int]) -> list[int]:
    """Strongest first, and of equals the higher number."""
    # Integers take no heap, where eighty pairs would leave it with no large hole.
    order = sorted((strength(card) * CARDS + card for card in cards), reverse=True)
    return [rank % CARDS for rank in order]


def holders(field: int) -> bytearray:
    """The first rival who has each card or spell."""
    first = bytearray([RIVALS] * CARDS)
    for index, line in enumerate(lines("quest/rivals")):
        for number in map(int, line.split(b"|")[field].split()):
            first[number] = min(first[number], index)
    return first


def address(rival: int) -> str:
    return entry("quest/rivals", rival)[0] + ", " + entry("quest/regions", rival // PER_REGION)[0]


class Hero:
    def __init__(self, index: int) -> None:
        self.name, deck, spell, self.about = entry("quest/heroes", index)
        self.deck = numbers(deck)
        self.spell = int(spell)


class Rival:
    """A rival, with the rules of their region and, for a boss, a twist."""

    def __init__(self, index: int, rematch: bool = False) -> None:
        """In a `rematch`, which the ending opens, they play their best."""
        self.index = index
        self.region = index // PER_REGION
        self.is_boss = index % PER_REGION == PER_REGION - 1
        goose = rematch and index == GOOSE
        self.name, level, deck, spells = entry("quest/goose" if goose else "quest/rivals", index)
        self.level = LEVELS.index(level)
        self.mild = True  # a master who looks less far ahead than one of a quick match
        self.deck = numbers(deck)
        self.spells = numbers(spells)
        if len(self.deck) != HAND:
            raise OSError("assets/quest/rivals.txt is damaged")
        fields = entry("quest/regions", self.region)
        self.home, rules, tiles, allowed, self.stakes, self.lesson, _, _ = fields
        self.spells_allowed = int(allowed)  # to the player
        self.title = self.about = changes = banned = ""
        if self.is_boss:
            key = "goose" if goose else index
            self.title, more, layout, changes, banned, self.about = entry("quest/twists", key)
            rules, tiles = (rules + " " + more).strip(), layout or tiles
        self.rules = rules
        self.tiles = [_TILES.index(letter) for letter in tiles]  # all nine lie as they are listed
        self.twist = dict(choices(changes))
        self.banned = numbers(banned)  # spells
        if rematch:
            self._promote()

    def _promote(self) -> None:
        """Two spells each. A card gives way to its like of a better tier: with Reverse, lower."""
        self.level = MASTER if self.is_boss else min(MASTER, self.level + 1)
        self.mild, self.spells_allowed = not self.is_boss, 2
        more = [spell for spell in (_WITHER, _TOPSY) if spell not in self.spells]
        while len(self.spells) < 2 - self.twist.get("first", 0):  # always to start is worth one
            self.spells.append(more.pop(0))
        deck = self.deck
        if self.options()["reverse"]:
            self.deck = [card - PER_TIER * (stars(card) - 1) for card in deck]
        else:
            while stars(*deck) < self.twist.get("stars", _REMATCH_STARS):
                deck[deck.index(min(deck, key=stars))] += PER_TIER

    def options(self) -> dict[str, int]:
        """Cells alone are counted, so a duel is never drawn."""
        rules = self.rules.lower()
        options = {key: int(key in rules) for key in RULES}
        options["open"], options["region"] = int("closed" not in rules), self.region
        return options

    def seat(self, duels: int) -> int:
        """The player's seat after so many duels: they start every other one."""
        return self.twist.get("first", duels % 2)

    def carried(self, spells: list[int]) -> list[int]:
        """Which of the player's first and second choice come to this duel."""
        spells = spells[: len(set(spells))]
        return [spell for spell in spells if spell not in self.banned][: self.spells_allowed]

    def hands(self, cards: list[bytes]) -> list[list[bytes]]:
        """The player's cards and the rival's, as the twist leaves them."""
        twist = self.twist
        bonus = twist.get("bonus", 0)  # in all, spread over their five
        theirs = [face(card, (bonus + slot) // HAND) for slot, card in enumerate(self.deck)]
        if "copy" in twist:
            theirs = cards
        cut = 4 - twist.get("turn", 0)
        mine = [card[cut:4] + card[:cut] + card[4:] for card in cards]
        if "drain" in twist:
            totals = [sum(card[:4]) for card in mine]
            slot = totals.index(max(totals))
            mine[slot] = raised(mine[slot], -twist["drain"])
        return [mine, theirs]

    def deal(self, cards: list[bytes], spells: list[int], seat: int, rng: Random) -> bytes:
        hands, books = self.hands(cards), [self.carried(spells), self.spells]
        if seat:
            hands.reverse()
            books.reverse()
        # In a deal, the ground after the elements is seat 0's, and then seat 1's.
        tiles = [
            tile if tile < _THEIR_GROUND or seat else 2 * _THEIR_GROUND + 1 - tile
            for tile in self.tiles
        ]
        if len(tiles) < _CELLS:
            tiles += [0] * (_CELLS - len(tiles))
            rng.shuffle(tiles)
        known = [sum(1 << spell for spell in book) for book in books]
        return b"".join(hands[0] + hands[1]) + bytes(tiles + known)
