"""Why a hinted move is good: a fact in its favour, which the player can check."""

from __future__ import annotations

from micropython import const

from games.masters import pieces, rules
from games.masters.cards import spell_line, spell_name
from games.masters.pieces import CELLS, SIDES
from games.masters.position import (
    ALL_CELLS,
    CARD,
    FLIPS_SHIFT,
    PLACE_AND_CELL,
    PLACE_SHIFT,
    Position,
)
from games.masters.rules import CAST, NEAR, TAKE
from pocket.core.rules import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game

_PROVED = const(4)  # the most empty cells from which a proof is too quick to notice


def reason(seen: Game, move: int) -> str:
    if seen.pool:
        sides = seen.pool[move - TAKE][:SIDES]
        best = min if seen.options["reverse"] else max
        first, second = best([(sides[at - 1], sides[at]) for at in range(SIDES)], key=sum)
        return f"Total {sum(sides)}, with a corner of {first:X} and {second:X}"
    seat, after = seen.turn, seen.after(move)
    if move >= CAST:
        spell, _ = rules.split_spell(move)
        before, most = _most(seen), _most(after)
        if most > before:
            return f"{spell_name(spell)} lets you flip {most}, not {before}"
        return spell_line(spell)
    if after.turn == NOBODY:
        scores = after.scores()
        return f"The last card: it ends {scores[seat]} to {scores[1 - seat]}"
    count, rule = after.flipped()
    gain = f"{rule} ×{count};" if rule else f"Flips {count};" if count else "Here,"
    return f"{gain} {_merit(after, move % CELLS)}"


def _merit(after: Game, cell: int) -> str:
    """The best that can be said of a placement. A closed hand leaves only its own numbers."""
    empty = after.cells()
    if pieces.UNKNOWN not in after.cards:
        search, plain = Position(after), not after.spells[after.turn]
        if plain and after.final and len(empty) <= _PROVED and _is_lost(search):
            return "it wins by force"
        threats = 0  # a bit for each card of the rival's that could flip it
        for reply in search.first:
            threats |= (reply >> FLIPS_SHIFT + cell & 1) << (
                (reply & PLACE_AND_CELL) >> PLACE_SHIFT
            )
        if not threats:
            return "no reply can flip it" if plain else "it is safe, spells aside"
        if len(pieces.members(threats)) == 1 < len(search.slots):
            return "only one card can flip it"
    sides = after.cards[after.board[cell]][:SIDES]
    weakest = (max if after.options["reverse"] else min)(sides)
    for side in range(SIDES):
        if sides[side] == weakest and NEAR[cell][side] in empty:
            return "it holds up best later on"
    return f"it hides its weak {weakest:X}"


def _is_lost(search: Position) -> bool:
    """Whether the seat to move cannot even level the match."""
    game = search.game
    need = CARD * ((game.lead if game.turn else -game.lead) - search.margin())
    thought = search.rate(None, len(search.cells), need - 1, need)
    while True:
        try:
            next(thought)
        except StopIteration as done:
            return bool(done.value < need)


def _most(seen: Game) -> int:
    """How many cards the greediest placement flips."""
    return len(pieces.members(Position(seen).first[0] >> FLIPS_SHIFT & ALL_CELLS))
