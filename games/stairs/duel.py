"""A floor's duel: who waits there, what the charms make of the deal, and what it pays."""

from __future__ import annotations

from micropython import const

from games.masters.deals import build_deal
from games.masters.pieces import CELLS, ELEMENT, ELEMENTS, SLOTS, SPELLS, bits, raised
from games.masters.rules import BANNER
from games.quest.cards import MOST_STARS, element, face, tier
from games.stairs.charms import Hand, Twist, charm, chosen
from games.stairs.outcome import CONCEDED
from games.stairs.route import BOSS, DUEL, FLOORS, HARD, SUMMIT, TOP, numbers, shuffled
from games.stairs.run import (
    CARD,
    CHARM,
    DEAL,
    HONE,
    MOST_CARDS,
    PARCEL,
    RARE,
    RIVAL,
    SHELLS,
    Climber,
)
from pocket.core.assets import entry
from pocket.core.match import Match, Player, Terms
from pocket.core.rules import ADEPT, MASTER, NOVICE, PERSON, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from games.stairs.outcome import Outcome
    from games.stairs.run import Run

TWIST = const(-1)  # in place of a charm's place
WAGES = const(-2)  # the same, for what any win pays

# A rival's strength is the stars of their five cards, and past four each, +1 on a card's sides.
_FIRST_STRENGTH = const(5)
_GAIN = const(80)  # in a hundred floors
_ENDLESS_GAIN = const(150)  # more, above the top
_MOST_STRENGTH = const(40)  # what is over becomes a head start, so that every climb ends
_EXTRA = {DUEL: 1, HARD: 0, BOSS: 1}
_OF_THEIR_ELEMENT = const(3)  # cards
_FIRST_ADEPT = const(3)  # floor
FAIR = const(4)  # cards of the second player's gain 1
_MOST_SPELLS = const(2)
_TILES = const(2)
_SEEDS = const(8000)  # for the rival's play; each is saved in two bytes

_PURSES = {DUEL: 2, HARD: 4, BOSS: 6}  # and a shell for each cell over four
_PRIZES = {DUEL: [CARD], HARD: [CHARM, CARD], BOSS: [RARE, PARCEL]}


class Duel:
    """The two hands, before any twist or charm has acted."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.twist = None if run.stop == DUEL else Twist(run.who())
        rng, act = run.stream(RIVAL), (run.floor - 1) // FLOORS
        self.element = self.twist.element if self.twist else run.who() % ELEMENTS
        if self.twist:
            self.portrait = self.twist.portrait
        else:
            cast = numbers(entry("stairs/lists", f"cast{self.element}")[0])
            self.portrait = cast[(run.seed + run.floor) % len(cast)]
        self.seat = (run.seed + run.floor + run.tries) % 2  # the player's
        rank = act + (run.stop != DUEL) + (run.stop == BOSS) + run.terms.levels
        self.level = (
            NOVICE if rank < 1 and run.floor < _FIRST_ADEPT else ADEPT if rank < 4 else MASTER
        )

        gain = run.floor * (_GAIN + run.terms.strength) + max(0, run.floor - TOP) * _ENDLESS_GAIN
        strength = _FIRST_STRENGTH + gain // 100 + _EXTRA[run.stop]
        cards = []
        for slot in range(SLOTS):
            share = (strength + slot) // SLOTS
            pool = tier(min(share, MOST_STARS))
            if slot >= SLOTS - _OF_THEIR_ELEMENT:
                pool = bytes(card for card in pool if element(card) == self.element)
            cards.append(raised(face(pool[rng.below(len(pool))]), max(0, share - MOST_STARS)))
        spells = min(_MOST_SPELLS, max(act, run.stop == BOSS) + run.terms.levels // 2)
        known = shuffled(list(range(SPELLS)), rng)[:spells]
        self.theirs = Hand(cards, bits(known))
        self.theirs.points = max(0, strength - _MOST_STRENGTH) // SLOTS

        self._rng = run.stream(DEAL + run.tries)
        faces = run.faces()
        drawn = sorted(shuffled(list(range(len(faces))), self._rng)[:SLOTS])
        self.mine = Hand([faces[place] for place in drawn], run.spells)
        self.acting = self._act()

    def _act(self) -> Iterator[int]:
        """Let the twist and the charms act, and yield the place of each that changes the deal."""
        counts = hand_counts(self.run, self.mine.cards)
        if self.twist:
            for effect in self.twist.effects:
                self.theirs.apply(effect, self.mine, counts)
            yield TWIST
        yield from charmed(self.run, self.mine, self.theirs, counts)

    def match(self) -> Match:
        """Deal it, once, to be saved and not played here. Its seed fixes the rival's play."""
        for _ in self.acting:
            pass
        run, rng = self.run, self._rng
        hands = [self.theirs, self.mine] if self.seat else [self.mine, self.theirs]
        tiles = [1 + rng.below(ELEMENTS - 1) for _ in range(_TILES)]
        tiles = shuffled(tiles + [0] * (CELLS - _TILES), rng)
        for cell in range(CELLS):
            for seat in (1 - self.seat, self.seat):  # the player's banner has the last word
                if hands[seat].ground >> cell & 1:
                    tiles[cell] = BANNER + seat
        first, second = hands
        deal = build_deal(
            [first.cards, second.cards], bytes(tiles), (first.spells, second.spells),
            (first.rules, second.rules), (first.points, second.points),
        )  # fmt: skip
        options = {"powers": 1, "fair": FAIR, "region": run.route(run.floor).act.table}
        if self.theirs.closed:
            options["open"] = 0
        rival = Player(self.level, self.portrait, {"mild": 1} if self.level == MASTER else {})
        players = [Player(PERSON, Climber(run.climber).portrait), rival]
        match = Match(Rules, options, players, self.seat, Terms(run.terms.hints, stake(run)))
        match.seed, match.deal = rng.below(_SEEDS), deal
        return match


def stake(run: Run) -> str:
    """A key of masters/stakes.txt."""
    return "climb" if run.candles == 1 else "boss" if run.stop == BOSS else "candle"


def charmed(run: Run, mine: Hand, theirs: Hand, counts: dict[str, int]) -> Iterator[int]:
    """Charms that give powers act first, so that the others can build on them."""
    worn = [charm(number).effects for number in run.charms]
    first = [place for place, each in enumerate(worn) if each[0].verb == "power"]
    for place in first + [place for place in range(len(worn)) if place not in first]:
        if sum([mine.apply(effect, theirs, counts) for effect in worn[place]]):
            yield place


def hand_counts(run: Run, cards: list[bytes]) -> dict[str, int]:
    """What an effect on the deal may be "per"."""
    elements = [card[ELEMENT] for card in cards]
    return {
        "fortune": min(2, run.shells // 20),
        "dark": run.most_candles() - run.candles,
        "variety": len(set(elements)) >= 4,
        "flush": max(map(elements.count, elements)) >= 4,
        "thin": len(run.deck) <= SLOTS + 1,
        "full": len(run.deck) == MOST_CARDS,
        "boss": run.stop == BOSS,
    }


def outcome_counts(run: Run, outcome: Outcome) -> dict[str, int]:
    """What a charm may pay or grow "per"."""
    return {
        "same": outcome.same,
        "sum": outcome.sum,
        "chain": min(2, outcome.same + outcome.sum + outcome.combo),
        "flip": outcome.flips,
        "savings": min(5, run.shells // 5),
        "win": outcome.won,
        "loss": outcome.lost,
    }


def settle(run: Run, outcome: Outcome) -> list[tuple[int, int, int]]:
    """Pay for a duel. Return what paid: WAGES or a charm's place, then SHELLS or HONE, how much.

    A loss puts out a candle. After a loss or a draw the climb goes on, but not past a boss.
    """
    paid = [(WAGES, SHELLS, _PURSES[run.stop] + max(0, outcome.cells - 4))] if outcome.won else []
    counts = outcome_counts(run, outcome)
    for place, number in enumerate([] if outcome.result == CONCEDED else run.charms):
        for effect in charm(number).effects:
            if effect.verb in ("pay", "grow") and (amount := effect.amount * effect.times(counts)):
                paid.append((place, SHELLS if effect.verb == "pay" else HONE, amount))
    for _, kind, amount in paid:
        for _ in range(amount if kind == HONE else 0):
            run.take((HONE, 1), chosen(run.faces(), "weakest")[0])
        if kind == SHELLS:
            run.take((SHELLS, amount), 0)
    advance(run, outcome.won, outcome.lost)
    return paid


def advance(run: Run, won: bool, lost: bool) -> None:
    run.tries += 1
    if lost:
        run.candles, run.losses = run.candles - 1, run.losses + 1
    if won:
        run.owed += _PRIZES[run.stop]
    if won and run.floor == TOP:
        run.stop = SUMMIT
    elif won or run.stop != BOSS and run.candles:
        run.leave()
