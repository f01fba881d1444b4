"""The result of Dice: everyone on a podium as high as their score."""

from __future__ import annotations

from micropython import const

from pocket.draw import colors
from pocket.draw.screen import CENTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.dice.rules import Game
    from games.dice.table import DiceTable

_CASTING = const(6)  # added to a frame of dice/mages
_SKULL = const(9)  # a frame of dice/signs
_FLOOR = const(98)
_LOWEST = const(16)
_RISE = const(6)
_MAGE_WIDTH = const(26)
_MAGE_HEIGHT = const(28)
_STORY_Y = const(109)
_WIDEST = const(52)


def _order(seen: Game) -> tuple[list[int], list[int]]:
    """Each seat's VP, or with `hp` the hit points that it has left; and the seats, best first."""
    scores = seen.hp if seen.options["hp"] else seen.points
    seats = sorted(range(seen.players), key=lambda seat: (-scores[seat], -seen.points[seat], seat))
    return scores, seats


def draw_scores(table: DiceTable, seen: Game, seat: int) -> None:
    screen, (scores, seats) = table.screen, _order(seen)
    pitch = min(_WIDEST, 160 // seen.players)
    for place, each in enumerate(seats):
        x = (160 - pitch * seen.players) // 2 + pitch * place
        y = _FLOOR - _LOWEST - _RISE * scores[each] // max(scores)
        middle, won = x + pitch // 2, each in seen.winners()
        screen.fill(x + 1, y, pitch - 2, _FLOOR - y, colors.BROWN if won else colors.SLATE)
        screen.fill(x + 1, y, pitch - 2, 1, colors.GOLD if won else colors.MIST)
        frame = seen.primaries[each] + _CASTING * won
        table.sprite(each, frame, not won, middle - _MAGE_WIDTH // 2, y - _MAGE_HEIGHT)
        if each not in seen.standing():
            screen.sprite("dice/signs", _SKULL, x + pitch - 8, y - 8)
        table.number(scores[each], middle, _FLOOR - _LOWEST)
    draw_choice(table, seen, seat)


def draw_choice(table: DiceTable, seen: Game, seat: int) -> None:
    """The names, and a line about one of them."""
    screen, pitch = table.screen, min(_WIDEST, 160 // seen.players)
    screen.fill(0, _FLOOR, 160, 20, colors.NIGHT)
    for place, each in enumerate(_order(seen)[1]):
        x = (160 - pitch * seen.players) // 2 + pitch * place
        color = colors.SKY if each == seat else colors.MIST
        screen.text(table.names[each], x, _FLOOR + 1, pitch, color, CENTER)
    screen.text(story(seen, seat), 1, _STORY_Y, 158, colors.SKY, CENTER)


def story(seen: Game, seat: int) -> str:
    """How the match ended for a seat, and how many contests it won."""
    if seat not in seen.standing():
        end = "Knocked out"
    elif seen.options["hp"] or max(seen.points) < seen.target:
        end = "Left standing"
    else:
        end = ("Reached" if seat in seen.winners() else "Short of") + f" {seen.target}"
    count = seen.wins[seat]
    return f"{end} · {count or 'no'} contest{'s' * (count != 1)} won"
