"""Which lines of feats.txt a finished deal has earned."""

from __future__ import annotations

from games.masters import rules
from games.masters.rules import CELLS
from pocket.core.rules import ADEPT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from pocket.core.match import Match


def earned(match: Match, seat: int) -> list[str]:
    game: Game = match.game  # type: ignore[assignment]
    done: list[str] = []
    for _, _, events in match.replay():
        kind, _, card, _ = events[0]
        if kind == rules.PLACED and card // rules.SLOTS == seat:
            kinds = [event[0] for event in events[1:] if event[3]]
            flips = sum(bin(event[3]).count("1") for event in events[1:])
            done += ["combo"] * (flips >= 4) + ["ace"] * (rules.ACE in kinds)
            done += ["wall"] * (rules.WALL in kinds) + ["chain"] * (rules.COMBO in kinds)
    done += ["all"] * (game.owners.count(seat) == CELLS)
    skilled = match.players[match.number(1 - seat)].level >= ADEPT
    if skilled and game.winners() == [seat]:
        done += ["second"] * (seat == 1 and not game.options["count"])
    if match.is_over() and match.winners() == [seat]:
        done += ["lead"] * (game.lead * (2 * seat - 1) >= 3)
        done += ["sudden"] * (game.leg >= match.options["legs"])
        if skilled:
            done += ["draft"] * (match.options["cards"] == rules.DRAFT) + [
                "reverse"
            ] * game.options["reverse"]
    return done
