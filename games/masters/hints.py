"""Why a hinted move is good: a fact that the player can check, from what the seat may see."""

from __future__ import annotations

from games.masters import rules
from games.masters.cards import spell_line, spell_name
from games.masters.rules import CAST, CELLS, NEAR, SIDES, TAKE
from pocket.core.rules import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game


def reason(seen: Game, move: int) -> str:
    if seen.pool:
        sides = seen.pool[move - TAKE][:SIDES]
        best = min if seen.options["reverse"] else max
        first, second = best([(sides[at - 1], sides[at]) for at in range(SIDES)], key=sum)
        return f"Total {sum(sides)}, with a corner of {first:X} and {second:X}"
    seat, after = seen.turn, seen.after(move)
    if move >= CAST:
        return _spell(seen, move, after)
    if after.turn == NOBODY:
        scores = after.scores()
        return f"The last card: it ends {scores[seat]} to {scores[1 - seat]}"
    (count, rule), safety = after.flipped(), _safety(after, move % CELLS)
    if not count:
        return f"Here, {safety}"
    return f"{rule} ×{count}; {safety}" if rule else f"Flips {count}; {safety}"


def _safety(game: Game, cell: int) -> str:
    """How the card just placed stands against the rival's next card."""
    card, seat = game.cards[game.board[cell]], 1 - game.turn
    near = [other for other in game.cells() if other in NEAR[cell]]
    if rules.UNKNOWN in game.cards:
        shown = [f"{card[side]:X}" for side, other in enumerate(NEAR[cell]) if other in near]
        return f"it leaves {' '.join(shown)} open" if shown else "no side is left open"
    game.cast = True  # leaves spells out of the replies
    replies, count = game.legal(), 0
    for reply in replies:
        if reply % CELLS in near or game.options["combo"]:
            count += game.after(reply).owners[cell] != seat
    if count:
        return f"{count} of {len(replies)} replies flip it"
    return "it is safe, spells aside" if game.spells[game.turn] else "no reply can flip it"


def _spell(seen: Game, move: int, after: Game) -> str:
    """What the spell lets the seat flip now, if it is more; or else what it does."""
    spell, _ = rules.split_spell(move)
    if spell not in (rules.SHIELD, rules.FROST):
        before, most = _most(seen), _most(after)
        if most > before:
            return f"{spell_name(spell)} lets you flip {most}, not {before}"
    return spell_line(spell)


def _most(seen: Game) -> int:
    """The most cards that one placement can flip."""
    theirs, most = seen.cells(1 - seen.turn), 0
    for move in seen.legal():
        if move < CAST and any(other in theirs for other in NEAR[move % CELLS]):
            most = max(most, len(theirs) - seen.after(move).owners.count(1 - seen.turn))
    return most
