"""The routes that between them pass every screen. Each starts on a new handheld, at the title."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PIL import Image

from pocket.core.rules import NOBODY, PERSON
from sim import BOARD_TREE
from sim.screens import quest
from sim.screens.steps import (
    CURTAIN,
    FORM,
    SAY,
    Stops,
    form_rows,
    go_to_row,
    press_until,
    set_option,
    set_up,
    watch_move,
)
from sim.simulator.headless import MENU, Headless, StuckError

Route = Callable[[Headless], Stops]

_SEED = 7


@dataclass
class Shot:
    name: str  # the route's, then the caption
    image: Image.Image
    stack: list[str]


def home(handheld: Headless) -> Stops:
    yield "title"
    handheld.press("A")
    yield "menu"
    handheld.open("Settings")
    yield "settings"
    go_to_row(handheld, "erase")
    handheld.press("A")
    yield "erase"
    handheld.press("DOWN A")
    yield "erased"
    press_until(handheld, "B", MENU)
    handheld.open("Records")
    yield "records"


def trouble(handheld: Headless) -> Stops:
    handheld.missing.add("assets/ui/page.spr")
    handheld.open("Records")
    handheld.errors.pop()
    yield "error"
    handheld.hardware.battery_volts = 3.4
    handheld.press("A")
    yield "low battery"


def first_visit(label: str, handheld: Headless) -> Stops:
    handheld.open(label)
    yield "offer"
    handheld.press("A")
    page = 0
    while "pocket.lesson.run" in handheld.stack:
        if "pocket.runner.run" in handheld.stack:
            handheld.play_out()
        elif "pocket.runner.ask" in handheld.stack:
            handheld.play_move()
        else:
            if handheld.where == SAY:
                page += 1
                yield str(page)
            handheld.press("A")


def rules(label: str, handheld: Headless) -> Stops:
    set_up(handheld, label)
    yield "set-up"
    go_to_row(handheld, "rules")
    yield "set-up, further down"
    handheld.press("A")
    page = 0
    while handheld.where != FORM:
        page += 1
        yield f"page {page}"
        handheld.press("A")


def match(label: str, handheld: Headless) -> Stops:
    set_up(handheld, label)
    handheld.press("START")
    yield "start"
    for _ in range(2):
        handheld.play_move()
    handheld.press("SELECT")
    yield "table"
    handheld.press("START")
    yield "pause"
    handheld.press("B")
    for number, image in enumerate(watch_move(handheld)[:3], 1):
        yield f"move {number}", image
    handheld.restart()
    yield "title"
    handheld.open(label)
    yield "resume"
    handheld.press("A")
    handheld.play_out()
    yield "result"
    handheld.press("SELECT")
    yield "last table"


def crowd(label: str, handheld: Headless) -> Stops:
    """The largest table, with each option at its highest and two people sharing the handheld."""
    set_up(handheld, label)
    for key, values in form_rows(handheld).items():
        if values and not key.isdigit():
            set_option(handheld, key, min(values) if key == "open" else max(values))
    set_option(handheld, "1", PERSON)
    handheld.press("START")
    if handheld.where == CURTAIN:
        yield "curtain"
        handheld.press("A")
    yield "start"
    for _ in range(5):
        if handheld.match.game.turn != NOBODY:
            handheld.play_move()
    if handheld.where == CURTAIN:
        handheld.press("A")
    yield "table"
    handheld.play_out()
    yield "result"


def routes() -> dict[str, Route]:
    found: dict[str, Route] = {"home": home, "trouble": trouble}
    for line in (BOARD_TREE / "assets" / "menu.txt").read_text("utf-8").splitlines():
        fields = [field.strip() for field in line.split("|")]
        if fields[3:4] == ["pocket.session"]:
            name, label = fields[:2]
            found[name] = partial(match, label)
            found[f"{name} crowd"] = partial(crowd, label)
            found[f"{name} rules"] = partial(rules, label)
            found[f"{name} lesson"] = partial(first_visit, label)
    return found | {"quest": quest.beginning, "quest end": quest.ending}


def travel(name: str) -> tuple[list[Shot], list[str]]:
    """A route's pictures, and all that went wrong on the way."""
    shots, faults = [], []
    with Headless(seed=_SEED) as handheld:
        try:
            for stop in routes()[name](handheld):
                if handheld.errors:
                    break
                caption, image = (stop, handheld.image()) if isinstance(stop, str) else stop
                shots.append(Shot(f"{name}: {caption}", image, handheld.stack))
        except StuckError as error:
            faults.append(str(error))
    return shots, [f"{name}: {fault}" for fault in handheld.errors + handheld.misfits + faults]
