"""Heroes, regions and rivals, read from assets/quest/ when they are wanted."""

from __future__ import annotations

from micropython import const

from games.masters.deals import build_deal
from games.masters.pieces import CELLS, SIDES, SLOTS, SPELLS, raised
from games.masters.rules import BANNER, TOPSY, WITHER
from games.quest.cards import card_count, counterpart, face, stars
from games.quest.saved import HEROES
from pocket.core.assets import choices, entry, read
from pocket.core.rules import LEVELS, MASTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.core.rng import Random
    from pocket.core.rules import Options

REGIONS = const(16)
PER_REGION = const(3)  # rivals, of whom the last is the region's boss
RIVALS = const(REGIONS * PER_REGION)
GOOSE = const(5)
MOST_SPELLS = const(2)  # that the player carries

_HINTS = const(3)  # in a duel
_REMATCH_STARS = const(16)
_TILES = ".FWAETY"  # none, four elements, then the rival's ground and the player's

# `pocket art quest` gathers into index.bin what would take a pass over a whole text file: each
# region's x and y on the map, then the first rival who has each spell, and each card.
_TEACHERS_AT = const(2 * REGIONS)


def places() -> list[tuple[int, int]]:
    data = read("quest/index.bin", _TEACHERS_AT)
    return [(data[at], data[at + 1]) for at in range(0, _TEACHERS_AT, 2)]


def teachers() -> bytes:
    return read("quest/index.bin", SPELLS, _TEACHERS_AT)


def holders() -> bytes:
    return read("quest/index.bin", card_count(), _TEACHERS_AT + SPELLS)


def rival_name(rival: int) -> str:
    return entry("quest/rivals", rival)[0]


def address(rival: int, gap: str = " ") -> str:
    return f"{rival_name(rival)},{gap}{Region(rival // PER_REGION).name}"


def _numbers(text: str) -> list[int]:
    return [int(word) for word in text.encode().split()]


class Hero:
    def __init__(self, index: int) -> None:
        self.name, deck, spell, self.about = entry("quest/heroes", index)
        self.deck = _numbers(deck)
        self.spell = int(spell)


class Region:
    def __init__(self, index: int) -> None:
        fields = entry("quest/regions", index)
        self.name, rules, self.tiles, spells, self.stakes, self.lesson, _, limit = fields
        self.rules = rules.split()
        self.spells_allowed = int(spells)  # to the player
        self.limit = int(limit)  # on the stars of a player who has come this far


class Rival:
    """A rival, with the rules of their region and, for a boss, a twist."""

    def __init__(self, index: int, rematch: bool = False) -> None:
        """In a `rematch`, which the ending opens, they play their best."""
        self.index = index
        self.portrait = HEROES + index
        self.region = index // PER_REGION
        self.is_boss = index % PER_REGION == PER_REGION - 1
        goose = rematch and index == GOOSE
        self.name, level, deck, spells = entry("quest/goose" if goose else "quest/rivals", index)
        self.level = LEVELS.index(level)
        self.mild = True  # a master who looks less far ahead than one of a quick match
        self.deck = _numbers(deck)
        self.spells = _numbers(spells)
        if len(self.deck) != SLOTS:
            raise OSError("assets/quest/rivals.txt is damaged")
        home = Region(self.region)
        self.home, self.stakes, self.spells_allowed = home.name, home.stakes, home.spells_allowed
        self.title = self.about = rules = tiles = changes = banned = ""
        if self.is_boss:
            key = "goose" if goose else index
            self.title, rules, tiles, changes, banned, self.about = entry("quest/twists", key)
        self.rules = home.rules + rules.split()
        self.tiles = [_TILES.index(letter) for letter in tiles or home.tiles]
        self.twist = dict(choices(changes))
        self.hints = self.twist.get("hints", _HINTS)
        self.banned = _numbers(banned)  # spells
        if rematch:
            self._promote()

    def _promote(self) -> None:
        """Two spells each, and cards with more stars, or under Reverse with one."""
        self.level = MASTER if self.is_boss else min(MASTER, self.level + 1)
        self.mild, self.spells_allowed = not self.is_boss, MOST_SPELLS
        more = [spell for spell in (WITHER, TOPSY) if spell not in self.spells]
        while len(self.spells) < (1 if "first" in self.twist else 2):  # starting is worth a spell
            self.spells.append(more.pop(0))
        counts = [stars(card) for card in self.deck]
        while sum(counts) < self.twist.get("stars", _REMATCH_STARS):
            counts[counts.index(min(counts))] += 1
        if "reverse" in self.rules:
            counts = [1] * SLOTS
        self.deck = [counterpart(card, count) for card, count in zip(self.deck, counts)]

    def options(self) -> Options:
        """Masters' options. Cells alone are counted, so a duel is never drawn."""
        options = {"same": 0, "sum": 0, "region": self.region}
        for key in self.rules:
            options[key] = 1
        options["open"] = 1 - options.pop("closed", 0)
        return options

    def quirks(self) -> Options:
        return {"mild": 1} if self.mild else {}

    def seat(self, duels: int) -> int:
        """The player's seat after so many duels: they start every other one."""
        return self.twist.get("first", duels % 2)

    def carried(self, spells: list[int]) -> list[int]:
        """Which of the player's first and second choice come to this duel."""
        allowed = [spell for spell in spells[:MOST_SPELLS] if spell not in self.banned]
        return allowed[: self.spells_allowed]

    def hands(self, cards: list[bytes]) -> list[list[bytes]]:
        """The player's cards and the rival's, as the twist leaves them."""
        twist = self.twist
        bonus = twist.get("bonus", 0)  # in all, spread over their five
        theirs = [
            raised(face(card), (bonus + slot) // SLOTS) for slot, card in enumerate(self.deck)
        ]
        if "copy" in twist:
            theirs = cards
        cut = SIDES - twist.get("turn", 0)
        mine = [card[cut:SIDES] + card[:cut] + card[SIDES:] for card in cards]
        if "drain" in twist:
            totals = [sum(card[:SIDES]) for card in mine]
            slot = totals.index(max(totals))
            mine[slot] = raised(mine[slot], -twist["drain"])
        return [mine, theirs]

    def deal(self, cards: list[bytes], spells: list[int], seat: int, rng: Random) -> bytes:
        hands, books = self.hands(cards), [self.carried(spells), self.spells]
        if seat:
            hands.reverse()
            books.reverse()
        grounds = {BANNER: BANNER + 1 - seat, BANNER + 1: BANNER + seat}  # a deal's go by seat
        tiles = [grounds.get(tile, tile) for tile in self.tiles]
        if len(tiles) < CELLS:  # all nine would lie as they are listed
            tiles += [0] * (CELLS - len(tiles))
            rng.shuffle(tiles)
        known = [sum(1 << spell for spell in book) for book in books]
        return build_deal(hands, bytes(tiles), known)
