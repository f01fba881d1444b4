"""The rules of Dice. Elements are 0 Water, 1 Air, 2 Fire and 3 Earth.

A deal is three bytes a seat (its primary or HIDDEN, then its VP, high byte first), then either
SEEDED and a seed of three bytes, or LISTED and the face numbers to be rolled.
A move is an element, a seat or a pool (see `move_of`), as the phase asks.
"""

from __future__ import annotations

from micropython import const

from pocket.core.rng import Random
from pocket.core.rules import HIDDEN, NOBODY, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.core.rules import Event, Options

# Six for each element, lowest first.
FACES = bytes(
    (1, 2, 16, 17, 18, 19, 3, 4, 5, 20, 21, 22, 6, 7, 8, 9, 23, 24, 10, 11, 12, 13, 14, 15)
)
SECOND_DIE = const(25)  # the VP that earn it; each further die takes twice as many

SEEDED = const(0)
LISTED = const(1)

# Phases. The move made in each is also an event: phase, seat, and the element or the target.
PRIMARY = const(0)
AIM = const(1)
POOL = const(2)  # its event does not say which dice

# Events, numbered on from the phases
ROLLED = const(3)  # seat, then for each die: element, number, second number or 0
SCORED = const(4)  # winner or NOBODY, the attacker's total, the defender's
EARNED = const(5)  # seat, the dice that it has now
OUT = const(6)  # seat


def dice_for(points: int) -> int:
    """One die, and one more from 25, 50, 100, 200... VP."""
    count = 1
    while points >= SECOND_DIE << count - 1:
        count += 1
    return count


def pools(count: int) -> int:
    """How many different pools some dice can make. Nine make 220, the most that a move holds."""
    return (count + 1) * (count + 2) * (count + 3) // 6


def move_of(pool: bytes | bytearray) -> int:
    """A pool's place when all are sorted by dice other than Water, then Fire and Earth, Earth."""
    air, fire, earth = (sum(element > lower for element in pool) for lower in range(3))
    return pools(air - 1) + fire * (fire + 1) // 2 + earth


def pool_of(move: int, count: int) -> bytes:
    """The elements of a move's dice, in order. Water makes up the count."""
    air = fire = 0  # each with the dice of all later elements
    while pools(air) <= move:
        air += 1
    move -= pools(air - 1)
    while move > fire:
        fire += 1
        move -= fire
    return bytes(count - air) + b"\1" * (air - fire) + b"\2" * (fire - move) + b"\3" * move


class Game(Rules):
    key = "dice"
    # A target of 0 is 300 divided by the players. With order 1, the loser attacks next.
    defaults = {"players": 2, "level": 0, "target": 0, "choose": 0, "order": 0, "knockout": 1}

    def __init__(self, options: Options, deal: bytes) -> None:
        super().__init__(options, deal)
        self.target = options["target"] or 300 // self.players
        self.step = -1  # how far the roles have rotated
        self.attacker = self.defender = NOBODY
        self.phase = PRIMARY
        size = 3 * self.players
        self.primaries = bytearray(deal[place] for place in range(0, size, 3))
        self.points = [deal[place] << 8 | deal[place + 1] for place in range(1, size, 3)]
        self.wins = [0] * self.players  # of contests
        self.rolls = deal[size + 1 :]
        self.rng = Random(int.from_bytes(self.rolls, "big")) if deal[size] == SEEDED else None
        self.used = 0  # rolls made so far
        self.opening = b""  # the four numbers that each seat rolled for its primary
        self.last: list[Event] = []  # what happened in the last contest
        self.laid = HIDDEN  # the attacker's move, while the defender chooses
        if self.primaries[0] == HIDDEN:
            if options["choose"]:
                return
            for seat in range(self.players):
                numbers = [self._roll(element) for element in range(4)]
                self.primaries[seat] = numbers.index(max(numbers))
                self.opening += bytes(numbers)
        self._advance(0)

    @staticmethod
    def make_deal(options: Options, rng: Random) -> bytes:
        seats = bytes((HIDDEN, 0, 0)) * options["players"]
        return seats + bytes((SEEDED, rng.below(256), rng.below(256), rng.below(256)))

    def dice(self, seat: int) -> int:
        return dice_for(max(self.points) if self.options["level"] else self.points[seat])

    def rival(self) -> int:
        """Who faces the seat to move in this contest."""
        return self.attacker + self.defender - self.turn

    def standing(self) -> list[int]:
        """The seats still in. Nobody comes back, for the leader never loses a die."""
        least = 0
        if self.options["knockout"] and not self.options["level"]:
            count = dice_for(max(self.points))
            least = SECOND_DIE << count - 3 if count > 2 else 0
        return [seat for seat, points in enumerate(self.points) if points >= least]

    def legal(self) -> bytes:
        if self.turn == NOBODY:
            return b""
        if self.phase == AIM:  # `defender` holds the previous attacker until the choice is made
            others = [seat for seat in self.standing() if seat != self.attacker]
            return bytes([seat for seat in others if seat != self.defender] or others)
        return bytes(range(pools(self.dice(self.turn)) if self.phase == POOL else 4))

    def _advance(self, loser: int) -> None:
        """Set up the next contest, or end the game."""
        standing, players = self.standing(), self.players
        self.phase = POOL
        if len(standing) == 1 or max(self.points) >= self.target:
            self.turn = NOBODY
        elif self.options["order"] and players > 2:
            while loser not in standing:
                loser = (loser + 1) % players
            self.defender = self.attacker
            self.turn = self.attacker = loser
            self.phase = AIM
            if len(self.legal()) == 1:
                self.defender = self.legal()[0]
                self.phase = POOL
        else:
            while True:
                self.step += 1
                self.turn = self.attacker = self.step % players
                self.defender = (self.turn + 1 + self.step // players % (players - 1)) % players
                if self.attacker in standing and self.defender in standing:
                    return

    def apply(self, move: int) -> list[Event]:
        seat, phase = self.turn, self.phase
        if phase == PRIMARY:
            self.primaries[seat] = move
            self.turn += 1
            if self.turn == self.players:
                self._advance(0)
        elif phase == AIM:
            self.defender = move
            self.phase = POOL
        elif seat == self.attacker:
            self.laid = move
            self.turn = self.defender
        else:
            return [(POOL, seat)] + self._contest(move)
        return [(POOL, seat) if phase == POOL else (phase, seat, move)]

    def _roll(self, element: int) -> int:
        face = self.rng.below(6) if self.rng else self.rolls[self.used]
        self.used += 1
        return FACES[6 * element + face]

    def _contest(self, move: int) -> list[Event]:
        seats = (self.attacker, self.defender)
        events: list[Event] = []
        totals = [0, 0]
        for side, seat in enumerate(seats):
            event = [ROLLED, seat]
            for element in pool_of(move if side else self.laid, self.dice(seat)):
                first = self._roll(element)
                second = self._roll(element) if element == self.primaries[seat] else 0
                totals[side] += max(first, second)
                event += (element, first, second)
            events.append(tuple(event))
        lead = totals[0] - totals[1]
        winner, loser = seats[lead < 0], seats[lead >= 0]  # after a tie, the defender is next
        events.append((SCORED, winner if lead else NOBODY, totals[0], totals[1]))
        count, before = self.dice(winner), self.standing()
        self.points[winner] += abs(lead)
        self.wins[winner] += lead != 0
        if self.dice(winner) > count:
            events.append((EARNED, winner, self.dice(winner)))
            events += [(OUT, seat) for seat in before if seat not in self.standing()]
        self.laid = HIDDEN
        self.last = events
        self._advance(loser)
        return events

    def seen(self, seat: int) -> Game:
        game = Game(self.options, bytes(3 * self.players) + bytes((LISTED,)))
        game.viewer = seat
        game.turn, game.phase, game.step = self.turn, self.phase, self.step
        game.attacker, game.defender = self.attacker, self.defender
        game.primaries = bytearray(self.primaries)
        game.points, game.wins = list(self.points), list(self.wins)
        game.opening, game.last = self.opening, self.last
        if seat == self.attacker:
            game.laid = self.laid
        return game

    def scores(self) -> list[int]:
        return list(self.points)
