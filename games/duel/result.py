"""Duel's part of the result: the games won, and the set or the counts that decided this one."""

from __future__ import annotations

from micropython import const

from games.duel.rules import KIND, find_set, tally
from games.duel.table import CARD_WIDTH
from pocket.core.assets import entry
from pocket.core.rules import HIDDEN
from pocket.draw import colors
from pocket.draw.screen import BEGIN, CENTER, END, WIDTH
from pocket.play.result import BODY_Y, count_up, leading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.duel.rules import Game
    from games.duel.table import DuelTable
    from pocket.core.match import Match

_MARGIN = const(2)
_BOX_WIDTH = const(156)
_NAMES_X = const(3)
_NAMES_Y = const(50)
_NAMES_WIDTH = const(154)
_PANEL_Y = const(59)
_LAURELS_X = (9, 129)
_PANEL_HEIGHT = const(38)
_SET_X = const(35)
_SET_GAP = const(3)
_ROW_HEIGHT = const(11)
_COUNTS_X = const(14)
_COUNTS_WIDTH = const(132)
_VERDICT_Y = const(99)


def _left(table: DuelTable, match: Match) -> int:
    """As the portraits above are."""
    return table.home if table.home in leading(match) else leading(match)[0]


def draw_scores(table: DuelTable, match: Match, seen: Game) -> None:
    screen, best, left = table.screen, leading(match), _left(table, match)
    screen.fill(0, BODY_Y, WIDTH, _VERDICT_Y - 1 - BODY_Y, colors.INK)
    for seat, align in ((left, BEGIN), (1 - left, END)):
        color = colors.GOLD if [seat] == best else colors.WHITE
        screen.text(table.names[seat], _NAMES_X, _NAMES_Y, _NAMES_WIDTH, color, align)
    if seen.options["target"] > 1:
        totals = match.standings()
        games = f"Games  {totals[left]} - {totals[1 - left]}"
        screen.text(games, _NAMES_X, _NAMES_Y, _NAMES_WIDTH, colors.SKY, CENTER)
    winner = seen.winners()[0]
    if find_set(seen.piles[winner]):
        for frame, x in enumerate(_LAURELS_X):
            screen.sprite("duel/laurels", frame, x, _PANEL_Y + 3)
        key = _draw_set(table, seen, winner)
    else:
        key = _draw_counts(table, _counts(seen, left))
    for_you, for_another = entry("duel/verdicts", key)
    text = for_you if table.players[winner].is_you else for_another.format(table.names[winner])
    screen.paragraph(text, _MARGIN, _VERDICT_Y, _BOX_WIDTH, 2, colors.WHITE, CENTER)


def celebrate(table: DuelTable, match: Match, seen: Game) -> None:
    """A set's cards turn over one by one. Without one, the counts rise."""
    winner, console = seen.winners()[0], table.console
    if not find_set(seen.piles[winner]):
        count_up(console, _counts(seen, _left(table, match)), lambda now: _draw_counts(table, now))
        return
    for shown in range(4):
        _draw_set(table, seen, winner, shown)
        console.sound("flip", 3 * shown)
        console.wait(4 if shown < 3 else 1)


def _draw_set(table: DuelTable, seen: Game, winner: int, shown: int = 3) -> str:
    """The very cards that made it, some of them face up. Return the key of its verdict."""
    kinds = sorted(find_set(seen.piles[winner]))
    won = [round.cards[winner] for round in seen.history if round.winner == winner]
    latest = {KIND[card]: card for card in won}
    for index, kind in enumerate(kinds):
        card = latest[kind] if index < shown else HIDDEN
        table.draw_card(seen, card, _SET_X + (CARD_WIDTH + _SET_GAP) * index, _PANEL_Y + 1)
    if len({kind // 3 for kind in kinds}) == 1:
        return "element"
    return "colour" if len({kind % 3 for kind in kinds}) == 1 else "unlike"


def _counts(seen: Game, left: int) -> list[int]:
    """The left side's tally, and then the other's."""
    return list(tally(seen.piles[left]) + tally(seen.piles[1 - left]))


def _draw_counts(table: DuelTable, counts: list[int]) -> str:
    """With the first that differs in gold. Return the key of its verdict.

    Ice never decides: if cards, Earth and Water are even, so is it.
    """
    screen, key = table.screen, "draw"
    rows = zip(("Cards", "Earth", "Water"), counts, counts[len(counts) // 2 :])
    for row, (label, mine, theirs) in enumerate(rows):
        y, color, ground = _PANEL_Y + _MARGIN + row * _PANEL_HEIGHT // 3, colors.MIST, colors.NIGHT
        if key == "draw" and mine != theirs:
            key, color, ground = label, colors.GOLD, colors.WINE
        screen.fill(_MARGIN, y, _BOX_WIDTH, _ROW_HEIGHT, ground)
        for text, align in ((str(mine), BEGIN), (label, CENTER), (str(theirs), END)):
            screen.text(text, _COUNTS_X, y + _MARGIN, _COUNTS_WIDTH, color, align)
    return key
