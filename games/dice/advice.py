"""Help with a pick: the reason for a hint, and the pause menu's page of bonuses."""

from __future__ import annotations

from micropython import const

from games.dice.odds import Odds
from games.dice.opponent import habit
from games.dice.pools import MIXED, PURE, bonus, effect, name_of, spell_of
from games.dice.rules import AIM, PRIMARY
from pocket.core.assets import entry
from pocket.ui.dialogs import acknowledge, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.dice.rules import Game
    from pocket.console import Console

_HALF_TRUST = const(4)  # in eighths
_BLENDS_PAGE = const(9)
_WEAPONS_PAGE = const(11)


def _name(spell: int) -> str:
    return entry("dice/spells", spell)[0]


def reason(seen: Game, move: int) -> str:
    if seen.phase == PRIMARY:
        return "Air gains most from a second roll"
    if seen.phase == AIM:
        return "This rival is the easiest prey"
    pool, bet = seen.pick(seen.turn, move)
    blends, name = seen.options["blends"], name_of(pool)
    (usual, _), trust = habit(seen)
    if trust >= _HALF_TRUST and (extra := bonus(pool, usual, blends)):
        return f"They repeat {_name(spell_of(usual))}: {name} gets +{extra}"
    if found := effect(pool, blends):
        counted, each = found
        if counted >= PURE:
            kind = "a mixed" if counted == MIXED else "a pure"
            return f"{name}: +{each * len(usual)} against {kind} spell"
        return f"{name}: +{each} for each {_name(1 << counted)} die"
    odds = Odds(seen)
    percents = odds.percents(pool, bet)
    best = percents.index(max(percents))
    return f"Beats all {_name(1 << odds.kinds[best])} {percents[best]}% of the time"


def show(console: Console) -> None:
    """Every blend and weapon, as the rules pages picture them."""
    page(console.screen, "Bonus per rival die", "Ⓑ Back")
    console.screen.picture("dice/help", _BLENDS_PAGE, 17)
    console.screen.picture("dice/help", _WEAPONS_PAGE, 67)
    acknowledge(console)
    console.sound("back")
