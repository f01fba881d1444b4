"""Why a hinted move is good: a fact in its favour, which the player can check."""

from __future__ import annotations

from games.masters.cards import spell_line, spell_name
from games.masters.pieces import CELLS, SIDES, UNKNOWN
from games.masters.powers import BLAZE
from games.masters.rules import CAST, FROST, NEAR, SHIELD, TAKE, split_spell
from pocket.core.rules import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game


def reason(seen: Game, move: int) -> str:
    if seen.pool:
        return f"Best by corner and total: {sum(seen.pool[move - TAKE][:SIDES])}"
    seat, after = seen.turn, seen.after(move)
    if move >= CAST:
        spell, _ = split_spell(move)
        before, most = (0, 0) if spell in (SHIELD, FROST) else (_most(seen), _most(after))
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
    seat, near = 1 - after.turn, [other for other in after.cells() if other in NEAR[cell]]
    if UNKNOWN not in after.cards:
        spreads = after.options_of(after.turn)["combo"] or after.has_power(BLAZE)
        legal, reach = after.legal(), after.cells() if spreads else near
        threats = 0  # how many of the rival's cards could flip it, up to two
        for slot in after.choices():
            for other in reach if threats < 2 else ():
                reply = slot * CELLS + other
                if reply in legal and after.after(reply).owners[cell] != seat:
                    threats += 1
                    break
        if not threats:
            return "it is safe, spells aside" if after.spells[1 - seat] else "no reply can flip it"
        if threats == 1 < len(after.choices()):
            return "only one card can flip it"
    sides = after.cards[after.board[cell]][:SIDES]
    weakest = (max if after.options["reverse"] else min)(sides)
    for side in range(SIDES):
        if sides[side] == weakest and NEAR[cell][side] in near:
            return "it holds up best later on"
    return f"it hides its weak {weakest:X}"


def _most(seen: Game) -> int:
    """The most cards that one placement can flip."""
    theirs, most = seen.cells(1 - seen.turn), 0
    for move in seen.legal():
        if move < CAST and [other for other in NEAR[move % CELLS] if other in theirs]:
            most = max(most, seen.after(move).flipped()[0])
    return most
