"""Which puzzles the player has solved. They are numbered from 0, through all the groups."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.saves.store import Saves

GROUPS = const(13)
PER_GROUP = const(8)
COUNT = const(GROUPS * PER_GROUP)
HARDEST = const(5)  # grades start at 1

_FIRST_SPELLS = const(9)  # of the groups with spells
_SPELL_GROUPS = const(2)
_MANY_STARS = const(50)


class Progress:
    """Two bytes a group, with a bit a puzzle: those solved, and those starless for a hint."""

    def __init__(self, saves: Saves) -> None:
        self.saves = saves
        self.data = bytearray((saves.get("puzzles") + bytes(2 * GROUPS))[: 2 * GROUPS])

    def solved(self, number: int) -> int:
        return self.data[2 * (number // PER_GROUP)] >> number % PER_GROUP & 1

    def hinted(self, number: int) -> int:
        return self.data[2 * (number // PER_GROUP) + 1] >> number % PER_GROUP & 1

    def has_star(self, number: int) -> bool:
        return self.solved(number) > self.hinted(number)

    def finished(self, group: int) -> bool:
        return self.data[2 * group] == (1 << PER_GROUP) - 1

    def mark(self, number: int, hint: bool = False) -> None:
        """Note that a puzzle was solved, or had a hint. The caller commits."""
        self.data[2 * (number // PER_GROUP) + hint] |= 1 << number % PER_GROUP
        self.saves.put("puzzles", bytes(self.data))

    def redeem(self, number: int) -> None:
        """Forget the hint of a puzzle that is solved afresh without one. `mark` saves it."""
        if self.solved(number):
            self.data[2 * (number // PER_GROUP) + 1] &= ~(1 << number % PER_GROUP)

    def count(self, first: int = 0, end: int = GROUPS) -> tuple[int, int]:
        """How many are solved in some groups, and how many have their stars."""
        solved = stars = 0
        for at in range(2 * first, 2 * end, 2):
            solved += bin(self.data[at]).count("1")
            stars += bin(self.data[at] & ~self.data[at + 1]).count("1")
        return solved, stars

    def next(self, first: int) -> int:
        """The first unsolved puzzle from this one on, round the end; or else this one."""
        for number in range(first, first + COUNT):
            if not self.solved(number % COUNT):
                return number % COUNT
        return first % COUNT

    def earned(self, number: int, grade: int) -> list[str]:
        """The keys in feats.txt that hold now that this puzzle is solved."""
        (solved, stars), group = self.count(), number // PER_GROUP
        _, page_stars = self.count(group, group + 1)
        spells_solved, _ = self.count(_FIRST_SPELLS, _FIRST_SPELLS + _SPELL_GROUPS)
        done = {
            "first": stars > 0,
            "page": page_stars == PER_GROUP,
            "depth": self.has_star(number) and grade == HARDEST,
            "spells": spells_solved == _SPELL_GROUPS * PER_GROUP,
            "count": stars >= _MANY_STARS,
            "all": solved == COUNT,
        }
        return [key for key in done if done[key]]
