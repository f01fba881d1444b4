"""Makes deals: from given hands, from a seed, or from the last deal of a match."""

from __future__ import annotations

from micropython import const

from games.masters.pieces import (
    CARD_SIZE,
    CELLS,
    DRAFT,
    ELEMENTS,
    SIDES,
    SLOTS,
    SPELLS,
    SPELLS_AT,
    TEN,
    TILES_AT,
    bits,
)
from games.masters.powers import POWERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from games.masters.rules import Game
    from pocket.core.rng import Random
    from pocket.core.rules import Options

_DEALT_POWERS = const(3)  # in each hand of a seeded deal


def build_deal(
    hands: Sequence[Sequence[bytes]], tiles: bytes = bytes(CELLS), spells: Sequence[int] = (0, 0),
    twists: Sequence[int] = (0, 0), points: Sequence[int] = (0, 0), leg: int = 0, lead: int = 0,
) -> bytes:  # fmt: skip
    """A deal is these, in order and by seat, with the cards' powers last. It may stop short.

    `twists` are the places in RULES, Reverse aside, that are switched over for one seat's
    placements. `points` are a head start. `leg` deals went before, and left seat 0 this `lead`.
    """
    deal = granted = b""
    for number, card in enumerate(list(hands[0]) + list(hands[1])):
        deal += card[:CARD_SIZE]
        for power in card[CARD_SIZE:]:
            granted += bytes((power * 2 * SLOTS + number,))
    terms = bytes((leg, lead + TEN)) + bytes(twists) + bytes(points) + granted
    if not any(terms[2:]):
        terms = terms[: 2 if leg else 0]
    return deal + tiles + bytes(spells) + terms


def shuffled(options: Options, rng: Random) -> bytes:
    """Fair hands: the same five totals, spells and powers, and a card of each element."""
    totals = [12 + 4 * slot + rng.below(6) for slot in range(SLOTS)]
    if options["cards"] == DRAFT and options["reverse"]:
        totals.reverse()  # the tenth card is always one of the best
    cards = []
    for _ in range(2):
        for total, element in zip(totals, _in_any_order(ELEMENTS, rng)):
            sides = bytearray(SIDES)
            while not 0 < sides[-1] <= TEN:
                sides = bytearray(rng.below(TEN) + 1 for _ in range(SIDES - 1))
                sides.append(max(0, total - sum(sides)))
            cards.append(make_card(sides, element))
    tiles = bytearray(CELLS)
    if options["tiles"]:
        for cell in range(2 + rng.below(2)):
            tiles[cell] = 1 + rng.below(ELEMENTS - 1)
    rng.shuffle(tiles)
    known = bits(_in_any_order(SPELLS, rng)[: options["spells"]])
    if options["powers"]:
        slots, chosen = _in_any_order(SLOTS, rng), _in_any_order(POWERS, rng)
        for slot, power in zip(slots[:_DEALT_POWERS], chosen):
            cards[slot] += bytes((power + 1,))
            cards[SLOTS + slot] += bytes((power + 1,))
    return build_deal((cards[:SLOTS], cards[SLOTS:]), bytes(tiles), (known, known))


def following(game: Game) -> bytes:
    """The seats change places. For the second leg each keeps its hand, and for sudden death
    it takes the cards that it owns; with more than five, it gives up the weakest."""
    deal, cards = game.deal, game.dealt
    order = list(range(SLOTS, 2 * SLOTS)) + list(range(SLOTS))
    if game.final:
        ranks = []  # seat 1's from the strongest down, then seat 0's from the weakest up
        for card in range(2 * SLOTS):
            seat = game.owners[game.board.index(card)] if card in game.board else card // SLOTS
            total = game.strength(cards[card])
            ranks.append((-total if seat else total, card))
        order = [card for _, card in sorted(ranks)]
    first, second = game.scores()
    cards = [cards[card] for card in order]
    return build_deal(
        (cards[:SLOTS], cards[SLOTS:]), deal[TILES_AT:SPELLS_AT],
        (deal[SPELLS_AT + 1], deal[SPELLS_AT]), (game.twists[1], game.twists[0]),
        (game.points[1], game.points[0]), game.leg + 1, max(-TEN, second - first - game.lead),
    )  # fmt: skip


def make_card(sides: bytes | bytearray, element: int) -> bytes:
    """A card with the picture that suits it: each element has 16, from the weakest up."""
    rank = min(15, max(0, sum(sides) - 11) * 2 // 3)
    return bytes(sides) + bytes((element, element * 16 + rank))


def _in_any_order(count: int, rng: Random) -> list[int]:
    order = list(range(count))
    rng.shuffle(order)
    return order
