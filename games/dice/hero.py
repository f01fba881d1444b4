"""Who meets in the Tower: the saved hero, each floor's foe, and the duel between them."""

from __future__ import annotations

from micropython import const

from games.dice.pools import FIGHTER
from games.dice.rules import Game, seeded
from pocket.core.assets import choices, entry
from pocket.core.match import Match, Player, Terms
from pocket.core.rng import Random, fresh_seed
from pocket.core.rules import PERSON

FLOORS = const(12)
LEVEL_XP = const(100)
SLOTS = ("weapon", "armour", "charm")  # of gear

_HIGHEST_LEVEL = const(20)
_BEST_GEAR = const(5)
_HP = (70, 70, 70, 90, 85)  # by primary: Earth and steel roll lower, and so are hardier
_LEVEL_HP = const(4)
_HEAD = const(5)  # saved bytes before the gear


class Hero:
    """Saved as a byte each: primary, level, experience, floors cleared, the number of slots, and
    the rank of the gear in each. Whatever a shorter save lacks starts at its least."""

    def __init__(self, data: bytes) -> None:
        primary, level, points, won, slots = (data + bytes(_HEAD))[:_HEAD]
        ranks = data[_HEAD : _HEAD + slots] + bytes(len(SLOTS))
        self.primary = min(primary, FIGHTER)
        self.level = max(1, min(level, _HIGHEST_LEVEL))
        self.points = min(points, LEVEL_XP - 1)
        self.won = min(won, FLOORS)
        self.gear = [min(rank, _BEST_GEAR) for rank in ranks[: len(SLOTS)]]

    def pack(self) -> bytes:
        return bytes([self.primary, self.level, self.points, self.won, len(self.gear)] + self.gear)

    def strengths(self) -> tuple[int, int, int]:
        """What its gear and level come to, by slot: its edge, its armour and its hit points."""
        weapon, armour, charm = self.gear
        return 3 * weapon, 3 * armour, 15 * charm + _HP[self.primary] + _LEVEL_HP * (self.level - 1)

    def treasures(self) -> list[int]:
        """The slots whose gear can be bettered now. Each floor cleared holds one treasure."""
        due = sum(self.gear) < self.won
        return [slot for slot, rank in enumerate(self.gear) if due and rank < _BEST_GEAR]

    def learn(self, floor: int, won: bool) -> None:
        """From a finished duel: most from a new floor, and a little even from defeat."""
        gained = LEVEL_XP if floor > self.won else max(10, 50 + 10 * (floor - self.level))
        levels, self.points = divmod(self.points + (gained if won else gained // 4), LEVEL_XP)
        self.level = min(self.level + levels, _HIGHEST_LEVEL)
        if won:
            self.won = max(self.won, floor)

    def challenge(self, floor: int) -> Match:
        """Deal the duel on a floor. The foe's keeper takes its seat."""
        foe = Foe(floor)
        keeper = Player(foe.level, foe.keeper, {"spell": foe.spell} if foe.spell else {})
        options = dict(choices(foe.options), level=1, hp=1, floor=floor)
        match = Match(Game, options, [Player(PERSON), keeper], terms=Terms(hints=3, stake="flee"))
        edge, armour, hp = self.strengths()
        seats = [self.primary, 0, foe.start, foe.primary, 0, foe.start]
        gear = [hp, edge, armour, foe.hp, foe.edge, foe.armour]
        match.start(seeded(bytes(seats + gear), Random(fresh_seed())))
        return match


class Foe:
    """A line of assets/dice/foes.txt."""

    def __init__(self, floor: int) -> None:
        self.name, who, strengths, self.options, self.about = entry("dice/foes", floor)
        self.keeper, self.level, self.primary, self.spell = map(int, who.split())
        self.start, self.hp, self.edge, self.armour = map(int, strengths.split())
