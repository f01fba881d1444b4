"""The rules of Dice.

A deal is three bytes a seat (its primary or HIDDEN, then its VP, high byte first). With `hp`,
three more a seat follow: its hit points or 0 for the target, its edge and its armour. Then come
either SEEDED and a seed of three bytes, or LISTED and the face numbers to be rolled.
A move is a primary, a seat, or a pool and a bet (see `move_for`), as the phase asks.
"""

from __future__ import annotations

from micropython import const

from games.dice import pools
from games.dice.pools import AXE, BOOST, ELEMENTS, FACES, FIGHTER, SHIELD, STAKES, bonus
from pocket.core.rng import Random
from pocket.core.rules import HIDDEN, NOBODY, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.dice.pools import Pick
    from pocket.core.rules import Event, Options

_SECOND_DIE = const(25)  # the VP that earn it; each further die takes twice as many
MOST_DICE = const(5)  # with bets, blends or hp, and at any target that the set-up offers
_REMEMBERED = const(8)  # picks of each seat

FOE = const(1)  # its seat, in the Tower

SEEDED = const(0)
LISTED = const(1)

# Phases. Each event is one of these, or of those below, and a seat.
PRIMARY = const(0)  # the seat has chosen its primary
AIM = const(1)  # whom to attack
POOL = const(2)  # its dice, which are secret until both have picked

SCORED = const(3)  # the seat has won a contest, whose throws are in `last`; NOBODY in a tie
EARNED = const(4)  # a die
OUT = const(5)


def dice_for(points: int) -> int:
    """One die, and one more from 25, 50, 100, 200... VP."""
    count = 1
    while points >= _SECOND_DIE << count - 1:
        count += 1
    return count


def points_for(count: int) -> int:
    """The VP that earn a seat this many dice."""
    return _SECOND_DIE << count - 2 if count > 1 else 0


def _seats_size(options: Options) -> int:
    """Of the part of a deal that comes before its rolls."""
    return (6 if options["hp"] else 3) * options["players"]


def seeded(seats: bytes, rng: Random) -> bytes:
    """A deal for these seats, whose rolls follow from a new seed."""
    return seats + bytes((SEEDED, rng.below(256), rng.below(256), rng.below(256)))


class Luck:
    """Every roll of a deal: from a seed, or from a list of faces."""

    def __init__(self, source: bytes) -> None:
        self.faces = source[1:]
        self.rng = Random(int.from_bytes(self.faces, "big")) if source[0] == SEEDED else None
        self.used = 0

    def _face(self, count: int) -> int:
        face = self.rng.below(count) if self.rng else self.faces[self.used]
        self.used += 1
        return face

    def roll(self, kind: int) -> int:
        if kind < ELEMENTS:
            return FACES[kind][self._face(6)]
        sides = 10 if kind == AXE else 8
        return self._face(sides) + self._face(sides) + 2


class Throw:
    """One seat's part in a contest. Resuming a match makes hundreds, so it holds little."""

    gain = 0  # the VP that it won

    def __init__(self, seat: int, pick: Pick, rolls: list[tuple[int, int]], bonus: int) -> None:
        self.seat = seat
        self.pool, self.bet = pick
        self.rolls = rolls  # of each die: its first number, and its second or 0
        self.bonus = bonus  # from a blend or a weapon
        self.total = sum(map(max, rolls)) + bonus + self.boost

    @property
    def boost(self) -> int:
        return BOOST * self.bet * len(self.pool)

    @property
    def stake(self) -> int:
        return STAKES[self.bet] * len(self.pool)

    @property
    def rolled(self) -> int:
        return self.total - self.bonus - self.boost


class Game(Rules):
    key = "dice"
    stable_deals = True
    defaults = {
        "players": 2,
        "level": 0,  # whether all roll as many dice as the leader
        "target": 0,  # 0 shares 300 VP out among the players, or 400 hit points
        "choose": 0,  # whether primaries are chosen, not rolled
        "order": 0,  # 1 if the loser attacks next
        "knockout": 1,
        "bets": 0,
        "blends": 0,
        "hp": 0,
    }

    def __init__(self, options: Options, deal: bytes) -> None:
        super().__init__(options, deal)
        self.target = options["target"] or (400 if options["hp"] else 300) // self.players
        self.bets = len(STAKES) if options["bets"] else 1  # how many there are to choose from
        self.weapons = 2 if options["hp"] else 0
        self.plain = not (options["bets"] or options["blends"] or options["hp"])  # as published
        self.step = -1  # how far the roles have rotated
        self.attacker = self.defender = NOBODY
        self.phase = PRIMARY
        size, source = 3 * self.players, _seats_size(options)
        self.primaries = bytearray(deal[place] for place in range(0, size, 3))
        self.points = [deal[place] << 8 | deal[place + 1] for place in range(1, size, 3)]
        gear = list(deal[size:source] or bytes(size))
        self.full = [hp or self.target for hp in gear[::3]]
        self.hp = list(self.full)  # they fall only with the option
        self.edge = gear[1::3]  # added to each blow that a seat lands
        self.armour = gear[2::3]  # taken off each that it suffers
        self._recount()
        self.wins = [0] * self.players  # of contests
        self.picks: list[tuple[Pick, ...]] = [()] * self.players  # shown so far, the latest last
        self.luck = Luck(deal[source:])
        self.opening: list[list[int]] = []  # the four numbers that each seat rolled for its primary
        self.last: tuple[Throw, ...] = ()  # the last contest: the attack, then the defence
        self.laid = HIDDEN  # the attacker's move, while the defender chooses
        if self.primaries[0] == HIDDEN:
            if options["choose"]:
                return
            for seat in range(self.players):
                numbers = [self.luck.roll(element) for element in range(ELEMENTS)]
                self.primaries[seat] = numbers.index(max(numbers))
                self.opening.append(numbers)
        self._advance(0)

    @staticmethod
    def make_deal(options: Options, rng: Random) -> bytes:
        seats = bytes((HIDDEN, 0, 0)) * options["players"]
        return seeded(seats + bytes(_seats_size(options) - len(seats)), rng)

    def _recount(self) -> None:
        """Each seat's dice, and who is still in: nobody comes back, as VP never fall."""
        options, points = self.options, self.points
        most = dice_for(max(points))
        dice = [most if options["level"] else dice_for(each) for each in points]
        self.dice = dice if self.plain else [min(count, MOST_DICE) for count in dice]
        if options["hp"]:
            self.standing = [seat for seat, left in enumerate(self.hp) if left]
        else:
            least = most - 1 if options["knockout"] else 0
            self.standing = [seat for seat, count in enumerate(dice) if count >= least]

    def kinds(self, seat: int) -> range:
        """Those of the dice that a seat may pick."""
        return range(SHIELD if self.primaries[seat] == FIGHTER else 0, ELEMENTS + self.weapons)

    def move_for(self, pool: bytes | bytearray, bet: int) -> int:
        """Every pool without a bet comes first, then each with a low one, then with a high one."""
        return pools.move_of(pool) + bet * (pools.how_many(len(pool)) + self.weapons)

    def pick(self, seat: int, move: int) -> Pick:
        """The reverse of `move_for`."""
        count = self.dice[seat]
        bet, place = divmod(move, pools.how_many(count) + self.weapons)
        return pools.pool_of(place, count), bet

    def rival(self, seat: int) -> int:
        """Who faces a seat in this contest."""
        return self.defender if seat == self.attacker else self.attacker

    def outcome(self) -> tuple[Throw, Throw]:
        """The last contest's winning throw, and the other. After a tie the attack comes first."""
        attack, defence = self.last
        return (defence, attack) if defence.total > attack.total else (attack, defence)

    def legal(self) -> bytes:
        if self.turn == NOBODY:
            return b""
        if self.phase == AIM:  # `defender` holds the previous attacker until the choice is made
            others = [seat for seat in self.standing if seat != self.attacker]
            return bytes([seat for seat in others if seat != self.defender] or others)
        if self.phase == PRIMARY:
            return bytes(range(FIGHTER + 1 if self.weapons else ELEMENTS))
        spells = pools.how_many(self.dice[self.turn])
        size = spells + self.weapons
        moves = range(size * self.bets)
        if self.primaries[self.turn] == FIGHTER:
            return bytes([move for move in moves if move % size >= spells])
        return bytes(moves)

    def is_private(self) -> bool:
        """The defender picks when the attacker no longer can, so anyone may watch."""
        return self.phase == POOL and self.turn == self.attacker

    def _advance(self, loser: int) -> None:
        """Set up the next contest, or end the game."""
        standing, players = self.standing, self.players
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
            return [(phase, seat)] + self._contest(move)
        return [(phase, seat)]

    def _throw(self, seat: int, pick: Pick, against: Pick) -> Throw:
        (pool, _), (other, _), rolls = pick, against, []
        for kind in pool:
            first, twice = self.luck.roll(kind), pools.rolls_twice(kind, self.primaries[seat])
            rolls.append((first, self.luck.roll(kind) if twice else 0))
        self.picks[seat] = self.picks[seat][1 - _REMEMBERED :] + (pick,)
        return Throw(seat, pick, rolls, bonus(pool, other, self.options["blends"]))

    def _contest(self, move: int) -> list[Event]:
        attack, defence = self.pick(self.attacker, self.laid), self.pick(self.defender, move)
        self.last = (
            self._throw(self.attacker, attack, defence),
            self._throw(self.defender, defence, attack),
        )
        self.laid = HIDDEN
        won, lost = self.outcome()
        events = self._score(won, lost)
        self._advance(lost.seat)
        return events

    def _score(self, won: Throw, lost: Throw) -> list[Event]:
        if won.total == lost.total:
            return [(SCORED, NOBODY)]
        winner, loser = won.seat, lost.seat
        gear = self.edge[winner] - self.armour[loser]
        won.gain = max(1, won.total - lost.total + lost.stake + gear)
        goal = points_for(dice_for(self.points[winner]) + 1)
        self.points[winner] += won.gain
        self.wins[winner] += 1
        if self.options["hp"]:
            self.hp[loser] = max(0, self.hp[loser] - won.gain)
        events: list[Event] = [(SCORED, winner)]
        if self.points[winner] < goal and self.hp[loser]:
            return events
        count, before = self.dice[winner], self.standing
        self._recount()
        if self.dice[winner] > count:
            events.append((EARNED, winner))
        return events + [(OUT, seat) for seat in before if seat not in self.standing]

    def seen(self, seat: int) -> Game:
        game = Game(self.options, bytes(_seats_size(self.options)) + bytes((LISTED,)))
        game.viewer = seat
        game.turn, game.phase, game.step = self.turn, self.phase, self.step
        game.attacker, game.defender = self.attacker, self.defender
        game.primaries = bytearray(self.primaries)
        game.points, game.wins, game.hp = list(self.points), list(self.wins), list(self.hp)
        game.full, game.edge, game.armour = self.full, self.edge, self.armour
        game.dice, game.standing = self.dice, self.standing
        game.opening, game.last, game.picks = self.opening, self.last, list(self.picks)
        if seat == self.attacker:
            game.laid = self.laid
        return game

    def scores(self) -> list[int]:
        return list(self.points)

    def winners(self) -> list[int]:
        return self.standing if self.options["hp"] else super().winners()
