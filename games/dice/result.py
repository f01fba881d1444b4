"""The result of Dice: everyone on a podium as high as their score."""

from __future__ import annotations

from micropython import const

from games.dice.arena import MAGE_HEIGHT, MAGE_WIDTH, SIGN, SKULL
from pocket.draw import colors
from pocket.draw.screen import CENTER, FOOTER, WIDTH
from pocket.play.result import count_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.dice.rules import Game
    from games.dice.table import DiceTable

_GROUND = const(98)
_LOWEST = const(16)  # of the steps
_RISE = const(6)
_WIDEST = const(52)
_STORY_Y = const(109)


def _scores(seen: Game) -> list[int]:
    return seen.hp if seen.options["hp"] else seen.points


def _steps(seen: Game) -> list[tuple[int, int, int]]:
    """From the best placed on: each seat, with the x and the width of its step."""
    scores, width = _scores(seen), min(_WIDEST, WIDTH // seen.players)
    seats = sorted(range(seen.players), key=lambda seat: (-scores[seat], -seen.points[seat], seat))
    left = (WIDTH - width * seen.players) // 2
    return [(seat, left + width * place, width) for place, seat in enumerate(seats)]


def draw_scores(table: DiceTable, seen: Game, chosen: int) -> None:
    screen, scores = table.screen, _scores(seen)
    for seat, x, width in _steps(seen):
        y = _GROUND - _LOWEST - _RISE * scores[seat] // max(scores)
        middle, won = x + width // 2, seat in seen.winners()
        screen.fill(x + 1, y, width - 2, _GROUND - y, colors.BROWN if won else colors.SLATE)
        screen.fill(x + 1, y, width - 2, 1, colors.GOLD if won else colors.MIST)
        left, top = middle - MAGE_WIDTH // 2, y - MAGE_HEIGHT
        table.draw_mage(seat, seen.primaries[seat], 0 if won else 1, left, top, casting=won)
        if seat not in seen.standing:
            screen.sprite("dice/signs", SKULL, x + width - SIGN, y - SIGN)
        table.draw_number(scores[seat], middle, _GROUND - _LOWEST)
    draw_choice(table, seen, chosen)


def celebrate(table: DiceTable, seen: Game) -> None:
    steps, winners, y = _steps(seen), seen.winners(), _GROUND - _LOWEST

    def draw(scores: list[int]) -> None:
        for seat, x, width in steps:
            color = colors.BROWN if seat in winners else colors.SLATE
            table.screen.fill(x + 1, y + 1, width - 2, _LOWEST - 1, color)
            table.draw_number(scores[seat], x + width // 2, y)

    count_up(table.console, _scores(seen), draw)


def draw_choice(table: DiceTable, seen: Game, chosen: int) -> None:
    """The names, and a line about one of them."""
    screen = table.screen
    screen.fill(0, _GROUND, WIDTH, FOOTER - _GROUND, colors.NIGHT)
    for seat, x, width in _steps(seen):
        color = colors.SKY if seat == chosen else colors.MIST
        screen.text(table.names[seat], x, _GROUND + 1, width, color, CENTER)
    won = seen.wins[chosen]
    story = f"{_ending(seen, chosen)} · {won or 'no'} contest{'' if won == 1 else 's'} won"
    screen.text(story, 0, _STORY_Y, WIDTH, colors.SKY, CENTER)


def _ending(seen: Game, seat: int) -> str:
    if seat not in seen.standing:
        return "Knocked out"
    if seen.options["hp"] or max(seen.points) < seen.target:
        return "Left standing"
    return f"Reached {seen.target}" if seat in seen.winners() else f"Short of {seen.target}"
