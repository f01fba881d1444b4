"""Makes the first deal of a match, and those that follow it. rules.py has their format."""

from __future__ import annotations

from micropython import const

from games.masters.rules import CELLS, DRAFT, SLOTS, SPELLS, TEN, bits, make_card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from pocket.core.rng import Random
    from pocket.core.rules import Options

_SIDES = const(4)
_CARD_SIZE = const(6)
_TILES_AT = const(60)
_SPELLS_AT = const(69)


def make_deal(options: Options, rng: Random) -> bytes:
    """Fair hands: the same five totals, one card of each element, and the same spells."""
    totals = [12 + 4 * slot + rng.below(6) for slot in range(SLOTS)]
    if options["cards"] == DRAFT and options["reverse"]:
        totals.reverse()  # the tenth card is always one of the best
    deal = b""
    for _ in range(2):
        for total, element in zip(totals, _shuffled(SLOTS, rng)):
            sides = bytearray(_SIDES)
            while not 0 < sides[-1] <= TEN:
                sides = bytearray(rng.below(TEN) + 1 for _ in range(_SIDES - 1))
                sides.append(max(0, total - sum(sides)))
            deal += make_card(sides, element)
    tiles = bytearray(CELLS)
    if options["tiles"]:
        for cell in range(2 + rng.below(2)):
            tiles[cell] = 1 + rng.below(4)
    rng.shuffle(tiles)
    known = bits(list(_shuffled(SPELLS, rng)[: options["spells"]]))
    return deal + tiles + bytes((known, known))


def next_deal(game: Game) -> bytes:
    """The seats change places. For the second leg each keeps its hand, and for sudden death
    it takes the cards that it owns; with more than five, it gives up the weakest."""
    deal, scores = game.deal, game.scores()
    cards = [deal[at : at + _CARD_SIZE] for at in range(0, _TILES_AT, _CARD_SIZE)]
    order = list(range(SLOTS, 2 * SLOTS)) + list(range(SLOTS))
    if game.final:
        ranks = []  # seat 1's from the strongest down, then seat 0's from the weakest up
        for card in range(2 * SLOTS):
            seat = game.owners[game.board.index(card)] if card in game.board else card // SLOTS
            total = sum(cards[card][:_SIDES])
            total = 5 * TEN - total if game.options["reverse"] else total
            ranks.append((-total if seat else total, card))
        order = [card for _, card in sorted(ranks)]
    lead = scores[1] - scores[0] - game.lead
    rest = bytes((deal[_SPELLS_AT + 1], deal[_SPELLS_AT], game.leg + 1, lead + TEN))
    return b"".join(cards[card] for card in order) + deal[_TILES_AT:_SPELLS_AT] + rest


def _shuffled(count: int, rng: Random) -> bytearray:
    order = bytearray(range(count))
    rng.shuffle(order)
    return order
