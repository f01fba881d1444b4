"""What a placed card flips: Same, Sum, Combo and the higher number, in that order."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from pocket.contract import Event

EMPTY = const(10)  # a cell's card and owner while it has none; also what lies beyond the edge

# The cells to the north, east, south and west of each cell.
NEAR = (
    b"\n\1\3\n", b"\n\2\4\0", b"\n\n\5\1",
    b"\0\4\6\n", b"\1\5\7\3", b"\2\n\10\4",
    b"\3\7\n\n", b"\4\10\n\6", b"\5\n\n\7",
)  # fmt: skip

# An event is (PLACED, cell, card, tile's bonus), (SPELL, target, spell, seat), or
# (rule, attacking cell, its sides that count, cells flipped).
PLACED = const(0)
SPELL = const(1)
HIGHER = const(2)
LOWER = const(3)
SAME = const(4)
WALL = const(5)
SUM = const(6)
COMBO = const(7)
RULES = ("Same", "Wall", "Sum", "Combo")  # from SAME on; in lower case, their options


def raised(card: bytes, count: int) -> bytes:
    """A card with `count` more on every side, held within 1 to 10."""
    return bytes([min(10, max(1, side + count)) for side in card[:4]]) + card[4:]


def touching(game: Game, cell: int) -> list[tuple[int, int, int]]:
    """For each side of a cell that touches a card: the side, its number and the other's."""
    board, cards = game.board, game.cards
    return [
        (side, cards[board[cell]][side], cards[board[other]][side ^ 2])
        for side, other in enumerate(NEAR[cell])
        if other != EMPTY and board[other] != EMPTY
    ]


def resolve(game: Game, cell: int, events: list[Event]) -> None:
    """Flip all that the card just placed on a cell wins."""
    options, pairs = game.options, touching(game, cell)
    chain = []
    if options["same"]:
        kind, sides = SAME, [side for side, mine, theirs in pairs if mine == theirs]
        if options["wall"] and len(sides) == 1:
            kind, card = WALL, game.cards[game.board[cell]]
            sides += [side for side in range(4) if card[side] == NEAR[cell][side] == 10]
        if len(sides) > 1:
            chain += _flip(game, kind, cell, sides, events)
    if options["sum"]:
        totals = [mine + theirs for _, mine, theirs in pairs]
        sides = [side for side, mine, theirs in pairs if totals.count(mine + theirs) > 1]
        chain += _flip(game, SUM, cell, sides, events)
    while chain and options["combo"]:
        chain += _beat(game, COMBO, chain.pop(0), events)
    _beat(game, game.rule, cell, events)


def _beat(game: Game, kind: int, cell: int, events: list[Event]) -> list[int]:
    sides = [
        side
        for side, mine, theirs in touching(game, cell)
        if (mine < theirs if kind == LOWER else mine > theirs)
        and game.owners[NEAR[cell][side]] != game.turn
    ]
    return _flip(game, kind, cell, sides, events)


def _flip(game: Game, kind: int, cell: int, sides: list[int], events: list[Event]) -> list[int]:
    """Take the enemy cards on these sides. An attack that a shield stops is an event too."""
    cells = [NEAR[cell][side] for side in sides]
    cells = [other for other in cells if other != EMPTY and game.owners[other] != game.turn]
    won = [other for other in cells if ~game.shields >> other & 1]
    for other in won:
        game.owners[other] = game.turn
    if cells:
        events.append(
            (kind, cell, sum(1 << side for side in sides), sum(1 << other for other in won))
        )
    return won
