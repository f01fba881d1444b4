"""Duel's computer players, and the reason that a hint gives for the master's card.

The master forecasts what its rival will play, and then judges each of its own cards against that.
Scores are in 256ths of the log-odds of winning.
"""

from __future__ import annotations

from micropython import const

from games.duel.rules import CARDS, ELEMENT, ELEMENT_NAMES, KIND, KINDS, POWER, RALLY, needs, tally
from pocket.core.assets import entry
from pocket.core.rules import ADEPT, BOLD, CAREFUL, MASTER, NOBODY, SLY, STEADY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from games.duel.rules import Game
    from pocket.core.rng import Random
    from pocket.core.rules import Thought

STEPS = range(2, 12)  # a forecast stops after any of these, so that it is hard to predict
WON = const(1024)  # the worth of a sure win; a sure loss is its negative
_NOISE = const(16)  # added to scores, so that close calls go either way
_MIDDLING = const(5)  # Power
_LEANING = (0, 5, 10, 80)  # by level, what a card in its style adds to a score

# What a pile is worth.
_BY_KINDS = (0, 112, 240, 288, 352)  # by the kinds in it; five always hold a set
_OUTS = const(320)  # if every unseen card would complete it
_CARD_AHEAD = const(288)  # a card more than the rival's, at the very end
# What the cards left in hand are worth, by the elements among those that would complete a set.
_BY_THREATS = (0, 48, 144, 144)

_ROW = const(16)  # places for an element's Powers, with room for a Rally either way
_ROWS = const(3 * _ROW)


def think(seen: Game, level: int, rng: Random, style: int = STEADY) -> Thought:
    hand = list(seen.legal())
    if level == MASTER:
        forecasts = yield from forecast(seen, STEPS[rng.below(len(STEPS))])
        scores = yield from judge(seen, forecasts[-1])
    else:  # the novice plays at random
        scores = [_at_a_glance(seen, card) if level == ADEPT else 0 for card in hand]
    for index, card in enumerate(hand):
        if favours(seen, card, style):
            scores[index] += _LEANING[level]
    return choose(hand, scores, rng)


def _at_a_glance(seen: Game, card: int) -> int:
    """The adept likes strong cards of kinds that it lacks, and above all one that makes a set."""
    pile, score = seen.piles[seen.turn], 2 * seen.sign * POWER[card]
    if pile[KIND[card]]:
        return score - 12
    return score + 8 if KIND[card] in needs(pile) else score


def favours(seen: Game, card: int, style: int) -> bool:
    """Whether a character of this style likes to play this card now."""
    wanted, strength = needs(seen.piles[seen.turn]), seen.sign * (POWER[card] - _MIDDLING)
    if style == BOLD:  # goes straight for its set, and until then leads with its strongest cards
        return KIND[card] in wanted if wanted else strength > 0
    if style == CAREFUL:  # guards against the other's set, and until then saves its strongest
        threats = needs(seen.piles[1 - seen.turn])
        return seen.round.prey(ELEMENT[card]) in _elements(threats) if threats else strength < 0
    if style == SLY:  # holds back the card for its set, and until then loves a special
        return KIND[card] not in wanted if wanted else bool(seen.special(card))
    return False


def _elements(kinds: set[int]) -> set[int]:
    return {kind // 3 for kind in kinds}


def choose(hand: list[int], scores: list[int], rng: Random) -> int:
    """The card with the best score, give or take some noise. Chance breaks ties."""
    noisy = [(score + rng.below(_NOISE), rng.below(256), card) for score, card in zip(scores, hand)]
    *_, card = max(noisy)
    return card


def judge(seen: Game, chances: list[int]) -> Generator[None, None, list[int]]:
    """The mean worth of each card in hand, given a weight for each card that it may meet."""
    seat = seen.turn
    outlook = Outlook(seen, list(seen.legal()))
    mine, theirs = seen.piles[seat], seen.piles[1 - seat]
    wanted, threats = needs(mine), needs(theirs)
    before, after = outlook.progress(theirs), []  # the rival's now, and once it has won each kind
    for kind in range(KINDS):
        after.append(outlook.progress(_added(theirs, kind)))
        yield
    scores = []
    for card in outlook.hand:
        wins, ties, losses = 0, 0, [0] * KINDS
        for other in outlook.deck:
            winner = seen.winner(card, other)
            if winner == seat:
                wins += chances[other]
            elif winner == NOBODY:
                ties += chances[other]
            else:
                losses[KIND[other]] += chances[other]
        yield
        if KIND[card] in wanted:
            total = wins * WON
        else:
            pile = _added(mine, KIND[card])
            lead = outlook.progress(pile) + outlook.holding(card, pile) - before
            total = wins * outlook.worth(lead, pile, theirs)
        score = outlook.progress(mine) + outlook.holding(card, mine)
        total += ties * outlook.worth(score - before, mine, theirs)
        for kind, weight in enumerate(losses):
            if kind in threats:
                total -= weight * WON
            elif weight:
                total += weight * outlook.worth(score - after[kind], mine, _added(theirs, kind))
        scores.append(total // (wins + ties + sum(losses)))
        yield
    return scores


def forecast(seen: Game, steps: int) -> Generator[None, None, list[list[int]]]:
    """A weight for each card that the other seat may play, as it stands after each step.

    Both seats, in turn, answer all that the other would play so far (fictitious play).
    """
    outlook = Outlook(seen, [])  # it goes by what both seats know
    cards, gains, urges = outlook.deck, [], []
    for seat in (0, 1):
        gains.append((yield from outlook.gains(seat)))
        urges.append(outlook.urges(seat))
    chances = [[len(cards)] * CARDS, [len(cards)] * CARDS]
    forecasts = []
    for step in range(1, steps + 1):
        for seat in (seen.turn, 1 - seen.turn):
            # As if it played the better of two cards; and later answers count for more.
            careless = 0 if seat == seen.turn else len(cards) * 3 // 4  # the other may just guess
            ranked = outlook.ranked(seat, chances[1 - seat], gains, urges[seat])
            for rank, card in enumerate(ranked):
                chances[seat][card] += step * (2 * rank + 1 + careless)
            yield
        forecasts.append(list(chances[1 - seen.turn]))
    return forecasts


def _added(pile: bytearray, kind: int) -> bytearray:
    """A pile with one more card."""
    pile = bytearray(pile)
    pile[kind] += 1
    return pile


class Outlook:
    """Judges the ways in which this round can end, for a seat that holds `hand`."""

    def __init__(self, seen: Game, hand: list[int]) -> None:
        self.seen = seen
        self.hand = hand
        self.left = seen.options["rounds"] - seen.round.number  # rounds after this one
        known = hand + list(seen.played)
        self.deck = [card for card in range(CARDS) if card not in known]  # the other's hand too
        self.counts = bytearray(KINDS)
        for card in self.deck:
            self.counts[KIND[card]] += 1

    def progress(self, pile: bytearray) -> int:
        """For a pile's kinds, and the share of unseen cards that would complete it."""
        held = KINDS - list(pile).count(0)
        outs = sum(self.counts[kind] for kind in needs(pile))
        return _BY_KINDS[min(held, 4)] + _OUTS * outs // len(self.deck)

    def holding(self, card: int, pile: bytearray) -> int:
        """For the cards that stay in hand when one is played: new kinds, variety and Power."""
        hand, wanted = [other for other in self.hand if other != card], needs(pile)
        new = {KIND[other] for other in hand if not pile[KIND[other]]}
        score = _BY_THREATS[len(_elements(new & wanted))] if wanted else 12 * len(new)
        score += 8 * (len({ELEMENT[other] for other in hand}) - 2)
        power = 6 * sum(POWER[other] - _MIDDLING for other in hand)
        if self.seen.special(card) == RALLY:
            power += 32
        return score + self.seen.sign * power

    def worth(self, lead: int, mine: bytearray, theirs: bytearray) -> int:
        """From -WON to WON, given the lead in score, for piles without a set."""
        if not self.left:
            if tally(mine) == tally(theirs):
                return 0
            return WON if tally(mine) > tally(theirs) else -WON
        ahead = max(-2, min(2, sum(mine) - sum(theirs)))  # which matters as the end nears
        lead += _CARD_AHEAD * ahead // (self.left * self.left + 1)
        lead = max(-WON, min(WON, lead))
        return lead * (2 * WON - abs(lead)) // WON  # two parabolas, for the logistic curve

    def gains(self, seat: int) -> Generator[None, None, list[int]]:
        """What a seat gains by winning a card of each kind."""
        mine, theirs = self.seen.piles[seat], self.seen.piles[1 - seat]
        wanted, against = needs(mine), self.progress(theirs)
        now, gains = self.worth(self.progress(mine) - against, mine, theirs), []
        for kind in range(KINDS):
            pile = _added(mine, kind)
            won = WON if kind in wanted else self.worth(self.progress(pile) - against, pile, theirs)
            gains.append(won - now)
            yield
        return gains

    def urges(self, seat: int) -> list[int]:
        """What playing each card does for later rounds: strong and needed ones are best kept."""
        seen, pile, urges = self.seen, self.seen.piles[seat], [0] * CARDS
        wanted = needs(pile)
        for card in self.deck:
            rally = 3 if seen.special(card) == RALLY else 0  # the Power that it will add
            urges[card] = 20 * seen.sign * (rally - POWER[card])
            if pile[KIND[card]]:
                urges[card] += 20
            elif KIND[card] in wanted:
                urges[card] -= 40
        return urges

    def ranked(
        self, seat: int, chances: list[int], gains: list[list[int]], urges: list[int]
    ) -> list[int]:
        """The cards that a seat may hold, from its worst answer to these chances to its best."""
        round, sign = self.seen.round, self.seen.sign
        # The other's weight, and what it stands to gain, in a row for each element, by Power.
        weights, risks = [0] * _ROWS, [0] * _ROWS
        zero = 3 if sign > 0 else _ROW - 4  # where Power 0 falls in a row
        edge = zero + sign * (round.bonuses[1 - seat] - round.bonuses[seat])
        for card in self.deck:
            index = ELEMENT[card] * _ROW + sign * POWER[card] + edge
            weights[index] += chances[card]
            risks[index] += chances[card] * gains[1 - seat][KIND[card]]
        wins, losses = [0] * 3, [0] * 3  # of each element, against the other two
        for element in range(3):
            prey = round.prey(element)
            wins[element] = sum(weights[prey * _ROW : (prey + 1) * _ROW])
            losses[prey] = sum(risks[element * _ROW : (element + 1) * _ROW])
        total, scores = sum(weights), []
        for card in self.deck:
            element = ELEMENT[card]
            start = _ROW * element
            index = start + sign * POWER[card] + zero
            gain = (wins[element] + sum(weights[start:index])) * gains[seat][KIND[card]]
            loss = losses[element] + sum(risks[index + 1 : start + _ROW])
            score = (gain - loss) // total + urges[card]
            scores.append(CARDS * score + card)  # the card breaks ties, and no tuple is made
        return [score % CARDS for score in sorted(scores)]


def reason(seen: Game, card: int) -> str:
    """The most pressing line of assets/duel/hints.txt that is true of a card."""
    seat, hand, unseen = seen.turn, list(seen.legal()), seen.unseen()
    pile, prey = seen.piles[seat], seen.round.prey(ELEMENT[card])
    wanted = needs(pile) & {KIND[other] for other in unseen + hand}
    threats = needs(seen.piles[1 - seat]) & {KIND[other] for other in unseen}
    wins = [seen.winner(card, other) for other in unseen].count(seat)
    strengths = [seen.sign * POWER[other] for other in hand]
    weakest = seen.sign * POWER[card] == min(strengths) < max(strengths)
    last = seen.round.number == seen.options["rounds"]
    if KIND[card] in wanted:
        key = "makes-a-set"
    elif prey in _elements(threats):
        key = "stops-a-set"
    elif seen.round.prey(prey) in _elements(wanted):  # the rival would play `prey` to stop that
        key = "beats-the-guard"
    elif not last and seen.special(card) == RALLY and seen.sign > 0:
        key = "rallies-next"
    elif last or 2 * wins > len(unseen):
        key = "has-the-odds"
    elif not pile[KIND[card]] and any(pile):
        key = "is-a-new-kind"
    else:
        key = "saves-the-rest" if weakest else "has-the-odds"
    return entry("duel/hints", key)[0].format(ELEMENT_NAMES[prey], wins, len(unseen))
