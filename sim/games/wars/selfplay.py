"""Wars against itself, compiled by numba, to teach the network of games/wars/judge.py.

A critic, which sees every hand, learns each side's chance of winning from between two tricks.
The judge tries each of its cards to the end of the trick, and leans to the one that the critic
likes best there. As no card is drawn meanwhile, luck hardly blurs the comparison.
"""

import math
from typing import Any, TypeAlias

import numpy as np
from numba.extending import register_jitable

from games.tricks.rules import NINE, RANKS, SIX
from games.wars import judge
from games.wars.judge import card_traits, count, grade, kind, position_traits, riches, tell
from games.wars.rules import FAME, HAND, beats
from pocket.core.rules import HIDDEN
from sim.games.wars.network import (
    OPTIONS,
    Array,
    Network,
    backward,
    backward_shared,
    compiled,
    forward,
    share,
)

for _function in (
    beats, kind, count, grade, riches, judge.effect, tell, position_traits, card_traits,
    judge._plain, judge._held, judge._told, judge._mate, judge._again,
):  # fmt: skip
    register_jitable(**OPTIONS)(_function)

_SEATS = _SUITS = 4
_FAME_SCALE = 10  # a lead of so much at the end counts as a win in 73% of deals
_GREED = 0.02  # the worth of Fame for its own sake, which a set needs once a deal is decided
_FORESIGHT = 0.5  # the lambda of TD(lambda)


def _record(numbers: str, **arrays: int | tuple[int, int]) -> np.dtype:
    fields = [(name, np.int64, ()) for name in numbers.split()]
    return np.dtype(
        fields + [(name, np.int64, shape) for name, shape in arrays.items()], align=True
    )


# It has the fields of a `judge.View`, which `look` fills in, and then what no seat may know.
TABLE = _record(
    "dominant face_up draws ours theirs place stake to_beat allied last_suit"
    " players sides turn holder held suit",
    hand=HAND, out=_SUITS, tells=_SEATS,
    hands=(_SEATS, HAND), scores=_SEATS, stock=_SUITS, unplayed=_SUITS, told=_SEATS, telling=_SEATS,
)  # fmt: skip
_REAL, _TRIAL, _PAST, TABLES = 0, 1, 2, 22  # places in an array of them; one past for each trick

# Room to work in, as nothing may be allocated.
WORK = np.dtype([
    ("rows", np.int64, 32),
    *((name, np.float64, 3) for name in ("worth", "odds", "chances", "later", "surprise")),
], align=True)  # fmt: skip

Table: TypeAlias = Any
Work: TypeAlias = Any

# The first row of each of the critic's traits.
_DRAWS, _FACE_UP, _SCORE, _HIGH, _LOW, _PLAIN, _HELD, _SUIT, CRITIC_ROWS = map(
    int, np.cumsum([0, 20, 20, 3 * 17, 32, 6, 16 * 3, _SEATS * 20 * 4, _SEATS * 3 * 16 + 1])
)


@compiled
def deal(table: Table, deck: Array, players: int) -> None:
    table.players, table.sides = players, 3 if players == 3 else 2
    table.face_up = deck[HAND * players]
    table.dominant = table.face_up // RANKS
    table.draws, table.held = len(deck) // players - HAND, HAND
    table.turn, table.place, table.stake, table.to_beat = 0, 0, 0, HIDDEN
    table.last_suit = HIDDEN
    for seat in range(_SEATS):
        table.scores[seat] = table.stock[seat] = table.unplayed[seat] = 0
        table.told[seat] = HIDDEN
    for place, card in enumerate(deck):
        table.unplayed[card // RANKS] |= 1 << card % RANKS
        if place < HAND * players:
            table.hands[place % players, place // players] = card
        else:
            table.stock[card // RANKS] |= 1 << card % RANKS


@compiled
def play(table: Table, index: int) -> None:
    """Play a card of the hand. Nobody draws."""
    seat, hand = table.turn, table.hands[table.turn]
    card = hand[index]
    for place in range(index, HAND - 1):
        hand[place] = hand[place + 1]
    hand[HAND - 1] = HIDDEN
    table.unplayed[card // RANKS] ^= 1 << card % RANKS
    table.telling[seat] = tell(card, table.to_beat, table.stake, table.dominant)
    if not table.place or beats(card, table.to_beat, table.dominant):
        table.to_beat, table.holder = card, seat
    if not table.place:
        table.suit = card // RANKS
    table.stake += FAME[card]
    table.place += 1
    table.turn = (seat + 1) % table.players
    if table.place == table.players:
        table.scores[table.holder % table.sides] += table.stake
        table.turn, table.place, table.stake, table.to_beat = table.holder, 0, 0, HIDDEN
        table.held, table.last_suit = table.held - 1, table.suit
        for seat in range(table.players):
            table.told[seat] = table.telling[seat]


@compiled
def draw(table: Table, deck: Array, shift: int = 0) -> None:
    """With a `shift`, the same cards go to other seats."""
    if table.draws:
        for place in range(table.players):
            at = len(deck) - table.draws * table.players + 1 + place
            card = deck[at] if at < len(deck) else table.face_up
            table.hands[(table.turn + place + shift) % table.players, HAND - 1] = card
            table.stock[card // RANKS] ^= 1 << card % RANKS
        table.draws, table.held = table.draws - 1, HAND


@compiled
def look(table: Table) -> None:
    seat, sides = table.turn, table.sides
    for suit in range(_SUITS):
        table.out[suit] = table.unplayed[suit]
    if table.draws:
        table.out[table.dominant] ^= 1 << table.face_up % RANKS
    for index in range(HAND):
        card = table.hand[index] = table.hands[seat, index]
        if card != HIDDEN:
            table.out[card // RANKS] ^= 1 << card % RANKS
    table.ours = table.scores[seat % sides]
    table.theirs = max(table.scores[(seat + 1) % sides], table.scores[(seat - 1) % sides])
    table.allied = table.place > 0 and (table.holder - seat) % sides == 0
    for step in range(_SEATS):
        table.tells[step] = HIDDEN
        if step < table.players:
            table.tells[step] = table.told[(seat + step) % table.players]


@compiled
def best(player: Network, table: Table) -> int:
    """The place in the hand of the best-rated card."""
    look(table)
    share(player, position_traits(table))
    choice = 0
    for index in range(table.held):
        forward(player, index, card_traits(table, index))
        if player.outputs[index, 0] > player.outputs[choice, 0]:
            choice = index
    return choice


@compiled
def _survey(table: Table, rows: Array) -> int:
    """List the critic's traits, and return how many. Seats and sides count from the leader's."""
    dominant, stock = table.dominant, table.stock
    rows[0] = _DRAWS + table.draws
    rows[1] = _FACE_UP + table.face_up % RANKS + (RANKS if table.draws == 1 else 0)
    rows[2] = _HIGH + (stock[dominant] >> SIX)
    rows[3] = _LOW + count(stock[dominant] & 0b11111)
    found = 4
    for other in range(1, _SUITS):
        ranks = stock[dominant ^ other]
        rows[found], found = _PLAIN + riches(ranks) * 3 + count(ranks & 0b11111) // 2, found + 1
    for step in range(table.sides):
        score = table.scores[(table.turn + step) % table.sides]
        rows[found], found = _SCORE + step * 17 + grade(score), found + 1
    for step in range(table.players):
        seat = (table.turn + step) % table.players
        for card in table.hands[seat, : table.held]:
            suit, rank = divmod(card, RANKS)
            above = below = False  # whether a rival holds a card of its suit there
            for gap in (1, table.players - 1):
                for other in table.hands[(seat + gap) % table.players, : table.held]:
                    above |= card < other < (suit + 1) * RANKS
                    below |= suit * RANKS <= other < card
            tier = step * 3 + (rank >= SIX) + (rank >= NINE)
            prospect = 0 if suit == dominant else 1 + tier * 16 + riches(stock[suit])
            rows[found] = _HELD + (step * 20 + kind(card, dominant)) * 4 + above * 2 + below
            rows[found + 1], found = _SUIT + prospect, found + 2
    return found


@compiled
def _softmax(values: Array) -> None:
    most, total = max(values), 0.0
    for at in range(len(values)):
        values[at] = math.exp(max(-30.0, values[at] - most))
        total += values[at]
    for at in range(len(values)):
        values[at] /= total


@compiled
def _estimate(critic: Network, table: Table, work: Work) -> None:
    """Put each side's chance, between two tricks, in `work.chances`."""
    if table.held:
        forward(critic, 0, work.rows[: _survey(table, work.rows)])
    for step in range(table.sides):
        side = (table.turn + step) % table.sides
        work.chances[side] = table.scores[side] / (_FAME_SCALE + table.draws * table.players / 4)
        if table.held:
            work.chances[side] += critic.outputs[0, step]
    _softmax(work.chances[: table.sides])


@compiled
def _try(player: Network, critic: Network, table: Table, index: int, work: Work) -> None:
    """Play a card and finish its trick, and the last trick if only that is left. Then estimate."""
    play(table, index)
    while table.place or table.held == 1:
        play(table, best(player, table) if table.held > 1 else 0)
    _estimate(critic, table, work)


@compiled
def _teach_judge(
    player: Network, critic: Network, tables: Array, work: Work, heat: float, luck: float
) -> int:
    """One position, by the policy gradient over all its moves. Return one, by their odds."""
    table = tables[_REAL]
    worth, odds = work.worth, work.odds[: table.held]
    for index in range(table.held):
        tables[_TRIAL] = table
        _try(player, critic, tables[_TRIAL], index, work)
        chance = min(1 - 1e-6, max(1e-6, work.chances[table.turn % table.sides]))
        worth[index] = chance + _GREED * math.log(chance / (1 - chance))
    best(player, table)
    for index in range(table.held):
        odds[index] = player.outputs[index, 0]
    _softmax(odds)
    mean = 0.0
    for index in range(table.held):
        worth[index] -= heat * math.log(odds[index])  # the reward for keeping several moves likely
        mean += odds[index] * worth[index]
    choice = 0
    for index in range(table.held):
        player.wishes[index, 0] = odds[index] * (worth[index] - mean)
        backward(player, index, card_traits(table, index))
        if luck > 0:
            choice, luck = index, luck - odds[index]
    backward_shared(player, position_traits(table))
    return choice


@compiled
def _teach_critic(
    player: Network, critic: Network, tables: Array, work: Work, deck: Array, table: Table
) -> None:
    """One position, given `work.later` and `work.surprise` of the next.

    The next trick is also played with the drawn cards going to the other sides, and the
    estimates are averaged. That cancels most of the luck of the draw.
    """
    ways = table.sides if table.draws > 1 else 1
    for shift in range(1, ways):
        tables[_TRIAL] = table
        draw(tables[_TRIAL], deck, shift)
        _try(player, critic, tables[_TRIAL], best(player, tables[_TRIAL]), work)
        for side in range(table.sides):
            work.later[side] += work.chances[side]
    _estimate(critic, table, work)
    for step in range(table.sides):
        side = (table.turn + step) % table.sides
        surprise = work.later[side] / ways - work.chances[side] + _FORESIGHT * work.surprise[side]
        critic.wishes[0, step] = work.surprise[side] = surprise
        work.later[side] = work.chances[side]
    backward(critic, 0, work.rows[: _survey(table, work.rows)])


@compiled
def learn(
    player: Network, critic: Network, tables: Array, work: Work,
    players: int, decks: Array, luck: Array, heat: float,
) -> None:  # fmt: skip
    """Play a deal from each deck, and gather both networks' slopes. `luck` has a number a move."""
    table, past = tables[_REAL], tables[_PAST:]
    for number, deck in enumerate(decks):
        deal(table, deck, players)
        tricks = 0
        while table.held > 1:
            for move in range(tricks * players, (tricks + 1) * players):
                play(table, _teach_judge(player, critic, tables, work, heat, luck[number, move]))
            past[tricks] = table
            tricks += 1
            draw(table, deck)
        _try(player, critic, table, 0, work)
        for side in range(table.sides):
            work.later[side], work.surprise[side] = work.chances[side], 0
        for trick in range(tricks - 2, -1, -1):
            _teach_critic(player, critic, tables, work, deck, past[trick])
