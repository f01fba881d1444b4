"""A run: where the climber stands, what they carry, and all that they may find or buy.

Its seed fixes every chance, so nothing that is on offer changes when it is looked at again.
"""

from __future__ import annotations

from micropython import const

from games.masters.pieces import SLOTS, SPELLS, raised
from games.masters.powers import FLARE, JINX, POWERS
from games.quest.cards import MOST_STARS, card_count, element, face, granted, tier
from games.stairs import route
from games.stairs.charms import CHARMS, COMMON, charm, chosen, effects
from games.stairs.route import FLOORS, LANES, NOWHERE, Route, numbers, shuffled
from games.stairs.saved import VERSION
from pocket.core.assets import entry
from pocket.core.codec import Reader, Writer
from pocket.core.rng import Random

TYPE_CHECKING = False
if TYPE_CHECKING:
    Thing = tuple[int, int]  # a kind, and which or how many

SEEDS = const(10_000)
CLIMBERS = const(6)
GRADES = const(5)
MOST_CARDS = const(8)
MOST_CHARMS = const(5)
MOST_SHELLS = const(999)
NO_CHARM = const(-1)
SOLD = const(255)  # in a shop's stock

# Kinds of thing. A run that is owed one gets a choice of three. Saves hold these numbers.
HONE = const(0)
DROP = const(1)
COPY = const(2)
CANDLE = const(3)
PARCEL = const(4)  # of finer cards
SHELLS = const(5)
POWER = const(6)
SPELL = const(7)
CARD = const(8)
CHARM = const(9)
RARE = const(10)  # is only ever owed, as is the next
RESTING = const(11)
# As scenes.txt names them.
KINDS = ("hone", "drop", "copy", "candle", "parcel", "shells", "power", "spell", "card", "charm",
         "rare")  # fmt: skip

WARES = (CHARM, CHARM, CHARM, PARCEL, HONE, POWER, DROP, CANDLE)
_PRICES = {PARCEL: 6, HONE: 5, POWER: 5, DROP: 3, CANDLE: 12}

# Each floor has a stream of the seed for each of these, and for each kind of thing.
RIVAL = const(12)
DEAL = const(13)  # and one more for each further try
_STREAMS = const(100)

_CHOICES = const(3)
MOST_BONUS = const(9)
_FOR_PASSING = const(2)  # shells
_FLOORS_A_STAR = const(20)  # of the cards that are found, after the first act
_TAUGHT = const(MOST_BONUS + 1)  # a saved card's bonus and power share a byte


class Climber:
    def __init__(self, number: int) -> None:
        fields = entry("stairs/lists", f"climber{number}")
        self.name, facts, deck, self.feat, self.about, self.locked, self.last_words = fields
        self.portrait, self.spells, self.shells = numbers(facts)
        self.deck = numbers(deck)


class Grade:
    def __init__(self, number: int) -> None:
        self.name, facts, self.about = entry("stairs/lists", f"grade{number}")
        self.candles, self.hints, self.prices, self.strength, self.levels = numbers(facts)


class Scene:
    """Someone on the stairs, and two answers: each has its words, its effects and their reply."""

    def __init__(self, number: int) -> None:
        portrait, self.speech, *answers = entry("stairs/scenes", number)
        self.portrait = int(portrait)
        self.answers = [answers[0], answers[3]]
        self.effects = [effects(answers[1]), effects(answers[4])]
        self.replies = [answers[2], answers[5]]


class Run:
    def __init__(self, seed: int, climber: int, grade: int) -> None:
        self.seed = seed
        self.climber = climber
        self.grade = grade
        self.terms = Grade(grade)
        self.floor = 0  # the last one stepped on, counting from 1
        self.lane = 0
        self.stop = NOWHERE  # the kind that is there, until it is done with
        self.tries = 0  # duels played there
        self.losses = 0
        self.candles = self.terms.candles
        self.shells = 0
        self.spells = 0
        self.deck: list[list[int]] = []  # each card's number, bonus and taught power
        self.charms: list[int] = []
        self.owed: list[int] = []  # kinds of thing, to be chosen before going on
        self.stock: list[int] = []  # in a shop, which of each of the WARES
        self._route: Route | None = None

    def stream(self, purpose: int) -> Random:
        return Random(self.seed, (self.floor * LANES + self.lane) * _STREAMS + purpose)

    def cleared(self) -> int:
        """The floors that lie behind."""
        return self.floor if self.stop in (NOWHERE, route.SUMMIT) else self.floor - 1

    def route(self, floor: int) -> Route:
        """That of the act which has this floor."""
        act = (floor - 1) // FLOORS
        if not self._route or self._route.number != act:
            self._route = Route(self.seed, act)
        return self._route

    def stop_at(self, floor: int, lane: int) -> tuple[int, int]:
        return self.route(floor).stops[(floor - 1) % FLOORS][lane]

    def who(self) -> int:
        return self.stop_at(self.floor, self.lane)[1]

    def step(self, lane: int) -> None:
        self.floor, self.lane, self.tries = self.floor + 1, lane, 0
        self.stop = self.stop_at(self.floor, lane)[0]
        if self.stop == route.REST:
            self.owed.append(RESTING)
            self.leave()
        elif self.stop == route.SHOP:
            charms = self._charms(CHARM)[:2] + self._charms(RARE)[:1]
            self.stock = charms + [0, 1, self._powers()[0], 0, 1]

    def leave(self) -> None:
        self.stop, self.stock = NOWHERE, []

    def faces(self) -> list[bytes]:
        return [granted(raised(face(card), bonus), power) for card, bonus, power in self.deck]

    def perk(self, verb: str) -> int:
        """What the charms add up to, of an effect that is always at work."""
        worn = [effect for number in self.charms for effect in charm(number).effects]
        return sum([effect.amount for effect in worn if effect.verb == verb])

    def most_candles(self) -> int:
        return max(1, self.terms.candles + self.perk("candles"))

    def offer(self) -> list[Thing]:
        """The choices for what is owed first. The last is to pass, for a few shells."""
        kind = self.owed[0]
        if kind == RESTING:
            things = [(CANDLE, 1), (HONE, 1 + self.perk("rested")), (DROP, 0)]
        elif kind in (CARD, PARCEL):
            things = [(CARD, card) for card in self._cards(kind)]
        elif kind in (CHARM, RARE):
            things = [(CHARM, number) for number in self._charms(kind)]
        elif kind == POWER:
            things = [(POWER, power) for power in self._powers()]
        elif kind == SPELL:
            spells = shuffled(list(range(SPELLS)), self.stream(SPELL))
            things = [(SPELL, spell) for spell in spells if not self.spells >> spell & 1]
        else:
            things = [(kind, 1)]
        things = [thing for thing in things if self.can_use(thing)]
        return things[:_CHOICES] + [(SHELLS, _FOR_PASSING)]

    def _cards(self, kind: int) -> list[int]:
        """After an ordinary duel, the first two are of the rival's element."""
        rng = self.stream(kind)
        theirs = (
            kind == CARD and self.floor and self.stop_at(self.floor, self.lane)[0] == route.DUEL
        )
        cards: list[int] = []
        while len(cards) < _CHOICES:
            count = 2 + max(0, self.floor - FLOORS + rng.below(_FLOORS_A_STAR)) // _FLOORS_A_STAR
            pool = tier(min(MOST_STARS, count + (kind == PARCEL)))
            if theirs and len(cards) < _CHOICES - 1:
                pool = bytes(card for card in pool if element(card) == self.who())
            if (card := pool[rng.below(len(pool))]) not in cards:
                cards.append(card)
        return cards

    def _charms(self, kind: int) -> list[int]:
        every = list(range(COMMON) if kind == CHARM else range(COMMON, CHARMS))
        return [each for each in shuffled(every, self.stream(kind)) if each not in self.charms]

    def _powers(self) -> list[int]:
        powers = [power for power in range(1, POWERS + 1) if power not in (FLARE, JINX)]
        return shuffled(powers, self.stream(POWER))

    def can_use(self, thing: Thing) -> bool:
        if thing[0] == CANDLE:
            return self.candles < self.most_candles()
        if thing[0] == CHARM:
            return thing[1] not in self.charms
        if thing[0] == COPY:
            return len(self.deck) < MOST_CARDS
        return thing[0] != DROP or len(self.deck) > SLOTS

    def places(self, thing: Thing) -> int:
        """How many cards, or for a charm how many charms, there are to choose from for a thing.

        It is 0 for one that needs no place, or finds one free.
        """
        kind, cards = thing[0], len(self.deck)
        if kind == CHARM:
            return MOST_CHARMS if len(self.charms) == MOST_CHARMS else 0
        needs_one = kind in (HONE, DROP, COPY, POWER) or kind == CARD and cards == MOST_CARDS
        return cards if needs_one else 0

    def weakest(self) -> int:
        return chosen(self.faces(), "weakest")[0]

    def choose(self, thing: Thing, place: int) -> None:
        """Take one of the `offer`."""
        self.owed.pop(0)
        self.take(thing, place)

    def take(self, thing: Thing, place: int) -> None:
        """With no room for a card, the one in `place` goes. A charm there is sold at half price."""
        kind, value = thing
        if kind == DROP or kind == CARD and self.places(thing):
            del self.deck[place]
        if kind == CARD:
            self.deck.append([value, self.perk("honed"), 0])
        elif kind == HONE:
            self.deck[place][1] = min(MOST_BONUS, self.deck[place][1] + value)
        elif kind == POWER:
            self.deck[place][2] = value
        elif kind == COPY:
            self.deck.append(self.deck[place][:])
        elif kind == CHARM:
            self._wear(value, place)
        elif kind == SPELL:
            self.spells |= 1 << value
        elif kind == CANDLE:
            self.candles = min(self.most_candles(), self.candles + value)
        elif kind == SHELLS:
            self.shells = min(MOST_SHELLS, self.shells + value)
        elif kind == PARCEL:
            self.owed.append(PARCEL)

    def _wear(self, number: int, place: int) -> None:
        most = self.most_candles()
        if len(self.charms) == MOST_CHARMS:
            self.take((SHELLS, charm(self.charms.pop(place)).price // 2), 0)
        self.charms.append(number)
        self.take((CANDLE, max(0, self.most_candles() - most)), 0)  # a new one comes lit

    def ware(self, place: int) -> Thing:
        return WARES[place], self.stock[place]

    def price(self, thing: Thing) -> int:
        kind, value = thing
        usual = charm(value).price if kind == CHARM else _PRICES[kind]
        return max(1, usual * (self.terms.prices + self.perk("prices")) // 100)

    def can_buy(self, place: int) -> bool:
        thing = self.ware(place)
        return thing[1] != SOLD and self.can_use(thing) and self.price(thing) <= self.shells

    def buy(self, ware: int, place: int) -> None:
        thing = self.ware(ware)
        self.shells -= self.price(thing)
        self.stock[ware] = SOLD
        self.take(thing, place)

    def can_answer(self, scene: Scene, answer: int) -> bool:
        """Nobody takes the last candle, or is paid for what would be of no use."""
        spare = {"shells": self.shells, "candle": self.candles - 1}
        return all(
            -effect.amount <= spare[effect.verb]
            if effect.amount < 0
            else answer > 0 or self.can_use((KINDS.index(effect.verb), NO_CHARM))
            for effect in scene.effects[answer]
        )

    def answer(self, scene: Scene, answer: int) -> None:
        for effect in scene.effects[answer]:
            kind = KINDS.index(effect.verb)
            if kind in (SHELLS, CANDLE):
                self.take((kind, effect.amount), 0)
            else:
                self.owed += [kind] * effect.amount
        self.leave()

    def pack(self) -> bytes:
        out = Writer()
        out.numbers(VERSION, self.seed, self.climber, self.grade, self.floor, self.lane, self.stop)
        out.numbers(self.tries, self.losses, self.candles, self.shells, self.spells)
        deck = [
            part for card, bonus, power in self.deck for part in (card, bonus + power * _TAUGHT)
        ]
        for items in (deck, self.charms, self.owed, self.stock):
            out.blob(bytes(items))
        return bytes(out.data)


def begin(seed: int, climber: int, grade: int, keepsake: int = NO_CHARM) -> Run:
    """Without a keepsake, the first charm is a choice of three."""
    run, start = Run(seed, climber, grade), Climber(climber)
    run.deck = [[card, 0, 0] for card in start.deck]
    run.spells, run.shells = start.spells, start.shells
    if keepsake == NO_CHARM:
        run.owed.append(CHARM)
    else:
        run.take((CHARM, keepsake), 0)
    return run


def unpack(data: bytes) -> Run:
    """Raises ValueError unless the bytes are a run that can be played on."""
    fields = Reader(data)
    try:
        head, rest = fields.numbers(4), fields.numbers(8)
        deck, charms, owed, stock = [list(fields.blob()) for _ in range(4)]
    except IndexError:
        raise ValueError("not a run") from None
    version, seed, climber, grade = head
    if min(head + rest) < 0 or version != VERSION or climber >= CLIMBERS or grade >= GRADES:
        raise ValueError("not a run")
    run = Run(seed, climber, grade)
    run.floor, run.lane, run.stop, run.tries, run.losses, run.candles, run.shells, run.spells = rest
    for at in range(1, len(deck), 2):
        run.deck.append([deck[at - 1], deck[at] % _TAUGHT, deck[at] // _TAUGHT])
    run.charms, run.owed, run.stock = charms, owed, stock
    if not _is_possible(run):
        raise ValueError("impossible run")
    return run


def _is_possible(run: Run) -> bool:
    most = {CHARM: CHARMS - 1, POWER: POWERS}
    return (
        run.lane < LANES
        and (
            run.stop in (NOWHERE, route.SUMMIT, route.DUEL)
            or run.floor > 0 and run.stop == run.stop_at(run.floor, run.lane)[0]
        )
        and (run.floor > 0 or run.stop == NOWHERE)
        and run.spells < 1 << SPELLS
        and SLOTS <= len(run.deck) <= MOST_CARDS
        and all(card < card_count() and power <= POWERS for card, _, power in run.deck)
        and len(run.charms) <= MOST_CHARMS
        and all(number < CHARMS for number in run.charms)
        and all(kind <= RESTING for kind in run.owed)
        and len(run.stock) == (len(WARES) if run.stop == route.SHOP else 0)
        and all(each == SOLD or each <= most.get(kind, 1) for kind, each in zip(WARES, run.stock))
    )  # fmt: skip
