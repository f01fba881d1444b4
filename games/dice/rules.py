"""The rules of Dice.

A deal is three bytes a seat (its primary or HIDDEN, then its VP, high byte first). With `hp`,
three more a seat follow: its hit points or 0 for the target, its edge and its armour. Then come
either SEEDED and a seed of three bytes, or LISTED and the face numbers to be rolled.
A move is a primary, a seat, or a pool and a bet (see `move_for`), as the phase asks.
"""

from __future__ import annotations

from micropython import const

from games.dice.pools import BOOST, FACES, SHIELD, STAKES, bonus, move_of, pool_of, pools
from pocket.core.rng import Random
from pocket.core.rules import HIDDEN, NOBODY, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.dice.pools import Pick
    from pocket.core.rules import Event, Options

SECOND_DIE = const(25)  # the VP that earn it; each further die takes twice as many
MOST_DICE = const(5)  # with bets, blends or hp, and at any target that the set-up offers
_REMEMBERED = const(8)  # picks of each seat

SEEDED = const(0)
LISTED = const(1)

# Phases. The move made in each is also an event: phase, seat, and the element or the target.
PRIMARY = const(0)
AIM = const(1)
POOL = const(2)  # its event does not say which dice

# Events, numbered on from the phases
ROLLED = const(3)  # seat, then for each die: element, number, second number or 0
SCORED = const(4)  # winner or NOBODY, the attacker's total, the defender's, the VP gained
EARNED = const(5)  # seat, the dice that it has now
OUT = const(6)  # seat


def dice_for(points: int) -> int:
    """One die, and one more from 25, 50, 100, 200... VP."""
    count = 1
    while points >= SECOND_DIE << count - 1:
        count += 1
    return count


def rolls(event: Event) -> tuple[list[int], list[int]]:
    """From a ROLLED event, each die's first number, and each one's second or 0."""
    return list(event)[3::3], list(event)[4::3]


class Game(Rules):
    key = "dice"
    # A target of 0 is 300 divided by the players, or 400 with hp.
    # With order 1, the loser attacks next.
    defaults = {
        "players": 2, "level": 0, "target": 0, "choose": 0, "order": 0, "knockout": 1,
        "bets": 0, "blends": 0, "hp": 0,
    }  # fmt: skip

    def __init__(self, options: Options, deal: bytes) -> None:
        super().__init__(options, deal)
        self.target = options["target"] or (400 if options["hp"] else 300) // self.players
        self.bets = len(STAKES) if options["bets"] else 1  # how many there are to choose from
        self.step = -1  # how far the roles have rotated
        self.attacker = self.defender = NOBODY
        self.phase = PRIMARY
        size = 3 * self.players
        self.primaries = bytearray(deal[place] for place in range(0, size, 3))
        self.points = [deal[place] << 8 | deal[place + 1] for place in range(1, size, 3)]
        gear = deal[size : 2 * size] if options["hp"] else bytes(size)
        size *= 1 + options["hp"]
        self.full = [gear[3 * seat] or self.target for seat in range(self.players)]
        self.hp = list(self.full)  # they fall only with the option
        self.edge = list(gear)[1::3]  # added to each blow that a seat lands
        self.armour = list(gear)[2::3]  # taken off each that it suffers
        self.wins = [0] * self.players  # of contests
        self.picks: list[tuple[Pick, ...]] = [()] * self.players  # shown so far, the latest last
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
        seats += bytes(len(seats) * options["hp"])
        return seats + bytes((SEEDED, rng.below(256), rng.below(256), rng.below(256)))

    def dice(self, seat: int) -> int:
        options = self.options
        count = dice_for(max(self.points) if options["level"] else self.points[seat])
        capped = options["bets"] or options["blends"] or options["hp"]
        return min(count, MOST_DICE) if capped else count

    def move_for(self, pool: bytes | bytearray, bet: int) -> int:
        """Every pool without a bet comes first, then each with a low one, then with a high one."""
        return move_of(pool) + bet * (pools(len(pool)) + 2 * self.options["hp"])

    def pick(self, seat: int, move: int) -> Pick:
        """The reverse of `move_for`."""
        count = self.dice(seat)
        bet, place = divmod(move, pools(count) + 2 * self.options["hp"])
        return pool_of(place, count), bet

    def rival(self) -> int:
        """Who faces the seat to move in this contest."""
        return self.attacker + self.defender - self.turn

    def standing(self) -> list[int]:
        """The seats still in. Nobody comes back, for the leader never loses a die."""
        if self.options["hp"]:
            return [seat for seat, left in enumerate(self.hp) if left]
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
        hp = self.options["hp"]
        if self.phase == PRIMARY:
            return bytes(range(4 + hp))
        spells = pools(self.dice(self.turn))
        size = spells + 2 * hp
        moves = range(size * self.bets)
        if self.primaries[self.turn] == SHIELD:
            return bytes([move for move in moves if move % size >= spells])
        return bytes(moves)

    def is_private(self) -> bool:
        """The defender picks when the attacker no longer can, so anyone may watch."""
        return self.phase == POOL and self.turn == self.attacker

    def _advance(self, loser: int) -> None:
        """Set up the next contest, or end the game."""
        standing, players = self.standing(), self.players
        self.phase = POOL
        if len(standing) == 1 or (max(self.points) >= self.target and not self.options["hp"]):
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

    def _face(self, count: int) -> int:
        face = self.rng.below(count) if self.rng else self.rolls[self.used]
        self.used += 1
        return face

    def _roll(self, element: int) -> int:
        if element < SHIELD:
            return FACES[6 * element + self._face(6)]
        sides = 8 if element == SHIELD else 10
        return self._face(sides) + self._face(sides) + 2

    def _contest(self, move: int) -> list[Event]:
        seats = (self.attacker, self.defender)
        picks = (self.pick(seats[0], self.laid), self.pick(seats[1], move))
        events: list[Event] = []
        totals = []
        for side, seat in enumerate(seats):
            pool, bet = picks[side]
            total = BOOST * bet * len(pool)
            total += bonus(pool, picks[1 - side][0], self.options["blends"])
            event = [ROLLED, seat]
            for element in pool:
                first = self._roll(element)
                second = self._roll(element) if min(element, SHIELD) == self.primaries[seat] else 0
                total += max(first, second)
                event += (element, first, second)
            events.append(tuple(event))
            totals.append(total)
            self.picks[seat] = self.picks[seat][1 - _REMEMBERED :] + (picks[side],)
        lead = totals[0] - totals[1]
        winner, loser = seats[lead < 0], seats[lead >= 0]  # after a tie, the defender is next
        pool, bet = picks[lead >= 0]
        gain = abs(lead) + STAKES[bet] * len(pool) + self.edge[winner] - self.armour[loser]
        gain = lead and max(1, gain)
        events.append((SCORED, winner if lead else NOBODY, totals[0], totals[1], gain))
        count, before = self.dice(winner), self.standing()
        self.points[winner] += gain
        self.hp[loser] = max(0, self.hp[loser] - gain * self.options["hp"])
        self.wins[winner] += lead != 0
        if self.dice(winner) > count:
            events.append((EARNED, winner, self.dice(winner)))
        after = self.standing()
        events += [(OUT, seat) for seat in before if seat not in after]
        self.laid = HIDDEN
        self.last = events
        self._advance(loser)
        return events

    def seen(self, seat: int) -> Game:
        size = 3 * self.players * (1 + self.options["hp"])
        game = Game(self.options, bytes(size) + bytes((LISTED,)))
        game.viewer = seat
        game.turn, game.phase, game.step = self.turn, self.phase, self.step
        game.attacker, game.defender = self.attacker, self.defender
        game.primaries = bytearray(self.primaries)
        game.points, game.wins, game.hp = list(self.points), list(self.wins), list(self.hp)
        game.full, game.edge, game.armour = self.full, self.edge, self.armour
        game.opening, game.last, game.picks = self.opening, self.last, list(self.picks)
        if seat == self.attacker:
            game.laid = self.laid
        return game

    def scores(self) -> list[int]:
        return list(self.points)

    def winners(self) -> list[int]:
        return self.standing() if self.options["hp"] else super().winners()
