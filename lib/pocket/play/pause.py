"""The pause menu."""

from __future__ import annotations

from pocket.core.assets import entry
from pocket.core.match import UNLIMITED
from pocket.core.rules import NOBODY
from pocket.device.buttons import START, B
from pocket.ui.dialogs import choose, confirm, interval

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocket.core.match import Match
    from pocket.play.runner import Runner

    # A label, and what it does. That returns whether to play on, or None to stay paused.
    Item = tuple[str, Callable[[], bool | None]]


def show(runner: Runner) -> bool:
    """True to play on."""
    console, index = runner.console, 0
    labels, actions = zip(*_items(runner))
    console.sound("confirm")
    while True:
        interval(console, _title(runner))
        index = choose(console, "Paused", labels, index, closers=(B, START)) or 0
        if (play_on := actions[index]()) is not None:
            return bool(play_on)


def _title(runner: Runner) -> str:
    allowed = runner.match.terms.hints
    return runner.title if allowed == UNLIMITED else f"Hints left: {allowed - runner.match.hints}"


def _items(runner: Runner) -> list[Item]:
    cartridge, stake, start = runner.cartridge, runner.match.terms.stake, runner.retry_from
    items: list[Item] = [("Resume", lambda: True)]
    may_undo = cartridge.undo and runner.section and not stake and len(runner.people) == 1
    if may_undo and (count := _last_turn(runner.match, runner.people[0])) is not None:
        items.append(("Take back", lambda: _take_back(runner, count)))
    if start is not None:
        items.append(("Try again", lambda: _take_back(runner, start)))
    items += [_page(runner, label) for label in cartridge.pages]
    if cartridge.has("help"):
        items.append(("Rules", lambda: _show_rules(runner)))
    items.append(("Settings", lambda: _show_settings(runner)))
    if stake:
        items.append(("Concede", lambda: _concede(runner)))
    items.append(("Save and leave" if runner.section else "Leave", lambda: False))
    return items


def _page(runner: Runner, label: str) -> Item:
    return label, lambda: runner.cartridge.show_page(runner.table, runner.seen, label)


def _last_turn(match: Match, seat: int) -> int | None:
    """How many moves had been made when a seat's last turn began; None if it has had none."""
    game, start, before = match.rules(match.options, match.deal), None, NOBODY
    for count, move in enumerate(match.moves):
        if game.turn == seat != before:
            start = count
        before = game.turn
        game.apply(move)
    return start


def _take_back(runner: Runner, count: int) -> bool | None:
    if runner.risks_awards():
        interval(runner.console, _title(runner))
        question = "After a take-back, this match earns no awards."
        if not confirm(runner.console, question, "No, play on", "Yes, take it back"):
            return None
    runner.match.take_back(count)
    runner.save()
    runner.look()
    return True


def _show_rules(runner: Runner) -> None:
    from pocket.play import help

    help.show(runner.console, runner.cartridge.key)


def _show_settings(runner: Runner) -> None:
    from pocket.ui import settings

    settings.show(runner.console)


def _concede(runner: Runner) -> bool | None:
    interval(runner.console, _title(runner))
    (question,) = entry(runner.cartridge.key + "/stakes", runner.match.terms.stake)
    runner.conceded = confirm(runner.console, question, "No, play on", "Yes, concede")
    return False if runner.conceded else None
