"""How a deal ended, in a few words and a mood, from the people's point of view."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.runner import Runner

# Moods, which are also the frames of ui/banner.
_WON = const(0)
_LOST = const(1)
_DRAWN = const(2)
_GOING_ON = const(3)


def headline(runner: Runner, winners: list[int]) -> tuple[int, str]:
    match, names, people = runner.match, runner.view.names, runner.people
    if not match.is_over():
        return _GOING_ON, f"After deal {match.deals + 1}"
    if len(winners) == len(names):
        return _DRAWN, "A draw"
    won = any(seat in winners for seat in people)
    if won and len(people) == 1:
        title = "Your team wins!" if match.game.sides < len(names) else "You share the win!"
        title = "You win!" if len(winners) == 1 else title
    elif len(winners) == 1:
        title = names[winners[0]] + " wins!"
    elif len(winners) == 2:
        title = f"{names[winners[0]]} and {names[winners[1]]} win!"
    else:
        title = f"{len(winners)} share the win!"
    return _LOST if people and not won else _WON, title
