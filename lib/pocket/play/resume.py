"""Takes up a saved match again."""

from __future__ import annotations

from pocket.core.match import Match, unpack
from pocket.core.rules import NOBODY
from pocket.ui.dialogs import page, warn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.core.rules import Rules


def restore(console: Console, rules: type[Rules], section: str) -> Match | None:
    """A saved match. One that does not replay is set aside, so that it never fails twice."""
    saves = console.saves
    data = saves.get(section)
    try:
        return unpack(rules, data)
    except (ValueError, TypeError, LookupError, ArithmeticError, AttributeError):
        _play_any_deal(rules)  # if this raises too, the fault is in the game and not in the save
    saves.put("aside", data)
    saves.put(section, b"")
    saves.commit(True)
    page(console.screen, "Sorry", "")
    saves.notice = "aside"
    warn(console)
    return None


def _play_any_deal(rules: type[Rules]) -> None:
    match = Match(rules, {}, [])
    match.start()
    while match.game.turn != NOBODY:
        match.play(match.game.legal()[0])
