"""What the other seat is likely to play.

Both seats, in turn, answer all that the other would play so far (fictitious play).
"""

from __future__ import annotations

from games.duel.cards import KIND, POWER, RALLY, needs
from games.duel.outlook import WON, Outlook, added

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from games.duel.rules import Game


def forecast(seen: Game, steps: int) -> Generator[None, None, list[list[int]]]:
    """A weight for each card that the other seat may play, as it stands after each step."""
    outlook = Outlook(seen, [])  # it goes by what both seats know
    gains = []
    for seat in (0, 1):
        mine, theirs = seen.piles[seat], seen.piles[1 - seat]
        score, mask = outlook.progress(theirs), needs(mine)
        even = outlook.worth(outlook.progress(mine) - score, mine, theirs)
        values = []
        for kind in range(9):
            pile = added(mine, kind)
            value = outlook.worth(outlook.progress(pile) - score, pile, theirs)
            values.append((WON if mask >> kind & 1 else value) - even)
            yield
        gains.append(values)
    cards = outlook.deck
    chances = [[len(cards)] * 30, [len(cards)] * 30]
    history = []
    for step in range(1, steps + 1):
        for seat in (seen.turn, 1 - seen.turn):
            # As if it played the better of two cards; and later answers count for more.
            careless = 0 if seat == seen.turn else len(cards) * 3 // 4  # the other may just guess
            for rank, card in enumerate(_ranked(seen, seat, cards, chances[1 - seat], gains)):
                chances[seat][card] += step * (2 * rank + 1 + careless)
            yield
        history.append(list(chances[1 - seen.turn]))
    return history


def _ranked(
    seen: Game, seat: int, cards: list[int], chances: list[int], gains: list[list[int]]
) -> list[int]:
    """The cards that a seat may hold, from its worst answer to these chances to its best."""
    # The other's weight, and what it stands to gain, at 16 * element + Power.
    weights, risks = [0] * 48, [0] * 48
    edge = 3 + seen.bonus(1 - seat) - seen.bonus(seat)
    for card in cards:
        index = card // 10 * 16 + POWER[card] + edge
        weights[index] += chances[card]
        risks[index] += chances[card] * gains[1 - seat][KIND[card]]
    total, pile = sum(weights), seen.piles[seat]
    mask = needs(pile)
    step = 16 if seen.backwards() else 32  # from an element to the one that it beats
    wins = [sum(weights[(start + step) % 48 :][:16]) for start in (0, 16, 32)]
    losses = [sum(risks[(start - step) % 48 :][:16]) for start in (0, 16, 32)]
    scores = []
    for card in cards:
        element, kind = card // 10, KIND[card]
        start = 16 * element
        index = start + POWER[card] + 3
        score = (wins[element] + sum(weights[start:index])) * gains[seat][kind]
        score = (score - losses[element] - sum(risks[index + 1 : start + 16])) // total
        # What playing it does for later rounds: strong and needed cards are worth keeping.
        score += 60 * (card % 10 == RALLY) - 20 * POWER[card]
        score += 20 * (pile[kind] > 0) - 40 * (mask >> kind & 1)
        scores.append(32 * score + card)
    return [score % 32 for score in sorted(scores)]
