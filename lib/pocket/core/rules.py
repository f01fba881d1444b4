"""What the console asks of a game's rules, and of its opponent."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from pocket.core.rng import Random

    Options = dict[str, int]
    Event = tuple[int, ...]  # a kind, then its details; every seat may know them
    # What an opponent's `think(seen, level, rng)` makes. It yields after each small piece of work,
    # so that the buttons stay live, and returns its move. Effort is counted in work, never in
    # seconds, so that board and PC choose alike.
    Thought = Generator[None, None, int]

NOBODY = const(-1)  # the turn when a deal is over, and the seat of an onlooker
HIDDEN = const(255)  # in place of whatever a seat cannot see

PERSON = const(0)
NOVICE = const(1)
ADEPT = const(2)
MASTER = const(3)
LEVELS = ("Person", "Novice", "Adept", "Master")

# A character's style. Each game's opponent decides what they mean, and STEADY plays its best.
STEADY = const(0)
BOLD = const(1)
CAREFUL = const(2)
SLY = const(3)


class Rules:
    """One deal of a game. Seat 0 moves first, and a move is an integer from 0 to 255."""

    key = ""  # its folder under games/ and assets/, which names its saves; the console sets it
    defaults: Options = {}  # every option
    secret = True  # whether people who share the handheld need a curtain
    stable_deals = False  # whether a seed's deal will never change, so that a save needs only that

    def __init__(self, options: Options, deal: bytes) -> None:
        self.options = options
        self.players = options.get("players", 2)
        self.sides = self.players  # fewer in a game of teams, where seat s is on side s % sides
        self.turn = 0
        self.viewer = NOBODY  # in a copy made by `seen`, whose knowledge it holds

    @staticmethod
    def make_deal(options: Options, rng: Random) -> bytes:
        """Bytes that fix all the chance in one deal."""
        raise NotImplementedError

    def legal(self) -> bytes:
        """The moves open to the seat whose turn it is; none when the deal is over."""
        raise NotImplementedError

    def apply(self, move: int) -> list[Event]:
        """Make a move that is known to be legal."""
        raise NotImplementedError

    def seen(self, seat: int) -> Rules:
        """A copy that holds only what a seat, or NOBODY, may know."""
        raise NotImplementedError

    def scores(self) -> list[int]:
        raise NotImplementedError

    def play(self, move: int) -> list[Event]:
        """Make a move and say what happened. An illegal one raises and changes nothing."""
        if move not in self.legal():
            raise ValueError("illegal move")
        return self.apply(move)

    def is_private(self) -> bool:
        """In a `secret` game, whether this turn needs the curtain."""
        return True

    def is_forced(self, watched: bool) -> bool:
        """Whether a person's only move makes itself. That must tell no secret, if it is `watched`
        by other people."""
        return False

    def winners(self) -> list[int]:
        return leaders(self.scores())

    def banked(self) -> list[int]:
        """What each seat adds to its total, in a match of several deals."""
        return self.scores()

    def ends_match(self, totals: list[int], deals: int) -> bool:
        """Whether this deal, number `deals` and counted in `totals`, is the last."""
        return True

    def next_starter(self) -> int:
        """The seat that starts the next deal or the rematch."""
        return 1

    def next_deal(self) -> bytes:
        """The deal that follows this one in its match; none for a newly shuffled one."""
        return b""


def leaders(values: list[int]) -> list[int]:
    """The seats that share the highest value."""
    best = max(values)
    return [seat for seat, value in enumerate(values) if value == best]
