"""Reads the puzzles of assets/puzzles/."""

from __future__ import annotations

from binascii import unhexlify

from micropython import const

from games.masters.pieces import SPELLS_AT
from games.masters.rules import Game
from games.puzzles.progress import PER_GROUP
from pocket.core.assets import choices, entry
from pocket.core.match import Match, Player
from pocket.core.rng import Random
from pocket.core.rules import MASTER, PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.core.rules import Options

_RIVAL = const(47)  # the Umpire's portrait


class Puzzle:
    """A field of positions.txt."""

    def __init__(self, text: str) -> None:
        grade, self.owners, seed, rest, moves = text.encode().split()
        self.grade, self.seed = int(grade), int(seed)
        self.rest, self.moves = unhexlify(rest), unhexlify(moves)


class Group:
    def __init__(self, index: int) -> None:
        self.title, options, self.text = entry("puzzles/groups", index)
        self.options: Options = {"same": 0, "sum": 0, "tiles": 0}
        self.options.update(choices(options))


def read(group: int) -> list[Puzzle]:
    return [Puzzle(text) for text in entry("puzzles/positions", group)]


def puzzle(number: int) -> Puzzle:
    group, place = divmod(number, PER_GROUP)
    return Puzzle(entry("puzzles/positions", group)[place])


def set_up(number: int) -> Match:
    """The match whose moves so far lead to a puzzle. The player has the seat to move."""
    found, players = puzzle(number), [Player(PERSON), Player(MASTER, _RIVAL)]
    match = Match(Game, Group(number // PER_GROUP).options, players, len(found.moves) % 2)
    match.start(Game.make_deal(match.options, Random(found.seed))[:SPELLS_AT] + found.rest)
    for move in found.moves:
        match.play(move)
    return match


def title(number: int) -> str:
    group, place = divmod(number, PER_GROUP)
    return f"{Group(group).title} {place + 1}"
