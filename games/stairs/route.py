"""An act's route: three lanes of stops, the stairs between them, and a boss where they meet."""

from __future__ import annotations

from micropython import const

from games.masters.pieces import ELEMENTS
from pocket.core.assets import entry
from pocket.core.rng import Random

ACTS = const(3)  # and then the endless climb
FLOORS = const(7)  # of an act
TOP = const(ACTS * FLOORS)
LANES = const(3)
MIDDLE = const(1)

# Kinds of stop. Saved runs hold these numbers.
NOWHERE = const(0)  # between two floors
DUEL = const(1)
HARD = const(2)
BOSS = const(3)
SHOP = const(4)
REST = const(5)
SCENE = const(6)
SUMMIT = const(7)  # after the last boss
FOUGHT = (DUEL, HARD, BOSS)

SCENES = const(14)  # lines of scenes.txt

_FIRST = (DUEL, DUEL, DUEL)
_BETWEEN = ((DUEL, SCENE, SCENE), (DUEL, DUEL, HARD), (SHOP, SCENE, REST), (DUEL, HARD, HARD))
_LAST = (SHOP, REST, SHOP)
_SCENES_AN_ACT = const(3)

# The stairs between two lanes, as bits.
_UP = const(1)
_DOWN = const(2)


def shuffled(items: list[int], rng: Random) -> list[int]:
    rng.shuffle(items)
    return items


def numbers(text: str) -> list[int]:
    return [int(word) for word in text.encode().split()]


class Act:
    """A line of lists.txt. The last serves every act of the endless climb."""

    def __init__(self, number: int) -> None:
        self.place = min(number, ACTS)
        self.name, table, hard, bosses, self.words = entry("stairs/lists", f"act{self.place}")
        self.table = int(table)
        self.hard, self.bosses = numbers(hard), numbers(bosses)


class Route:
    """A stop is its kind and who is there: an element, or a line of twists.txt or scenes.txt."""

    def __init__(self, seed: int, number: int) -> None:
        self.number = number
        self.act = act = Act(number)
        rng = Random(seed, -2 - number)  # a run's other streams count up from 0
        scenes = shuffled(list(range(SCENES)), Random(seed, -1))
        first = number * _SCENES_AN_ACT % SCENES
        waiting = {
            DUEL: shuffled(list(range(ELEMENTS)), rng) * 2,
            HARD: shuffled(act.hard[:], rng),
            SCENE: scenes[first:] + scenes[:first],
        }
        order = shuffled(list(range(len(_BETWEEN))), rng)
        self.stops: list[list[tuple[int, int]]] = []
        for floor in [_FIRST] + [_BETWEEN[place] for place in order] + [_LAST]:
            kinds = shuffled(list(floor), rng)
            self.stops.append([(k, waiting[k].pop(0) if k in waiting else 0) for k in kinds])
        self.stops.append([(BOSS, act.bosses[rng.below(len(act.bosses))])] * LANES)
        self._turns = [1 + rng.below(_UP | _DOWN) for _ in range(FLOORS * (LANES - 1))]

    def onward(self, step: int, lane: int) -> list[int]:
        """The lanes of an act's floor `step`, from 0, that can be reached from this one below."""
        if step == 0:
            return list(range(LANES))
        if step == FLOORS - 1:
            return [MIDDLE]
        turns = self._turns[step * (LANES - 1) :]
        lanes = [lane]
        if lane > 0 and turns[lane - 1] & _UP:
            lanes.insert(0, lane - 1)
        if lane < LANES - 1 and turns[lane] & _DOWN:
            lanes.append(lane + 1)
        return lanes
