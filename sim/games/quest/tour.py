"""The Quest's part of the tour: its end, what follows it, and then another hero's beginning."""

from games.masters.pieces import SLOTS, SPELLS
from games.quest.campaign import Campaign
from games.quest.cards import card_count, stars
from games.quest.outcome import Outcome
from games.quest.saved import HERO, OUTCOME, PER_REGION
from games.quest.world import RIVALS
from sim.driver.driver import Driver
from sim.driver.routes import ROUND, visit_pause

MAP = "Ⓐ Enter"
REGION = "Ⓐ Challenge"
TERMS = "Ⓐ Duel"


def late_quest(beaten: int = RIVALS - 1, just_won: bool = True, every: int = 1) -> dict[str, bytes]:
    """Its sections of the save. It has `every` nth card and spell, and its deck breaks the limit.

    With `just_won`, the next rival's prize is still to be taken.
    """
    cards = list(range(0, card_count(), every))
    quest = Campaign(0, [card for card in cards if stars(card) == 4][:SLOTS], 1)
    for card in cards:
        quest.owned[card] = 3
    quest.beaten = quest.told = quest.rival = quest.duels = beaten
    quest.visited = beaten // PER_REGION + just_won
    quest.spells = [(1 + spell) % SPELLS for spell in range(0, SPELLS, every)]
    quest.prizes = quest.opponent().deck
    return {HERO: quest.pack(), OUTCOME: Outcome(6, True, 0).pack() if just_won else b""}


def read_on(handheld: Driver, words: str, caption: str) -> None:
    """Go through stories, prizes and lessons until some words show, marking each kind of page."""
    seen: list[str] = []
    for _ in range(300):
        if handheld.shows(words):
            return
        if handheld.texts[-1] not in seen:
            seen.append(handheld.texts[-1])
            handheld.mark(f"{caption} {len(seen)}")
        handheld.follow_lesson()
    handheld.expect(words)


def _open(handheld: Driver, page: str) -> None:
    handheld.press("START")
    handheld.choose(page)
    handheld.mark(page.lower())


def _visit_pages(handheld: Driver) -> None:
    """From a region, each page of the collection."""
    handheld.mark("region")
    handheld.press("LEFT RIGHT", "cursor")
    handheld.press("START")
    handheld.mark("menu")
    handheld.press("B")
    _open(handheld, "Deck")
    handheld.press("RIGHT LEFT UP RIGHT LEFT DOWN DOWN RIGHT LEFT LEFT DOWN DOWN", "cursor")
    handheld.press("START")  # another order
    handheld.mark("shelf")
    handheld.press("A UP UP RIGHT LEFT B")  # a swap, and another deck
    _open(handheld, "Spells")
    handheld.press(ROUND, "cursor")
    handheld.press("B")
    _open(handheld, "Collection")
    handheld.press(ROUND, "cursor")
    handheld.press("LEFT RIGHT", "cursor")  # which turn the page
    handheld.press("UP A")
    handheld.mark("card")
    handheld.press("UP UP UP UP UP UP UP")
    handheld.mark("another card")
    handheld.press("B B")


def _trade(handheld: Driver) -> None:
    _open(handheld, "Trade")
    handheld.choose("Sell")
    handheld.mark("sell")
    handheld.press(ROUND, "cursor")
    handheld.press("A SELECT")
    handheld.choose("Yes")
    handheld.press("B")
    handheld.choose("Buy a pack")
    handheld.mark("packs")
    handheld.press("UP A")
    handheld.mark("pack")
    handheld.press("A")
    handheld.choose("Buy a card")
    handheld.mark("buy")
    handheld.press("A A B B")
    read_on(handheld, REGION, "traded")


def _duel(handheld: Driver) -> None:
    """From the terms to the result."""
    handheld.mark("terms")
    handheld.press("RIGHT RIGHT UP RIGHT UP", "cursor")
    handheld.press("A", "deal")
    handheld.mark("duel")
    handheld.play_move(wander=True)
    visit_pause(handheld)
    handheld.play_out(wander=True)
    handheld.mark("result")


def _leave(handheld: Driver) -> None:
    read_on(handheld, "Start Menu", "afterwards")
    handheld.press_until("B", MAP)
    handheld.mark("map")
    handheld.press("B", "menu")


def ending(handheld: Driver) -> None:
    handheld.open("Quest")
    if handheld.shows("Choose your hero"):
        handheld.press_until("RIGHT", "Tamsin")
    read_on(handheld, MAP, "finale")
    handheld.press(ROUND, "cursor")
    handheld.press("SELECT A")
    _visit_pages(handheld)
    _trade(handheld)
    handheld.press("A")
    read_on(handheld, TERMS, "rival")
    if handheld.shows("needs mending"):
        handheld.press("A")
        handheld.mark("limit")
        handheld.choose("Mend it")
    _duel(handheld)
    _leave(handheld)


def beginning(handheld: Driver) -> None:
    handheld.open("Quest")
    if not handheld.shows("Choose your hero"):  # a prize was owing
        read_on(handheld, MAP, "prize")
        handheld.press("START")
        handheld.choose("Heroes")
    handheld.press("RIGHT RIGHT RIGHT", "cursor")
    if handheld.shows("beaten"):
        handheld.press("SELECT")
        handheld.mark("starting again")
        handheld.choose("No")
    handheld.press_until("RIGHT", "Idris")
    if handheld.shows("beaten"):
        handheld.press("SELECT")
        handheld.choose("Yes")
    else:
        handheld.mark("heroes")
        handheld.press("A")
    read_on(handheld, REGION, "arrival")
    handheld.mark("region")
    handheld.press("A")
    read_on(handheld, TERMS, "rival")
    _duel(handheld)
    _leave(handheld)


SAVED = late_quest()
ROUTES = {"quest end": ending, "quest": beginning}
