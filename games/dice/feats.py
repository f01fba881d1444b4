"""What a finished match of Dice has earned, by the keys of assets/dice/feats.txt."""

from __future__ import annotations

from micropython import const

from games.dice.odds import HIGHEST
from games.dice.pools import ELEMENTS, FIGHTER, spell_of
from games.dice.rules import SCORED, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.core.match import Match

_LANDSLIDE = const(100)
_COMEBACK = const(80)
_HIGH_BET = const(2)
_BLENDS = const(4)
_THREAD = const(10)


def earned(match: Match, seat: int) -> list[str]:
    game = Game(match.options, match.deal)
    spells, behind, blow = set(), 0, 0
    upset = twice = daring = False
    for move in match.moves:
        behind = max(behind, max(game.points) - game.points[seat])
        if SCORED not in [kind for kind, _ in game.apply(move)]:
            continue
        for throw in game.last:
            if throw.seat == seat and (HIGHEST, HIGHEST) in throw.rolls:
                twice = True
        best, other = game.outcome()
        daring = False
        if best.seat == seat and best.gain:
            blow, daring = max(blow, best.gain), best.bet == _HIGH_BET
            upset |= len(best.pool) < len(other.pool)
            if best.bonus and best.pool[0] < ELEMENTS:
                spells.add(spell_of(best.pool))
    won = seat in game.winners()
    done = (
        ("twice", twice),
        ("gain", blow >= _LANDSLIDE),
        ("dice", upset),
        ("blends", len(spells) >= _BLENDS),
        ("bets", won and daring),
        ("points", won and behind >= _COMEBACK),
        ("hp", won and game.options["hp"] and game.hp[seat] <= _THREAD),
        ("primary", won and game.primaries[seat] == FIGHTER),
    )
    return [key for key, is_done in done if is_done]
