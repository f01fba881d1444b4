"""The Quest's part of the tour: its end, with every card owned, and then a new beginning."""

from games.quest.campaign import begin
from games.quest.world import CARDS, RIVALS
from sim.driver.driver import Driver
from sim.driver.routes import ROUND, visit_pause

MAP = "Ⓐ Enter"
REGION = "Ⓐ Challenge"
TERMS = "Ⓐ Duel"


def late_quest(beaten: int = RIVALS - 1, just_won: bool = True, every: int = 1) -> bytes:
    """It owns `every` nth card. With `just_won`, the next rival's prize is still to be taken."""
    campaign = begin(0)
    campaign.beaten = campaign.told = campaign.rival = beaten
    campaign.visited = beaten // 3 + just_won
    campaign.known, campaign.spells = 0xFF, [1, 2]
    campaign.owned = bytearray(0 if card % every else 3 for card in range(CARDS))
    campaign.deck = campaign.best_deck()
    if just_won:
        campaign.score = 6
    return campaign.pack()


def read_on(handheld: Driver, words: str, caption: str) -> None:
    """Go through stories, prizes and lessons until some words show, marking each kind of page."""
    seen: list[str] = []
    for _ in range(300):
        if handheld.shows(words):
            return
        if handheld.texts[-1] not in seen:
            seen.append(handheld.texts[-1])
            handheld.mark(f"{caption} {len(seen)}")
        if handheld.shows("Ⓐ Place") and not handheld.is_told or handheld.shows("Ⓐ Pick"):
            handheld.play_move()
        else:
            handheld.press("A")
    handheld.expect(words)


def _visit_pages(handheld: Driver) -> None:
    """From a region, each page of the Quest's menu."""
    handheld.mark("region")
    handheld.press("LEFT RIGHT", "cursor")
    handheld.press("START")
    handheld.mark("menu")
    handheld.choose("Deck")
    handheld.mark("deck")
    handheld.press("RIGHT LEFT DOWN RIGHT LEFT", "cursor")
    handheld.press("LEFT A SELECT UP RIGHT START")  # another page, a swap, the best deck, an order
    for page, keys in (("Spells", "B"), ("Collection", "LEFT UP UP B")):
        handheld.press("START")
        handheld.choose(page)
        handheld.mark(page.lower())
        handheld.press(ROUND, "cursor")
        handheld.press(keys)


def _duel(handheld: Driver) -> None:
    """From a region to the menu, by way of a duel."""
    handheld.press("A")
    read_on(handheld, TERMS, "rival")
    handheld.mark("terms")
    handheld.press("SELECT")
    handheld.press("A", "deal")
    handheld.mark("duel")
    handheld.play_move(wander=True)
    visit_pause(handheld)
    handheld.play_out(wander=True)
    handheld.mark("result")
    read_on(handheld, "Start Menu", "afterwards")
    handheld.press_until("B", MAP)
    handheld.mark("map")
    handheld.press("B", "menu")


def ending(handheld: Driver) -> None:
    handheld.open("Quest")
    read_on(handheld, MAP, "finale")
    handheld.press(ROUND, "cursor")
    handheld.press("SELECT A")
    _visit_pages(handheld)
    _duel(handheld)


def beginning(handheld: Driver) -> None:
    handheld.open("Quest")
    read_on(handheld, MAP, "old")
    handheld.press("START")
    handheld.choose("Start anew")
    handheld.choose("Yes")
    handheld.mark("heroes")
    handheld.press("RIGHT")
    handheld.press("A")
    read_on(handheld, REGION, "arrival")
    _visit_pages(handheld)
    _duel(handheld)


SAVED = {"quest": late_quest()}
ROUTES = {"quest end": ending, "quest": beginning}
