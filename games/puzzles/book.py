"""The puzzles of assets/puzzles/, and which of them the player has solved.

A set of puzzles is a byte for each group, with a bit for each of its puzzles.
"""

from __future__ import annotations

from binascii import unhexlify

from micropython import const

from pocket.core.assets import choices, entry
from pocket.core.match import Match, Player
from pocket.core.rng import Random
from pocket.core.rules import MASTER, PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.core.rules import Options
    from pocket.saves.store import Saves

GROUPS = const(11)
PER_GROUP = const(8)
COUNT = const(GROUPS * PER_GROUP)
HARDEST = const(5)  # grades start at 1

_SPELL_GROUPS = const(2)  # they come last
_MANY_STARS = const(50)
_RIVAL = const(47)  # the Umpire's portrait


class Puzzle:
    """A field of positions.txt."""

    def __init__(self, text: str) -> None:
        grade, self.owners, seed, spells, moves = text.split()
        self.grade, self.seed = int(grade), int(seed)
        self.spells, self.moves = unhexlify(spells), unhexlify(moves)


class Group:
    def __init__(self, index: int) -> None:
        self.title, options, self.text = entry("puzzles/groups", index)
        self.options: Options = {"same": 0, "sum": 0, "tiles": 0}
        self.options.update(choices(options))


def read(group: int) -> list[Puzzle]:
    return [Puzzle(text) for text in entry("puzzles/positions", group)]


def set_up(number: int) -> Match:
    """The match whose moves so far lead to a puzzle. The player has the seat to move."""
    from games.masters.rules import Game  # the chooser and the records do without it

    group, place = divmod(number, PER_GROUP)
    puzzle, players = read(group)[place], [Player(PERSON), Player(MASTER, "", _RIVAL)]
    match = Match(Game, Group(group).options, players, len(puzzle.moves) % 2)
    match.start(Game.make_deal(match.options, Random(puzzle.seed))[:-2] + puzzle.spells)
    for move in puzzle.moves:
        match.play(move)
    return match


class Progress:
    """Saved as two sets: the puzzles solved, and those that had a hint before they were."""

    def __init__(self, saves: Saves) -> None:
        self.saves = saves
        self.data = bytearray((saves.get("puzzles") + bytes(2 * GROUPS))[: 2 * GROUPS])

    def solved(self, number: int) -> int:
        return self.data[2 * (number // PER_GROUP)] >> number % PER_GROUP & 1

    def hinted(self, number: int) -> int:
        return self.data[2 * (number // PER_GROUP) + 1] >> number % PER_GROUP & 1

    def has_star(self, number: int) -> bool:
        return self.solved(number) > self.hinted(number)

    def mark(self, number: int, hint: bool = False) -> None:
        """Note that a puzzle was solved, or had a hint. The caller commits."""
        self.data[2 * (number // PER_GROUP) + hint] |= 1 << number % PER_GROUP
        self.saves.put("puzzles", bytes(self.data))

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

    def feats(self, number: int, grade: int) -> list[str]:
        """The keys in feats.txt that hold now that this puzzle is solved."""
        (solved, stars), group = self.count(), number // PER_GROUP
        done = {
            "first": stars > 0,
            "page": self.count(group, group + 1)[1] == PER_GROUP,
            "depth": self.has_star(number) and grade == HARDEST,
            "spells": self.count(GROUPS - _SPELL_GROUPS)[0] == _SPELL_GROUPS * PER_GROUP,
            "count": stars >= _MANY_STARS,
            "all": solved == COUNT,
        }
        return [key for key in done if done[key]]
