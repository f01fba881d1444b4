"""An exact solver for Masters, spells aside, compiled by numba: the measure of the opponents.

It shares no search code with the board, and a test holds it to the rules.
A lead is the final score of a seat less the other's, in this deal alone.
"""

import numpy as np

from games.masters import powers
from games.masters.pieces import CELLS, SLOTS, TEN, bits, powers_of
from games.masters.powers import (
    BLAZE,
    CROWN,
    FIERCE,
    FLARE,
    GROW,
    GUST,
    JINX,
    SCORCH,
    SLICK,
    SOAR,
    SPRING,
    STONE,
    STOUT,
    UNDERTOW,
)
from games.masters.rules import EMPTY, NEAR, Game
from pocket.core.rules import NOBODY
from sim.errors import UserError

try:
    from numba import njit
except ImportError as error:
    raise UserError("the exact solver of Masters needs numba: pip install numba") from error

_OPTIONS = ("same", "sum", "combo", "wall", "reverse", "ace", "order")
_SAME, _SUM, _COMBO, _WALL, _REVERSE, _ACE, _ORDER = (1 << bit for bit in range(len(_OPTIONS)))
# Whether a flip can spread in this deal, and whether a card can be worth other than one.
_SPREADS, _WEIGHTED = 1 << len(_OPTIONS), 2 << len(_OPTIONS)

# A card is a row of its four sides, its powers and its worth. A shield counts as two powers.
_HELD, _WORTH, _ROW = 4, 5, 6
_SHIELDED = 1 << SLICK | 1 << STOUT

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
    won = chain = equal = matches = slick = stout = 0
    held = board[cell, _HELD]
    own = rules ^ _REVERSE if held >> UNDERTOW & 1 else rules
    for side in range(4):
        other, mine = _NEAR[cell, side], board[cell, side]
        if other == EMPTY:
            matches += rules & _WALL != 0 and mine == TEN
        elif filled >> other & 1:
            facing = board[other, side ^ 2]
            won |= _beats(mine, facing, own) << other
            slick |= (board[other, _HELD] >> SLICK & 1) << other
            stout |= (board[other, _HELD] >> STOUT & 1) << other
            equal |= (mine == facing) << other
            for earlier in range(side if rules & _SUM else 0):
                third = _NEAR[cell, earlier]
                total = board[cell, earlier] + board[third, earlier ^ 2]
                if filled >> third & 1 and total == mine + facing:
                    chain |= 1 << other | 1 << third
    if rules & _SAME and matches + _SIZE[equal] > 1:
        chain |= equal
    if held >> FIERCE & 1:
        won |= equal
    won &= theirs & ~slick
    chain &= theirs & ~stout
    if held >> BLAZE & 1:
        chain |= won
    done = 0
    while (rules & _COMBO or held >> BLAZE & 1) and done != chain:
        link = _FIRST[chain ^ done]
        done |= 1 << link
        for side in range(4):
            other = _NEAR[link, side]
            loose = theirs >> other & 1 and not board[other, _HELD] >> SLICK & 1
            if loose and _beats(board[link, side], board[other, side ^ 2], rules):
                chain |= 1 << other
    return won | chain


@njit(cache=True)
def _use_powers(board: Table, cell: int, mine: int, theirs: int, won: int) -> None:
    """After the attack, which left each seat these cells."""
    held, beside = board[cell, _HELD], _BESIDE[1 << cell]
    for other in range(CELLS):
        itself, near = other == cell, beside >> other & 1
        for power, gain, applies in (
            (FLARE, -TEN, itself),
            (SCORCH, -4, near & theirs >> other == 1),
            (SPRING, 3, near & mine >> other == 1),
            (SOAR, 3, itself and beside & (mine | theirs) == 0),
            (GROW, 3 * _SIZE[won], itself),
        ):
            for side in range(4 if applies and held >> power & 1 else 0):
                board[other, side] = min(TEN, max(1, board[other, side] + gain))
        for side in range(2 if near and held >> GUST & 1 else 0):
            board[other, side], board[other, side + 2] = board[other, side + 2], board[other, side]
        if held >> STONE & won >> other & 1:
            board[other, _HELD] |= _SHIELDED


@njit(cache=True)
def _lead(board: Table, mine: int) -> int:
    """On a full board."""
    lead = 0
    for cell in range(CELLS):
        lead += board[cell, _WORTH] if mine >> cell & 1 else -board[cell, _WORTH]
    return lead


@njit(cache=True)
def _gets(
    lead: int, seat: int, mine: int, theirs: int, held: int, rules: int, other_rules: int,
    faces: Table, board: Table, boards: Table, moves: Table, history: Table,
) -> bool:  # fmt: skip
    """Whether the seat to move can end with this lead on the board.

    `faces[card, cell]` is a card as it lands on a cell, and `held` the cards in both hands.
    `boards` (for powers to change), `moves` and `history` (how often a placement has worked) have
    a row for each number of empty cells.
    """
    empty, need = _ALL_CELLS ^ mine ^ theirs, (lead + CELLS + 1) // 2  # in cells
    left, count, weighted = _SIZE[empty], 0, rules & _WEIGHTED != 0
    for card in range(seat * SLOTS, (seat + 1) * SLOTS):
        if not held >> card & 1:
            continue
        cells = empty
        while cells:
            cell = _FIRST[cells]
            cells &= cells - 1
            won = 0
            if _BESIDE[1 << cell] & theirs or weighted:
                for column in range(_ROW):
                    board[cell, column] = faces[card, cell, column]
                won = _flips(board, cell, mine | theirs, theirs, rules)
            owned = mine | won | 1 << cell
            # A card with no empty neighbour is safe, except from a Combo. Seat 0 places last.
            unsafe = _ALL_CELLS if rules & _SPREADS and left > 1 else _BESIDE[empty ^ 1 << cell]
            safe = _SIZE[owned & ~unsafe]
            if weighted and left == 1:
                if _lead(board, owned) >= lead:
                    return True
                continue
            if not weighted and safe + (seat == 0 and left > 1) >= need:
                return True
            most = _SIZE[owned] if left <= 2 else CELLS - _SIZE[(theirs ^ won) & ~unsafe] - seat
            if most >= need or weighted:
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
        for column in range(_ROW):
            board[cell, column] = faces[card, cell, column]
        after, owned = board, mine | won | 1 << cell
        if board[cell, _HELD]:
            after = boards[left]
            for other in range(CELLS):
                for column in range(_ROW):
                    after[other, column] = board[other, column]
            _use_powers(after, cell, owned, theirs ^ won, won)
        if not _gets(
            1 - lead, 1 - seat, theirs ^ won, owned, held ^ 1 << card, other_rules, rules,
            faces, after, boards, moves, history,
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
    if any(game.spells) or game.frozen or game.freezing or game.topsy:
        raise ValueError("the solver knows no spells")
    if seat != game.turn:
        return not forces(game, game.turn, 1 - lead)
    masks = [powers_of(card) for card in game.cards]
    cards = np.array(
        [[*card[:4], mask, powers.worth(mask)] for card, mask in zip(game.cards, masks)]
    )
    held = game.hand(0) + game.hand(1)
    faces = np.repeat(cards[:, None], CELLS, axis=1)
    for cell in game.cells():
        if game.tiles[cell] or any(masks):
            faces[held, cell, :4] += [[game.bonus(card, cell)] for card in held]
    faces[..., :4] = np.clip(faces[..., :4], 1, TEN)
    board = np.zeros((EMPTY + 1, _ROW), np.int64)
    for cell, card in enumerate(game.board):
        if card != EMPTY:
            board[cell] = cards[card]
            board[cell, _HELD] |= _SHIELDED * (game.shields >> cell & 1)
    own, other = (
        sum(game.options_of(each)[name] << bit for bit, name in enumerate(_OPTIONS))
        for each in (seat, 1 - seat)
    )
    deal = _SPREADS * bool((own | other) & _COMBO or game.has_power(BLAZE))
    deal |= _WEIGHTED * (game.has_power(CROWN) or game.has_power(JINX))
    kept = game.options["count"] * (2 * seat - 1)  # seat 1 will keep a card
    return _gets(
        lead - kept - game.points[seat] + game.points[1 - seat], seat, bits(game.cells(seat)),
        bits(game.cells(1 - seat)), bits(held), own | deal, other | deal, faces, board,
        np.zeros((CELLS + 1, *board.shape), np.int64),
        np.zeros((CELLS + 1, SLOTS * CELLS), np.int64),
        np.zeros((CELLS + 1, 2 * SLOTS, CELLS), np.int64),
    )  # fmt: skip


def best_lead(game: Game) -> int:
    """The lead of the seat to move when both play their best."""
    step = 1 if game.has_power(CROWN) else 2  # a flip moves the lead by two
    lead = (1 + game.options["count"] + sum(game.points)) % 2
    if forces(game, game.turn, lead):
        while forces(game, game.turn, lead + step):
            lead += step
        return lead
    while not forces(game, game.turn, lead - step):
        lead -= step
    return lead - step
