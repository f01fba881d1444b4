"""The Stairs' part of the tour."""

from games.masters.powers import SLICK
from games.stairs import route
from games.stairs.run import CARD, POWER, RARE, RESTING, Run, begin
from games.stairs.saved import RUN
from sim.driver.driver import Driver
from sim.driver.routes import ROUND

FRONT = "Ⓐ Climb  "
WAY = "Ⓐ Go up"
TERMS = "Ⓐ Duel"
FIND = "Ⓐ Take"
SHOP = "Ⓐ Buy"
SCENE = "Ⓐ Answer"
OVER = "Ⓐ Climb again"

_MOST_PRESSES = 400
_SEED = 0


def read_on(handheld: Driver, words: str) -> None:
    """Take what is first on offer, and play any duel, until a screen has these words."""
    for _ in range(_MOST_PRESSES):
        if handheld.shows(words):
            return
        if handheld.prompts.startswith(TERMS):
            handheld.press("A", "deal")
            handheld.play_out()
        handheld.press("B A" if handheld.prompts.startswith(SHOP) else "A")
    handheld.expect(words)


def leave(handheld: Driver) -> None:
    handheld.press("START")
    handheld.choose("Save and leave", "menu")


def enter_seed(handheld: Driver, seed: int) -> None:
    """On the front page. The digits are the last four texts that are drawn alone."""
    handheld.press_until("UP", "The same seed", "cursor")
    handheld.press("RIGHT", "cursor")
    for place, digit in enumerate(f"{seed:04}"):
        while [text for text in handheld.texts if len(text) == 1][-4:][place] != digit:
            handheld.press("UP", "cursor")
        handheld.press("RIGHT", "cursor")


def summit(handheld: Driver) -> None:
    """From the last shop of a crowded run, past its boss."""
    handheld.open("Stairs")
    if not handheld.prompts.startswith(FIND):  # the save is not the tour's
        give_up(handheld)
        return
    for name in ("rare charms", "cards", "powers", "rest"):
        read_on(handheld, FIND)
        handheld.mark(name)
        handheld.press("RIGHT", "cursor")
        handheld.press("A")
        handheld.mark(name + ", placing")
        handheld.press("RIGHT LEFT", "cursor")
        handheld.press("A")
    read_on(handheld, SHOP)
    handheld.mark("shop")
    handheld.press(ROUND + " DOWN", "cursor")
    handheld.press("A A SELECT")
    handheld.mark("bag")
    handheld.press(ROUND, "cursor")
    handheld.press("B")
    read_on(handheld, WAY)
    handheld.mark("last floor")
    handheld.mark("entrance", moving=True)
    handheld.press("A")
    handheld.mark("boss")
    read_on(handheld, TERMS)
    handheld.mark("boss's terms")
    handheld.press("A", "deal")
    handheld.play_move(wander=True)
    handheld.mark("duel")
    handheld.pause("Save and leave", "menu")
    handheld.open("Continue", "resume")
    handheld.play_out()
    read_on(handheld, "Floor 21 won")
    handheld.mark("pay")
    handheld.mark("lamp", moving=True)
    handheld.press("A")
    handheld.mark("lit")
    handheld.press_until("A", "the stairs go on")
    handheld.choose("End the run")
    read_on(handheld, OVER)
    handheld.mark("won")
    handheld.press("B", "menu")


def give_up(handheld: Driver) -> None:
    if not handheld.prompts.startswith(FRONT):
        handheld.press("START")
        handheld.choose("Give up")
        handheld.choose("Yes")
    handheld.press("B", "menu")


def beginning(handheld: Driver) -> None:
    handheld.open("Stairs")
    handheld.mark("front")
    handheld.press("LEFT RIGHT DOWN DOWN RIGHT LEFT", "cursor")
    enter_seed(handheld, _SEED)
    handheld.mark("seed")
    handheld.press("A")
    handheld.mark("act")
    handheld.press("A")
    handheld.mark("gift")
    read_on(handheld, WAY)
    handheld.press("RIGHT UP DOWN LEFT", "cursor")
    handheld.mark("route")
    handheld.press("A")
    handheld.mark("terms")
    handheld.press("A", "deal")
    handheld.hint()
    handheld.play_out()
    read_on(handheld, WAY)
    handheld.press("A")
    read_on(handheld, SCENE)
    handheld.press("UP DOWN", "cursor")
    handheld.mark("scene")
    handheld.press("A")
    handheld.mark("reply")
    read_on(handheld, WAY)
    handheld.mark("further up")
    read_on(handheld, TERMS)
    handheld.press("A", "deal")
    handheld.pause("Concede")
    handheld.mark("guttering", moving=True)
    handheld.choose("Yes")
    handheld.mark("candle")
    read_on(handheld, WAY)
    handheld.press("START")
    handheld.mark("pause")
    handheld.press("B")
    leave(handheld)
    handheld.open("Continue")
    give_up(handheld)


def crowded() -> Run:
    """In the last shop, with a full deck and belt, and much still to choose."""
    run = begin(7, 0, 0, 27)
    run.deck = [
        [card, 2, SLICK] for card in range(20, 76, 7)
    ]  # with the Brick, none is ever flipped
    run.charms += [11, 32, 39, 16]
    run.floor, run.shells, run.candles, run.spells = route.TOP - 2, 30, 3, 0b101
    run.step(next(at for at in range(3) if run.stop_at(route.TOP - 1, at)[0] == route.SHOP))
    run.owed = [RARE, CARD, POWER, RESTING]
    return run


SAVED = {RUN: crowded().pack()}
ROUTES = {"stairs summit": summit, "stairs": beginning}
