"""Heroes, regions and rivals, read from assets/quest/ when they are wanted."""

from __future__ import annotations

from micropython import const

from games.masters.pieces import ELEMENT, SLOTS, SPELLS
from games.masters.rules import TOPSY, WITHER
from games.quest.cards import card_count, counterpart, face, granted, stars
from games.quest.saved import HEROES, PER_REGION, is_boss
from pocket.core.assets import choices, entry, read
from pocket.core.rules import LEVELS, MASTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.core.rules import Options

REGIONS = const(16)
RIVALS = const(REGIONS * PER_REGION)
DOT = const(1)  # who sends cards by post
GOOSE = const(5)
MOST_SPELLS = const(2)  # that the player carries
WAKING = const(5)  # the region from which cards have their powers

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
        self.name, deck, spell, gift, self.knack, self.about = entry("quest/heroes", index)
        self.deck = _numbers(deck)
        self.spell = int(spell)
        self.element, self.power = _numbers(gift)

    def face(self, card: int) -> bytes:
        """A card in this hero's hands, whose knack is a power for all those of one element."""
        plain = face(card)
        return granted(plain, self.power) if plain[ELEMENT] == self.element else plain


class Region:
    def __init__(self, index: int) -> None:
        fields = entry("quest/regions", index)
        self.name, rules, self.tiles, spells, self.stakes, self.lesson, _, limit, fair = fields
        self.rules = rules.split()
        self.spells_allowed = int(spells)  # to the player
        self.limit = int(limit)  # on the stars of a player who has come this far
        self.fair = int(fair)  # Masters' option


class Rival:
    """A rival, with the rules of their region and, for a boss, a twist."""

    def __init__(self, index: int, rematch: bool = False) -> None:
        """In a `rematch`, which the ending opens, they play their best."""
        self.index = index
        self.portrait = HEROES + index
        self.region = index // PER_REGION
        self.is_boss = is_boss(self.portrait)
        goose = rematch and index == GOOSE
        self.name, level, deck, spells = entry("quest/goose" if goose else "quest/rivals", index)
        self.level = LEVELS.index(level)
        self.mild = index < RIVALS - 1  # a master who looks less far ahead than a quick match's
        self.deck = _numbers(deck)
        self.spells = _numbers(spells)
        if len(self.deck) != SLOTS:
            raise OSError("assets/quest/rivals.txt is damaged")
        home = Region(self.region)
        self.home, self.stakes, self.spells_allowed = home.name, home.stakes, home.spells_allowed
        self.fair, self.powers = home.fair, rematch or self.region >= WAKING
        self.title = self.about = rules = tiles = changes = ""
        if self.is_boss:
            key = "goose" if goose else index
            self.title, rules, tiles, changes, self.about = entry("quest/twists", key)
        self.rules = home.rules + rules.split()
        self.tiles = [_TILES.index(letter) for letter in tiles or home.tiles]
        self.twist = dict(choices(changes))
        self.hints = self.twist.get("hints", _HINTS)
        self.favours_low = "reverse" in self.rules or self.twist.get("swap") == SLOTS
        if rematch:
            self._promote()

    def _promote(self) -> None:
        """Two spells each, and cards with more stars, or where low ones are better, with one."""
        self.level = MASTER if self.is_boss else min(MASTER, self.level + 1)
        self.mild, self.spells_allowed = not self.is_boss, MOST_SPELLS
        more = [spell for spell in (WITHER, TOPSY) if spell not in self.spells]
        while len(self.spells) < MOST_SPELLS:
            self.spells.append(more.pop(0))
        counts = [stars(card) for card in self.deck]
        while sum(counts) < self.twist.get("stars", _REMATCH_STARS):
            counts[counts.index(min(counts))] += 1
        if self.favours_low:
            counts = [1] * SLOTS
        self.deck = [counterpart(card, count) for card, count in zip(self.deck, counts)]

    def options(self) -> Options:
        """Masters' options."""
        options = {"same": 0, "sum": 0, "region": self.region, "fair": self.fair}
        options["powers"] = int(self.powers)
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
        """Which of the player's spells come to this duel."""
        return spells[: self.spells_allowed]
