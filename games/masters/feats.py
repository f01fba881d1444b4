"""Which lines of feats.txt a finished deal has earned."""

from __future__ import annotations

from micropython import const

from games.masters import pieces, rules
from pocket.core.rules import ADEPT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from pocket.core.match import Match

_LANDSLIDE = const(4)  # flips with one card
_COMEBACK = const(3)  # cells behind after the first leg


def earned(match: Match, seat: int) -> list[str]:
    game: Game = match.game  # type: ignore[assignment]
    most, flipped_by = 0, []  # with one card; the rules
    for _, _, ((kind, _, card, _), *attacks) in match.replay():
        if kind == rules.PLACED and card // pieces.SLOTS == seat:
            attacks = [event for event in attacks if event[0] != rules.POWER]
            most = max(most, sum(len(pieces.members(won)) for _, _, _, won in attacks))
            flipped_by += [rule for rule, _, _, won in attacks if won]
    options = game.options
    skilled = match.players[match.number(1 - seat)].level >= ADEPT
    victor = match.is_over() and match.winners() == [seat]
    done = {
        "combo": most >= _LANDSLIDE,
        "all": game.owners.count(seat) == pieces.CELLS,
        "second": skilled and seat == 1 and game.winners() == [seat] and not options["count"],
        "lead": victor and (game.lead if seat else -game.lead) >= _COMEBACK,
        "sudden": victor and game.leg >= options["legs"],
        "draft": victor and skilled and options["cards"] == pieces.DRAFT,
        "reverse": victor and skilled and options["reverse"],
        "ace": rules.ACE in flipped_by,
        "wall": rules.WALL in flipped_by,
        "chain": rules.COMBO in flipped_by,
    }
    return [key for key in done if done[key]]
