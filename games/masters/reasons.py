"""Why a hinted move is good: a fact that the player can check, from what the seat may see."""

from __future__ import annotations

from games.masters import rules
from games.masters.rules import CAST, CELLS, EMPTY, NEAR, RULES, SAME, TAKE
from pocket.core.assets import entry
from pocket.core.rules import HIDDEN, NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game


def reason(seen: Game, move: int) -> str:
    if move >= TAKE:
        sides = seen.pool[move - TAKE][:4]
        best = min if seen.options["reverse"] else max
        pairs = [(sides[at - 1], sides[at]) for at in range(4)]
        first, second = best(pairs, key=sum)
        return f"Total {sum(sides)}, with a corner of {first:X} and {second:X}"
    seat, after = seen.turn, seen.seen(seen.turn)
    events = after.apply(move)
    if move >= CAST:
        return _spell(seen, move, after)
    count = seen.owners.count(1 - seat) - after.owners.count(1 - seat)
    rule = max(events)[0]
    flips = f"{RULES[rule - SAME]} ×{count}" if count and rule >= SAME else f"Flips {count}"
    if after.turn == NOBODY:
        scores = after.scores()
        return f"The last card: it ends {scores[seat]} to {scores[1 - seat]}"
    return (flips + "; " if count else "Here, ") + _safety(after, move % CELLS)


def _safety(after: Game, cell: int) -> str:
    """How the card just placed stands against the rival's next card."""
    card, seat = after.cards[after.board[cell]], 1 - after.turn
    near = [other for other in after.cells() if other in NEAR[cell]]
    if any(after.cards[other][0] == HIDDEN for other in after.hand(after.turn)):
        shown = [f"{card[side]:X}" for side, other in enumerate(NEAR[cell]) if other in near]
        return f"it leaves {' '.join(shown)} open" if shown else "no side is left open"
    after.cast = True  # leaves spells out of the replies
    replies, count = after.legal(), 0
    for reply in replies:
        if reply % CELLS in near or after.options["combo"]:
            game = after.seen(seat)
            game.apply(reply)
            count += game.owners[cell] != seat
    if count:
        return f"{count} of {len(replies)} replies flip it"
    return "it is safe, spells aside" if after.spells[after.turn] else "no reply can flip it"


def _spell(seen: Game, move: int, after: Game) -> str:
    """What the spell lets the seat flip now, if it is more; or else what it does."""
    spell = rules.split_spell(move)[0]
    if spell not in (rules.SHIELD, rules.FROST):
        before, most = _most(seen), _most(after)
        if most > before:
            return f"{entry('masters/spells', spell)[0]} lets you flip {most}, not {before}"
    return entry("masters/book", spell)[0]


def _most(seen: Game) -> int:
    """The most cards that one placement can flip."""
    rival, most = 1 - seen.turn, 0
    owners = seen.owners + [EMPTY, EMPTY]  # so that the edge has an owner too
    for move in seen.legal():
        if move < CAST and any(owners[other] == rival for other in NEAR[move % CELLS]):
            game = seen.seen(seen.turn)
            game.apply(move)
            most = max(most, owners.count(rival) - game.owners.count(rival))
    return most
