"""Two climbers who duel alike, at adept strength: one builds, and one chooses at random."""

import copy
from collections import Counter
from dataclasses import dataclass, field
from statistics import fmean
from typing import cast

from games.masters.opponent import think
from games.masters.pieces import CARD_SIZE, SLOTS, members
from games.masters.powers import UNDERTOW
from games.masters.rules import Game
from games.stairs import duel, route
from games.stairs.charms import ELEMENT_NAMES, Hand, charm, total
from games.stairs.outcome import Outcome, judge
from games.stairs.run import CHARM, KINDS, WARES, Run, Scene, begin
from pocket.core.match import Match, unpack
from pocket.core.rng import Random
from pocket.core.rules import ADEPT, NOBODY, STEADY
from pocket.play.casting import introduce
from pocket.saves.record import Record
from sim.catalog import finished

Thing = tuple[int, int]

# Worth is counted in points on the sides of a hand. These were fitted to the scores of random
# duels between adepts.
_POWERS = (0, 2.4, 1.5, 4.7, 1.3, 10, 6.6, 4.6, 1, 5.8, 3.3, 0.9, 3, 1.1, 3.4, 3.8, 2.5, 11, -10)
_SPELLS = (20, 22, 21, 8, 23, 10, 12, 28)
_RULES = (-1.8, 1.4, -5.2, 1.4)  # to switch over Same, Wall, Sum and Combo
_BANNER = 3.6  # a cell
_POINT = 15

# These are guesses.
_SHELL = 0.5
_CANDLES = (-1000, 0, 22, 36, 45, 50)
_PROMISES = {"hone": 3, "drop": 2, "copy": 2, "parcel": 4, "power": 3, "spell": 14, "card": 2}
_PROMISES |= {"charm": 9, "rare": 15}
_A_THEME = 0.6  # for each floor on which more of a charm's element may be found
_DUELS_A_FLOOR = 0.6
_PER_DUEL = {"same": 0.25, "sum": 0.3, "chain": 0.5, "flip": 3.5, "win": 0.85, "loss": 0.15}


def play(dealt: Match) -> Match:
    """The rival thinks just as on the handheld."""
    match = unpack(Game, dealt.pack())
    introduce(match, Record())  # type: ignore[arg-type]
    while (turn := match.game.turn) != NOBODY:
        player = match.by_seat(match.players)[turn]
        rng, style = Random(match.seed, 2 * len(match.moves)), player.style
        level, style = (player.level, style) if player.level else (ADEPT, STEADY)
        seen = cast(Game, match.game.seen(turn))
        match.play(finished(think(seen, level, rng, style, **player.quirks)))
    return match


@dataclass
class Climb:
    run: Run
    duels: list[tuple[int, int, bool]] = field(default_factory=list)  # floor, stop, not lost
    offered: Counter[int] = field(default_factory=Counter)  # charms that were free to take
    taken: Counter[int] = field(default_factory=Counter)
    last_hand: list[bytes] = field(default_factory=list)

    @property
    def won(self) -> bool:
        return bool(self.run.cleared() >= route.TOP)


class Chance:
    """Takes any of what is on offer, and buys while it can, with even odds of stopping."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.rng = Random(run.seed, -1000)

    def _any(self, count: int) -> int:
        return int(self.rng.below(count)) if count else 0

    def ahead(self) -> list[int]:
        run = self.run
        return run.route(run.floor + 1).onward(run.floor % route.FLOORS, run.lane)

    def lane(self) -> int:
        lanes = self.ahead()
        return int(lanes[self._any(len(lanes))])

    def find(self, things: list[Thing]) -> tuple[Thing, int]:
        thing = things[self._any(len(things))]
        return thing, self._any(self.run.places(thing))

    def ware(self, wares: list[int]) -> tuple[int, int] | None:
        """One of those that can be bought, and its place. None to go on."""
        if (choice := self._any(len(wares) + 1)) == len(wares):
            return None
        return wares[choice], self._any(self.run.places(self.run.ware(wares[choice])))

    def answer(self, scene: Scene, answers: list[int]) -> int:
        return answers[self._any(len(answers))]

    def climb(self, last_floor: int = route.TOP) -> Climb:
        run, story = self.run, Climb(self.run)
        while run.candles and run.cleared() < last_floor:
            if run.stop == route.SUMMIT:
                run.leave()
            elif run.owed:
                things = run.offer()
                thing, place = self.find(things)
                story.offered.update(value for kind, value in things if kind == CHARM)
                story.taken.update([thing[1]] * (thing[0] == CHARM))
                run.choose(thing, place)
            elif run.stop == route.NOWHERE:
                run.step(self.lane())
            elif run.stop == route.SHOP:
                bought = self.ware([ware for ware in range(len(WARES)) if run.can_buy(ware)])
                run.buy(*bought) if bought else run.leave()
            elif run.stop == route.SCENE:
                scene = Scene(run.who())
                able = [answer for answer in range(2) if run.can_answer(scene, answer)]
                run.answer(scene, self.answer(scene, able))
            else:
                dealt = duel.Duel(run)
                outcome, story.last_hand = Outcome(judge(play(dealt.match()))), dealt.mine.cards
                story.duels.append((run.floor, run.stop, not outcome.lost))
                duel.settle(run, outcome)
        return story


class Builder(Chance):
    """Takes whatever adds most to `worth`, and goes where it needs to."""

    def lane(self) -> int:
        run = self.run
        hurt = run.most_candles() - run.candles
        likings = {
            route.DUEL: 3, route.HARD: 5 - 2 * hurt, route.SCENE: 4, route.REST: 3 + 3 * hurt,
            route.SHOP: run.shells / 4,
        }  # fmt: skip

        def liking(floor: int, lane: int) -> float:
            if not floor % route.FLOORS:
                return 0
            onward = run.route(floor).onward(floor % route.FLOORS, lane)
            here = likings[run.stop_at(floor, lane)[0]]
            return float(here + 0.7 * max(liking(floor + 1, each) for each in onward))

        return int(max(self.ahead(), key=lambda lane: liking(run.floor + 1, lane)))

    def _best_place(self, thing: Thing, price: int = 0) -> tuple[float, int]:
        def after(place: int) -> float:
            trial = _copy(self.run)
            trial.shells -= price
            trial.take(thing, place)
            return worth(trial)

        return max((after(place), place) for place in range(self.run.places(thing) or 1))

    def find(self, things: list[Thing]) -> tuple[Thing, int]:
        (_, place), thing = max((self._best_place(thing), thing) for thing in things)
        return thing, place

    def ware(self, wares: list[int]) -> tuple[int, int] | None:
        run, now = self.run, worth(self.run)
        best, choice = 0.0, None
        for ware in wares:
            price = run.price(run.ware(ware))
            value, place = self._best_place(run.ware(ware), price)
            if (value - now) / price > best:
                best, choice = (value - now) / price, (ware, place)
        return choice

    def answer(self, scene: Scene, answers: list[int]) -> int:
        def after(answer: int) -> float:
            trial = _copy(self.run)
            trial.answer(scene, answer)
            return worth(trial)

        return max(answers, key=after)


def _copy(run: Run) -> Run:
    trial = copy.copy(run)
    trial.deck, trial.charms, trial.owed = (
        [card[:] for card in run.deck],
        run.charms[:],
        run.owed[:],
    )
    return trial


def _card_worth(card: bytes) -> float:
    powers = card[CARD_SIZE:]
    sides = 20 + (20 - total(card)) / 4 if UNDERTOW in powers else total(card)
    return float(sides + sum(_POWERS[power] for power in powers))


def _hand_worth(hand: Hand) -> float:
    spells = sorted((_SPELLS[spell] for spell in members(hand.spells)), reverse=True)
    return float(
        sum(map(_card_worth, hand.cards))
        + sum(value * 0.75**rank for rank, value in enumerate(spells))
        + sum(_RULES[rule] for rule in members(hand.rules))
        + _BANNER * len(members(hand.ground))
        + _POINT * hand.points
    )


def worth(run: Run) -> float:
    """The lead that some of the deck's hands would have, with what shells and candles will buy."""
    faces, leads = run.faces(), []
    for first in range(len(faces)):
        mine, theirs = Hand((faces * 2)[first : first + SLOTS], run.spells), Hand(_RIVAL[:], 0)
        counts = duel.hand_counts(run, mine.cards)
        counts["boss"] = first % 2
        counts["dark"] = max(counts["dark"], first % 3 // 2)  # as one soon may be
        for _ in duel.charmed(run, mine, theirs, counts):
            pass
        leads.append(_hand_worth(mine) - _hand_worth(theirs))
    floors = max(0, route.TOP - 1 - run.floor)
    duels, per = floors * _DUELS_A_FLOOR, _PER_DUEL | {"savings": min(5, 1 + run.shells // 5)}
    future = (
        run.perk("honed") * duels / 2 + (run.perk("rested") - run.perk("prices") / 10) * floors / 6
    )
    for number in run.charms:
        for effect in charm(number).effects:
            if effect.verb in ("pay", "grow"):  # half of it comes too late
                rate = _SHELL if effect.verb == "pay" else 2.5
                future += effect.amount * per[effect.per] * rate * duels / 2
            elif effect.verb == "power" and effect.whom in ELEMENT_NAMES:
                future += min(floors, 10) * _A_THEME
    owed = sum(_PROMISES.get(KINDS[kind], 0) for kind in run.owed if kind < len(KINDS))
    purse = run.shells * (_SHELL if floors else 0.01)
    return float(fmean(leads) + future + owed + purse + _CANDLES[run.candles])


_RIVAL = [bytes((side, side, side, side, 0, 0)) for side in (4, 5, 5, 6, 7)]
BOTS = {"building": Builder, "choosing_at_random": Chance}


def climb(bot: str, seed: int, climber: int, grade: int = 0) -> Climb:
    return BOTS[bot](begin(seed, climber, grade)).climb()
