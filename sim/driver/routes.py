"""The routes that are not any one game's. Each goes from the title or the menu to the menu."""

from collections.abc import Callable
from functools import partial

from sim.driver.driver import FRONT_PAGE, LOBBY, Driver

Route = Callable[[Driver], None]

ROUND = "RIGHT DOWN LEFT UP"

_MOST_STEPS = 400


def pass_title(handheld: Driver) -> None:
    handheld.press_until("RIGHT", "Ⓐ Choose a game")
    handheld.mark("title")
    handheld.press("A", "open")
    handheld.mark("menu")


def home(handheld: Driver) -> None:
    handheld.open("Records", "")
    handheld.mark("records")
    handheld.press("RIGHT")
    handheld.mark("records of a game")
    handheld.press_until("RIGHT", "Ⓐ Achievements")
    handheld.press("A")
    handheld.mark("achievements")
    handheld.press("DOWN", "cursor")
    handheld.press("B" + " RIGHT" * 5)
    handheld.press("B", "menu")
    handheld.open("Settings", "")
    handheld.mark("settings")
    handheld.press("RIGHT LEFT")
    handheld.take("Names")
    handheld.mark("names")
    handheld.press("A SELECT A")
    handheld.press("DOWN DOWN", "cursor")
    handheld.mark("keyboard")
    handheld.press("B B B")
    handheld.take("Erase saves")
    handheld.mark("erase")
    handheld.choose("Only one game's")
    handheld.mark("erase one")
    handheld.press("B")
    handheld.press("B", "menu")


def visit_pause(handheld: Driver) -> None:
    """Read every page of the rules, change a setting and back, and play on."""
    handheld.pause("Rules")
    handheld.press_until("A", "Paused")
    handheld.choose("Settings")
    handheld.expect("Effects")
    handheld.press("RIGHT LEFT")
    handheld.press("DOWN", "cursor")
    handheld.press("B")
    handheld.choose("Resume")


def glance_at_game(handheld: Driver, game: str) -> None:
    """Deal a match, see its table, and leave."""
    handheld.start(game)
    handheld.pause("Save and leave", "menu")


def lesson(game: str, handheld: Driver) -> None:
    handheld.open(game)
    if handheld.selected == "Play the lesson":
        handheld.mark("offer")
    else:  # it has been offered before
        if handheld.selected:
            handheld.choose(FRONT_PAGE)
        handheld.take("How to play")
        handheld.press("DOWN")
    handheld.press("A")
    for step in range(1, _MOST_STEPS):
        if handheld.shows(LOBBY):
            break
        if handheld.shows("Leave the lesson"):
            handheld.mark(str(step))
        handheld.follow_lesson()
    handheld.expect(LOBBY)
    handheld.press("B", "menu")


def rules(game: str, handheld: Driver) -> None:
    handheld.enter(game)
    handheld.mark("presets")
    handheld.take(LOBBY)
    handheld.mark("set-up")
    handheld.press("UP", "cursor")
    handheld.mark("set-up, further down")
    if game == "duel":
        handheld.take("Player 2")
        handheld.mark("seat")
        handheld.press("B")
    handheld.press("B")
    handheld.take("How to play")
    handheld.choose("Read the rules")
    for page in range(1, _MOST_STEPS):
        if not handheld.shows("Turn the page"):
            break
        handheld.mark(f"page {page}")
        handheld.press("A")
    handheld.press("B", "menu")


def match(game: str, handheld: Driver) -> None:
    """A few moves of the first preset."""
    handheld.enter(game)
    handheld.deal()
    handheld.mark("start")
    for _ in range(2):
        handheld.play_move()
    handheld.hint()
    handheld.mark("table")
    handheld.mark("move", moving=True)
    handheld.play_move()
    handheld.press("START")
    handheld.mark("pause")
    handheld.choose("Save and leave", "menu")
    handheld.open(game)
    handheld.mark("resume")
    handheld.press("B", "menu")


def deal(game: str, rows: dict[str, str], handheld: Driver) -> None:
    """A deal that is paused, left, resumed and played out."""
    handheld.start(game, rows)
    handheld.mark("start")
    for _ in range(2):
        handheld.play_move(wander=True)
    visit_pause(handheld)
    handheld.pause("Save and leave", "menu")
    handheld.open("Continue", "resume")
    if handheld.is_told:
        handheld.mark("curtain")
        handheld.press("A")
    handheld.mark("table")
    handheld.play_out(wander=True)
    handheld.mark("result")
    handheld.press("DOWN", "cursor")
    handheld.press("SELECT")
    handheld.mark("last table")
    handheld.press("B")
    handheld.leave_result()


def plain_deal(game: str, handheld: Driver) -> None:
    """For a game with no tour of its own: a deal that is left, resumed and played out."""
    handheld.start(game)
    handheld.play_move(wander=True)
    handheld.pause("Save and leave", "menu")
    handheld.open("Continue", "resume")
    handheld.play_out(wander=True)
    handheld.leave_result()


def cup(game: str, handheld: Driver) -> None:
    """The ladder, and the start of its next round, or from its trophy the first."""
    handheld.enter(game)
    handheld.take("The cup")
    handheld.mark("ladder")
    handheld.press("RIGHT" if handheld.shows("Champion!") else "LEFT RIGHT")
    handheld.deal()
    handheld.play_move()
    handheld.mark("round")
    handheld.pause("Save and leave", "menu")


def quick_match(game: str, **set_ups: dict[str, str]) -> dict[str, Route]:
    """What every game's tour has, then a deal for each set-up. "crowd" needs the most memory."""
    return {
        f"{game} lesson": partial(lesson, game),
        f"{game} rules": partial(rules, game),
        game: partial(match, game),
        **{f"{game} {name}": partial(deal, game, rows) for name, rows in set_ups.items()},
    }
