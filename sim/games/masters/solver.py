"""An exact solver for Masters without spells, compiled by numba: the measure of the opponents.

It shares no search code with the board, and a test holds it to the rules.
A lead is the final score of a seat less the other's, in this deal alone.
"""

import numpy as np

from games.masters.rules import CELLS, EMPTY, NEAR, SLOTS, TEN, Game, bits
from pocket.core.rules import NOBODY
from sim.errors import UserError

try:
    from numba import njit
except ImportError as error:
    raise UserError("the exact solver of Masters needs numba: pip install numba") from error

_OPTIONS = ("same", "sum", "combo", "wall", "reverse", "ace", "order")
_SAME, _SUM, _COMBO, _WALL, _REVERSE, _ACE, _ORDER = (1 << bit for bit in range(len(_OPTIONS)))

_NEAR = np.array([list(near) for near in NEAR])
_SETS = range(1 << CELLS)
_ALL_CELLS = _SETS[-1]
_SIZE = np.array([cells.bit_count() for cells in _SETS])
_FIRST = np.array([(cells & -cells).bit_length() - 1 for cells in _SETS])
_BESIDE = np.array(
    [
        bits([cell for cell in range(CELLS) if any(cells >> other & 1 for other in NEAR[cell])])
        for cells in _SETS
    ]
)

Table = np.ndarray


@njit(cache=True, inline="always")
def _beats(mine: int, theirs: int, rules: int) -> bool:
    if rules & _ACE and abs(mine - theirs) == TEN - 1:
        return True
    return mine < theirs if rules & _REVERSE else mine > theirs


@njit(cache=True, inline="always")
def _flips(board: Table, cell: int, filled: int, theirs: int, rules: int) -> int:
    """What the card that `board` has on a cell flips."""
    won = chain = equal = matches = 0
    for side in range(4):
        other, mine = _NEAR[cell, side], board[cell, side]
        if other == EMPTY:
            matches += rules & _WALL != 0 and mine == TEN
        elif filled >> other & 1:
            facing = board[other, side ^ 2]
            won |= _beats(mine, facing, rules) << other
            equal |= (mine == facing) << other
            for earlier in range(side if rules & _SUM else 0):
                third = _NEAR[cell, earlier]
                total = board[cell, earlier] + board[third, earlier ^ 2]
                if filled >> third & 1 and total == mine + facing:
                    chain |= 1 << other | 1 << third
    if rules & _SAME and matches + _SIZE[equal] > 1:
        chain |= equal
    chain &= theirs
    done = 0
    while rules & _COMBO and done != chain:
        link = _FIRST[chain ^ done]
        done |= 1 << link
        for side in range(4):
            other = _NEAR[link, side]
            if theirs >> other & 1 and _beats(board[link, side], board[other, side ^ 2], rules):
                chain |= 1 << other
    return won & theirs | chain


@njit(cache=True)
def _gets(
    need: int, seat: int, mine: int, theirs: int, held: int, rules: int,
    faces: Table, board: Table, moves: Table, history: Table,
) -> bool:  # fmt: skip
    """Whether the seat to move can end with `need` cells.

    `faces[card, cell]` are a card's sides on a cell, and `held` the cards in both hands. `moves`
    and `history` (how often a placement has worked) have a row for each number of empty cells.
    """
    empty = _ALL_CELLS ^ mine ^ theirs
    left, count = _SIZE[empty], 0
    for card in range(seat * SLOTS, (seat + 1) * SLOTS):
        if not held >> card & 1:
            continue
        cells = empty
        while cells:
            cell = _FIRST[cells]
            cells &= cells - 1
            won = 0
            if _BESIDE[1 << cell] & theirs:
                for side in range(4):
                    board[cell, side] = faces[card, cell, side]
                won = _flips(board, cell, mine | theirs, theirs, rules)
            owned = mine | won | 1 << cell
            # A card with no empty neighbour is safe, except from a Combo. Seat 0 places last.
            unsafe = _ALL_CELLS if rules & _COMBO and left > 1 else _BESIDE[empty ^ 1 << cell]
            safe = _SIZE[owned & ~unsafe]
            if safe + (seat == 0 and left > 1) >= need:
                return True
            most = _SIZE[owned] if left <= 2 else CELLS - _SIZE[(theirs ^ won) & ~unsafe] - seat
            if most >= need:
                merit = 64 * _SIZE[won] + 32 * safe + history[left, card, cell]
                move, place = merit << 17 | won << 8 | card << 4 | cell, count
                while place and moves[left, place - 1] < move:
                    moves[left, place] = moves[left, place - 1]
                    place -= 1
                moves[left, place] = move
                count += 1
        if rules & _ORDER:
            break
    for place in range(count):
        move = moves[left, place]
        won, card, cell = move >> 8 & _ALL_CELLS, move >> 4 & 15, move & 15
        for side in range(4):
            board[cell, side] = faces[card, cell, side]
        if not _gets(
            CELLS + 1 - need, 1 - seat, theirs ^ won, mine | won | 1 << cell, held ^ 1 << card,
            rules, faces, board, moves, history,
        ):  # fmt: skip
            history[left, card, cell] += (128 - history[left, card, cell]) // 4
            return True
        history[left, card, cell] -= (128 + history[left, card, cell]) // 8
    return False


def forces(game: Game, seat: int, lead: int) -> bool:
    """Whether a seat can force at least this lead. The game must have nothing hidden."""
    if game.turn == NOBODY:
        scores = game.scores()
        return scores[seat] - scores[1 - seat] >= lead
    if any(game.spells) or game.shields or game.frozen or game.freezing or game.topsy:
        raise ValueError("the solver knows no spells")
    if seat != game.turn:
        return not forces(game, game.turn, 1 - lead)
    cards = np.array([list(card[:4]) for card in game.cards])
    held = game.hand(0) + game.hand(1)
    bonuses = np.zeros((2 * SLOTS, CELLS, 1), np.int64)
    for cell in game.cells():
        if game.tiles[cell]:
            bonuses[held, cell, 0] = [game.bonus(card, cell) for card in held]
    board = np.zeros((EMPTY + 1, 4), np.int64)
    for cell, card in enumerate(game.board):
        if card != EMPTY:
            board[cell] = cards[card]
    kept = game.options["count"] * (2 * seat - 1)  # seat 1 will keep a card
    return _gets(
        (lead - kept + CELLS + 1) // 2, seat, bits(game.cells(seat)), bits(game.cells(1 - seat)),
        bits(held), sum(game.options[name] << bit for bit, name in enumerate(_OPTIONS)),
        np.clip(cards[:, None] + bonuses, 1, TEN), board,
        np.zeros((CELLS + 1, SLOTS * CELLS), np.int64),
        np.zeros((CELLS + 1, 2 * SLOTS, CELLS), np.int64),
    )  # fmt: skip


def best_lead(game: Game) -> int:
    """The lead of the seat to move when both play their best."""
    lead = 1 - game.options["count"]  # leads go in steps of two
    if forces(game, game.turn, lead):
        while forces(game, game.turn, lead + 2):
            lead += 2
        return lead
    while not forces(game, game.turn, lead - 2):
        lead -= 2
    return lead - 2
