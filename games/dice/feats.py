"""What a finished match of Dice has earned, by the keys of assets/dice/feats.txt."""

from __future__ import annotations

from micropython import const

from games.dice.pools import SHIELD, bonus, spell_of
from games.dice.rules import Game, rolls

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.core.match import Match

_LANDSLIDE = const(100)
_COMEBACK = const(80)
_HIGH_BET = const(2)
_BLENDS = const(4)
_THREAD = const(10)
_BEST_FACE = const(24)


def earned(match: Match, seat: int) -> list[str]:
    game = Game(match.options, match.deal)
    spells, behind, blow = set(), 0, 0
    upset = twice = daring = False
    for move in match.moves:
        behind = max(behind, max(game.points) - game.points[seat])
        if len(game.apply(move)) == 1:  # a choice, and no contest
            continue
        attack, defence, (_, winner, _, _, gain) = game.last[:3]
        for throw in (attack, defence):
            twice |= throw[1] == seat and _BEST_FACE in map(min, *rolls(throw))
        daring = False
        if winner == seat:
            pool, bet = game.picks[seat][-1]
            other = game.picks[attack[1] + defence[1] - seat][-1][0]
            blow, daring = max(blow, gain), bet == _HIGH_BET
            upset |= len(pool) < len(other)
            if pool[0] < SHIELD and bonus(pool, other, game.options["blends"]):
                spells.add(spell_of(pool))
    won = seat in game.winners()
    done = (
        ("twice", twice),
        ("gain", blow >= _LANDSLIDE),
        ("dice", upset),
        ("blends", len(spells) >= _BLENDS),
        ("bets", won and daring),
        ("points", won and behind >= _COMEBACK),
        ("hp", won and game.options["hp"] and game.hp[seat] <= _THREAD),
        ("primary", won and game.primaries[seat] == SHIELD),
    )
    return [key for key, is_done in done if is_done]
