"""The eight spells. Each is cast once, before a placement, and at most one a turn."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game

MIGHT = const(0)  # a card in your hand gains 2 on every side
WITHER = const(1)  # a rival's card on the board loses 3 on every side
WHIRL = const(2)  # any card on the board turns half round
SHIELD = const(3)  # a card of yours on the board never flips again
CLAIM = const(4)  # the empty cells of a row become your tiles
FROST = const(5)  # an empty cell is closed for the rival's next turn
GAZE = const(6)  # the rival's hand is shown, and each card's highest side loses 2
TOPSY = const(7)  # this turn, your card flips higher numbers instead of lower
COUNT = const(8)

CAST = const(45)  # the first move that is a spell
BANNER = const(5)  # tiles 1 to 4 bear an element; this one is seat 0's Claim, and the next seat 1's

_TARGETS = const(9)
_SLOTS = const(5)


def move(spell: int, target: int = 0) -> int:
    """A target is a slot (Might), 0 (Gaze and Topsy) or else a cell."""
    return CAST + spell * _TARGETS + target


def split(move: int) -> tuple[int, int]:
    """A move's spell and target. A placement's spell is below 0."""
    return divmod(move - CAST, _TARGETS)


def known(game: Game, seat: int) -> list[int]:
    """The spells that a seat has left."""
    return [spell for spell in range(COUNT) if game.spells[seat] & 1 << spell]


def moves(game: Game) -> bytes:
    seat = game.turn
    if not game.spells[seat]:
        return b""
    mine, theirs, empty = game.cells(seat), game.cells(1 - seat), game.cells()
    freezable = empty if len(empty) > 2 else []  # the rival must be left a cell
    targets = game.slots(), theirs, sorted(mine + theirs), mine, empty, freezable, [0], [0]
    return bytes(move(spell, target) for spell in known(game, seat) for target in targets[spell])


def cast(game: Game, spell: int, target: int) -> None:
    seat, cards = game.turn, game.cards
    card = seat * _SLOTS + target if spell == MIGHT else game.board[target]
    game.spells[seat] ^= 1 << spell
    game.cast = True
    if spell == MIGHT:
        cards[card] = game.raised(card, 2)
    elif spell == WITHER:
        cards[card] = game.raised(card, -3)
    elif spell == WHIRL:
        north, east, south, west, element, picture = cards[card]
        cards[card] = bytes((south, west, north, east, element, picture))
    elif spell == SHIELD:
        game.shields |= 1 << target
    elif spell == CLAIM:
        row = [cell for cell in game.cells() if cell // 3 == target // 3]
        game.tiles = bytes(
            BANNER + seat if cell in row else tile for cell, tile in enumerate(game.tiles)
        )
    elif spell == FROST:
        game.freezing |= 1 << target
    elif spell == GAZE:
        game.shown |= 1 << 1 - seat
        for card in game.hand(1 - seat):
            sides = list(cards[card])
            best = max(sides[:4])
            sides[sides.index(best)] = max(1, best - 2)
            cards[card] = bytes(sides)
    else:
        game.topsy = True
