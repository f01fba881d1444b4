"""The eight spells. Each is cast once, before a placement, and at most one a turn."""

from __future__ import annotations

from micropython import const

from games.masters.flips import EMPTY, LOWER, SPELL, raised
from games.masters.rules import BANNER, CAST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from pocket.contract import Event

MIGHT = const(0)  # a card in your hand gains 2 on every side
WITHER = const(1)  # a rival's card on the board loses 3 on every side
WHIRL = const(2)  # any card on the board turns half round
SHIELD = const(3)  # a card of yours on the board never flips again
CLAIM = const(4)  # the empty cells of a row become your tiles
FROST = const(5)  # an empty cell is closed for the rival's next turn
GAZE = const(6)  # the rival's hand is shown, and each card's highest side loses 2
TOPSY = const(7)  # this turn, your card flips higher numbers instead of lower


def casts(game: Game) -> bytes:
    """The spell moves open now. A target is a slot (Might), 0 (Gaze, Topsy) or else a cell."""
    seat = game.turn
    mine, theirs, empty = (
        [cell for cell in range(9) if game.owners[cell] == owner]
        for owner in (seat, 1 - seat, EMPTY)
    )
    targets = (
        [card % 5 for card in game.hand(seat)], theirs, sorted(mine + theirs), mine, empty,
        empty if len(empty) > 2 else [],  # the rival must be left a cell
        [0], [0],
    )  # fmt: skip
    return bytes(
        CAST + spell * 9 + cell
        for spell in range(8)
        if game.spells[seat] >> spell & 1
        for cell in targets[spell]
    )


def cast(game: Game, move: int) -> list[Event]:
    spell, cell = divmod(move - CAST, 9)
    seat, cards, card = game.turn, game.cards, game.board[cell]
    game.spells[seat] ^= 1 << spell
    game.cast = True
    if spell == MIGHT:
        cards[seat * 5 + cell] = raised(cards[seat * 5 + cell], 2)
    elif spell == WITHER:
        cards[card] = raised(cards[card], -3)
    elif spell == WHIRL:
        cards[card] = cards[card][2:4] + cards[card][:2] + cards[card][4:]
    elif spell == SHIELD:
        game.shields |= 1 << cell
    elif spell == CLAIM:
        game.tiles = bytes(
            BANNER + seat if other // 3 == cell // 3 and game.board[other] == EMPTY else tile
            for other, tile in enumerate(game.tiles)
        )
    elif spell == FROST:
        game.frozen |= 512 << cell
    elif spell == GAZE:
        game.shown |= 2 >> seat
        for card in game.hand(1 - seat):
            sides = list(cards[card])
            best = max(sides[:4])
            sides[sides.index(best)] = max(1, best - 2)
            cards[card] = bytes(sides)
    else:
        game.rule = LOWER
    return [(SPELL, cell, spell, seat)]
