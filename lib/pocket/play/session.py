"""A visit to a game for quick matches: the lesson, set-up or a saved match, deal after deal."""

from __future__ import annotations

from pocket.core.match import Match, Player
from pocket.core.rng import fresh_seed
from pocket.device.buttons import A
from pocket.loading import unloading
from pocket.play import tally
from pocket.play.runner import Runner, restore
from pocket.ui.dialogs import choose, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.play.table import Cartridge


def run(console: Console, cartridge: Cartridge, resume: bool) -> None:
    saves, key = console.saves, cartridge.key
    section = key + ".match"
    if saves.get(section) and not resume:
        items = ("Continue it", "Start a new match")
        choice = _ask(console, cartridge, "A match is in progress.", items, "Back")
        if choice is None:
            return
        resume = choice == 0
    elif cartridge.manual and not resume and not saves.get(key + ".learned"):
        saves.put(key + ".learned", b"1")
        items = ("Play the lesson", "Skip it")
        if _ask(console, cartridge, "New to this game?", items, "Skip") == 0:
            _teach(console, cartridge)
    match = resume and restore(console, cartridge, section) or _set_up(console, cartridge)

    def settle(match: Match) -> None:
        tally.count(saves, match)
        saves.put(key + ".first", bytes((match.number(match.game.next_starter()),)))

    if match:
        saves.put("last", key.encode())
        while Runner(console, cartridge, match, section).play(settle, rematch=True) == A:
            match.next_deal()
    saves.commit(True)


def _ask(
    console: Console, cartridge: Cartridge, question: str, items: tuple[str, str], back: str
) -> int | None:
    page(console.screen, cartridge.title, "")
    if cartridge.manual:
        console.screen.picture(cartridge.key + "/help", 0, 15)
    return choose(console, question, items, 0, 67, back)


def _teach(console: Console, cartridge: Cartridge) -> None:
    with unloading(console):
        from pocket.play import lesson

        lesson.play(console, cartridge, cartridge.key + "/lesson")


def _set_up(console: Console, cartridge: Cartridge) -> Match | None:
    while True:
        with unloading(console):
            from pocket.play import setup

            action, options, levels = setup.ask(console, cartridge)
        if action != "lesson":
            break
        _teach(console, cartridge)
    if not action:
        return None
    console.screen.bar("Dealing…")
    console.screen.show()
    # Two players take turns to start, from match to match; more draw for it.
    first = sum(console.saves.get(cartridge.key + ".first")) if len(levels) == 2 else fresh_seed()
    players = [Player(level) for level in levels]
    match = Match(cartridge.rules, options, players, first % len(levels))
    match.start()
    return match
