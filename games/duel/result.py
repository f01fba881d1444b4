"""Duel's part of the result: the games won, and the set or the counts that decided this one."""

from __future__ import annotations

from micropython import const

from games.duel.rules import KIND, find_set, tally
from pocket.core.assets import entry
from pocket.draw import colors
from pocket.draw.screen import BEGIN, CENTER, END
from pocket.play.result import BODY_Y, leading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.duel.rules import Game
    from games.duel.table import DuelTable
    from pocket.core.match import Match

_PANEL_Y = const(59)
_PANEL_HEIGHT = const(38)
_SET_X = const(35)
_STEP = const(31)  # from one card to the next
_VERDICT_Y = const(99)


def draw_scores(table: DuelTable, match: Match, seen: Game) -> None:
    screen, best, target = table.screen, leading(match), seen.options["target"]
    left = table.home if table.home in best else best[0]  # as the portraits above are
    screen.fill(0, BODY_Y, 160, _VERDICT_Y - 1 - BODY_Y, colors.INK)
    for seat, align in ((left, BEGIN), (1 - left, END)):
        color = colors.GOLD if [seat] == best else colors.WHITE
        screen.text(table.names[seat], 3, BODY_Y + 2, 154, color, align)
    if target > 1:
        totals = match.standings()
        text = f"Games  {totals[left]} - {totals[1 - left]}"
        screen.text(text, 3, BODY_Y + 2, 154, colors.SKY, CENTER)
    winner = seen.winners()[0]
    if find_set(seen.piles[winner]):
        key = _draw_set(table, seen, winner)
    else:
        key = _draw_counts(table, seen, left)
    name = "you" if table.players[winner].is_you else table.names[winner]
    text = entry("duel/verdicts", key)[0].format(name)
    screen.paragraph(text, 2, _VERDICT_Y, 156, 2, colors.WHITE, CENTER)


def _draw_set(table: DuelTable, seen: Game, winner: int) -> str:
    """The very cards that made it. Return the key of its verdict."""
    kinds = sorted(find_set(seen.piles[winner]))
    table.screen.picture("duel/laurels", table.cloth, _PANEL_Y)
    won = {KIND[cards[seat]]: cards[seat] for *cards, seat in seen.history() if seat == winner}
    for index, kind in enumerate(kinds):
        table.draw_card(seen, won[kind], _SET_X + _STEP * index, _PANEL_Y + 1)
    if kinds[0] // 3 == kinds[1] // 3:
        return "element"
    return "colour" if kinds[0] % 3 == kinds[1] % 3 else "unlike"


def _draw_counts(table: DuelTable, seen: Game, left: int) -> str:
    """With the first that differs in gold. Return the key of its verdict.

    Ice never decides: if cards, Earth and Water are even, so is it.
    """
    screen, key = table.screen, "draw"
    counts = zip(("Cards", "Earth", "Water"), tally(seen.piles[left]), tally(seen.piles[1 - left]))
    for row, (label, mine, theirs) in enumerate(counts):
        y, color = _PANEL_Y + 2 + row * _PANEL_HEIGHT // 3, colors.MIST
        if key == "draw" and mine != theirs:
            key, color = label, colors.GOLD
        screen.fill(2, y, 156, 11, colors.WINE if key == label else colors.NIGHT)
        for text, align in ((str(mine), BEGIN), (label, CENTER), (str(theirs), END)):
            screen.text(text, 14, y + 2, 132, color, align)
    return key
