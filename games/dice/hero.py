"""The Tower's saved character, and the duels that it is dealt."""

from __future__ import annotations

from micropython import const

from games.dice.rules import SEEDED, Game
from pocket.core.assets import choices, entry
from pocket.core.match import Match, Player
from pocket.core.rng import Random, fresh_seed
from pocket.core.rules import PERSON

FLOORS = const(12)

_HIGHEST_LEVEL = const(20)
_BEST_GEAR = const(5)
_LEVEL_XP = const(100)
_HP = (70, 70, 70, 90, 85)  # by primary: Earth and steel roll lower, and so are hardier
_LEVEL_HP = const(4)
_GEAR_STEPS = (3, 3, 15)  # what each rank of weapon, armour and charm adds
_SIZE = const(7)


class Hero:
    """Seven bytes: primary, level, experience, floors cleared, and the rank of each gear."""

    def __init__(self, data: bytes) -> None:
        limits = (len(_HP) - 1, _HIGHEST_LEVEL, _LEVEL_XP - 1, FLOORS) + (_BEST_GEAR,) * 3
        values = map(min, data + bytes(_SIZE), limits)
        self.primary, level, self.points, self.won, *self.gear = values
        self.level = max(level, 1)

    def pack(self) -> bytes:
        return bytes([self.primary, self.level, self.points, self.won] + self.gear)

    def values(self) -> list[int]:
        """Its edge, its armour and its hit points."""
        values = [rank * step for rank, step in zip(self.gear, _GEAR_STEPS)]
        values[2] += _HP[self.primary] + _LEVEL_HP * (self.level - 1)
        return values

    def choices(self) -> list[int]:
        """The gear that can be bettered now. Each floor cleared holds one treasure."""
        due = sum(self.gear) < self.won
        return [slot for slot, rank in enumerate(self.gear) if due and rank < _BEST_GEAR]

    def count(self, floor: int, won: bool) -> None:
        """Learn from a finished duel: most from a new floor, and a little even from defeat."""
        new = floor == self.won
        gained = _LEVEL_XP * new or max(10, 50 + 10 * (floor + 1 - self.level))
        levels, self.points = divmod(self.points + gained // (1 if won else 4), _LEVEL_XP)
        self.level = min(self.level + levels, _HIGHEST_LEVEL)
        self.won += new and won

    def deal(self, floor: int) -> Match:
        """The duel with a floor's foe, whose keeper takes the seat."""
        _, keeper, level, primary, _, numbers, options, _ = entry("dice/foes", floor)
        start, *theirs = map(int, numbers.split())
        players = [Player(PERSON), Player(int(level), "", int(keeper))]
        match = Match(Game, dict(choices(options + ", level=1, hp=1")), players)
        match.round = floor
        rng, (edge, armour, hp) = Random(fresh_seed()), self.values()
        seats = [self.primary, 0, start, int(primary), 0, start, hp, edge, armour] + theirs
        match.start(bytes(seats + [SEEDED] + [rng.below(256) for _ in range(3)]))
        return match
