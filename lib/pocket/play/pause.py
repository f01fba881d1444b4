"""The pause menu."""

from __future__ import annotations

from pocket.core.rules import NOBODY
from pocket.device.buttons import START, B
from pocket.loading import unloading
from pocket.ui.dialogs import choose, confirm, interval

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.core.match import Match
    from pocket.play.runner import Runner

_UNDO = "Take back"
_CONCEDE = "Concede"


def show(runner: Runner) -> bool:
    """True to play on."""
    console, cartridge, match = runner.console, runner.cartridge, runner.match
    may_undo = cartridge.undo and runner.section and not runner.stake and len(runner.people) == 1
    undo = _last_turn(match, runner.people[0]) if may_undo else None
    leave = "Save and leave" if runner.section else "Leave"
    items = ["Resume"] + [_UNDO] * (undo is not None) + list(cartridge.pages)
    items += ["Rules"] * cartridge.manual + ["Settings"] + [_CONCEDE] * bool(runner.stake) + [leave]
    left = runner.hints - match.hints
    title = f"Hints left: {left}" if left < 10 else cartridge.title
    index = 0
    console.sound("confirm")
    while True:
        interval(console, title)
        index = choose(console, "Paused", items, index, closers=(B, START)) or 0
        item = items[index]
        if item == leave:
            return False
        if item == _CONCEDE:
            interval(console, title)
            runner.conceded = confirm(console, runner.stake, "No, play on", "Yes, concede")
            if runner.conceded:
                return False
        elif item == _UNDO and undo is not None:
            _take_back(match, undo)
            runner.save()
            runner.seen, runner.hint = match.game.seen(runner.people[0]), None
            return True
        elif index:
            with unloading(console):
                _show_page(runner, item)
        else:
            return True


def _last_turn(match: Match, seat: int) -> int | None:
    """How many moves had been made when a seat's last turn began; None if it has had none."""
    game, start, before = match.rules(match.options, match.deal), None, NOBODY
    for count, move in enumerate(match.moves):
        if game.turn == seat != before:
            start = count
        before = game.turn
        game.apply(move)
    return start


def _take_back(match: Match, count: int) -> None:
    moves = match.moves[:count]
    match.start(match.deal)
    for move in moves:
        match.play(move)
    match.undos += 1


def _show_page(runner: Runner, label: str) -> None:
    if label == "Rules":
        from pocket.play import help

        help.show(runner.console, runner.cartridge.key)
    elif label == "Settings":
        from pocket.ui import settings

        settings.show(runner.console)
    else:
        runner.cartridge.show_page(runner.table, runner.seen, label)
