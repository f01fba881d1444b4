"""The rules of Dice. Elements are 0 Water, 1 Air, 2 Fire and 3 Earth.

A deal is three bytes a seat (its primary or HIDDEN, then its VP, high byte first), then either
SEEDED and a seed of three bytes, or LISTED and the face numbers to be rolled.
A move is an element, a seat or a pool (see pools.py), as the phase asks.
"""

from __future__ import annotations

from micropython import const

from games.dice.pools import FACES, pool_of
from games.dice.turns import AIM, POOL, PRIMARY, Turns
from pocket.contract import HIDDEN, NOBODY
from pocket.rng import Random

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.contract import Event, Options

# A target of 0 is 300 divided by the players. With order 1, the loser attacks next.
DEFAULTS = {"players": 2, "level": 0, "target": 0, "choose": 0, "order": 0, "knockout": 1}

SEEDED = const(0)
LISTED = const(1)

# Events, numbered on from the phases
ROLLED = const(3)  # seat, then for each die: element, number, second number or 0
SCORED = const(4)  # winner or NOBODY, the attacker's total, the defender's
EARNED = const(5)  # seat, the dice that it has now
OUT = const(6)  # seat


def make_deal(options: Options, rng: Random) -> bytes:
    seats = bytes((HIDDEN, 0, 0)) * options["players"]
    return seats + bytes((SEEDED, rng.below(256), rng.below(256), rng.below(256)))


class Game(Turns):
    def __init__(self, options: Options, deal: bytes) -> None:
        super().__init__(options, deal)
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
        self.advance(0)

    def apply(self, move: int) -> list[Event]:
        seat, phase = self.turn, self.phase
        if phase == PRIMARY:
            self.primaries[seat] = move
            self.turn += 1
            if self.turn == self.players:
                self.advance(0)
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
        self.advance(loser)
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
