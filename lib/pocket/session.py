"""A visit to a game: the lesson, set-up or a saved match, then deal after deal."""

from __future__ import annotations

from pocket.assets import entry
from pocket.buttons import A
from pocket.dialog import choose, page, say
from pocket.match import Match, unpack
from pocket.modules import Borrowed, load
from pocket.rng import fresh_seed
from pocket.runner import Runner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console


def run(console: Console, name: str, resume: bool) -> None:
    saves = console.saves
    if saves.get(name + ".match") and not resume:
        choice = _ask(
            console, name, "A match is in progress.", ("Continue it", "Start a new match")
        )
        if choice < 0:
            return
        resume = choice == 0
    elif not resume and not saves.get(name + ".learned"):
        saves.put(name + ".learned", b"1")
        if _ask(console, name, "New to this game?", ("Play the lesson", "Skip it"), "Skip") == 0:
            _visit(console, "lesson", name)
    match = resume and restore(console, name + ".match") or _set_up(console, name)
    if match:
        saves.put("last", name.encode())
        while _play(console, match):
            match.next_deal()
    saves.commit(True)


def _ask(
    console: Console, name: str, question: str, items: tuple[str, str], back: str = "Back"
) -> int:
    page(console.screen, entry("menu", name)[0], "")
    console.screen.picture(name + "/help", 0, 15)
    return choose(console, question, items, 0, 67, back)


def _visit(console: Console, module: str, name: str) -> None:
    with Borrowed(console.screen):
        load("pocket." + module).run(console, name)


def restore(console: Console, section: str) -> Match | None:
    """A saved match. One that does not replay is set aside, so that it never fails twice."""
    data = console.saves.get(section)
    try:
        return unpack(data)
    except (ValueError, TypeError, LookupError, ArithmeticError, AttributeError):
        # Not MemoryError or a missing file: those are no fault of the save's.
        console.saves.put("aside", data)
        console.saves.put(section, b"")
        console.saves.commit(True)
    page(console.screen, "Sorry", "")
    say(console, "That saved match cannot be resumed, so it was set aside. All else is safe.")
    return None


def _set_up(console: Console, name: str) -> Match | None:
    load(f"games.{name}.rules")  # outside the block, as the match needs it too
    while True:
        with Borrowed(console.screen):
            action, options, levels = load("pocket.setup").run(console, name)
        if action == "start":
            break
        if not action:
            return None
        _visit(console, "help" if action == "rules" else action, name)
    console.screen.bar("Dealing…")
    console.screen.show()
    # Two players take turns to start, from match to match; more draw for it.
    first = sum(console.saves.get(name + ".first")) if len(levels) == 2 else fresh_seed()
    match = Match(name, options, levels, first % len(levels))
    with Borrowed(console.screen):  # a game may import its dealer only now
        match.start()
    return match


def _play(console: Console, match: Match) -> bool:
    """Play a deal and show its result. True if the player wants another."""
    runner = Runner(console, match, match.name + ".match")
    if not runner.run():
        return False
    over = match.is_over()
    with Borrowed(console.screen):
        if over:  # counted and cleared in one commit, so that it counts exactly once
            load("pocket.tally").count(console.saves, match)
            first = match.player(match.game.next_starter())
            console.saves.put(match.name + ".first", bytes((first,)))
            console.saves.put(runner.section, b"")
            console.saves.commit(True)
        prompts = "Ⓐ Rematch" if over else "Ⓐ Next deal"
        return bool(load("pocket.result").show(console, runner, prompts + "  Ⓑ Menu") == A)
