"""Masters' part of the tour."""

from games.masters.pieces import CARD_SIZE
from games.quest.cards import face
from games.quest.saved import DECKS
from sim.driver.driver import Driver
from sim.driver.routes import ROUND, quick_match

SHARED = {"Player 2": "Person", "Hands": "Closed"}
LARGEST = {
    "Player 2": "Master",
    "Legs": "One",
    "Cards": "Dealt",
    "Numbers": "Creatures",
    "Powers": "On",
    "Same": "On",
    "Sum": "On",
    "Combo": "On",
    "Wall": "On",
    "Ace": "On",
    "Tiles": "On",
    "Spells": "3 each",
    "Hands": "Open",
    "Count": "With hand",
    "Sudden death": "Off",
}


def draft(handheld: Driver) -> None:
    """A draft and its first leg, with a replay and a review; then the start of the second."""
    handheld.start("masters", {"Legs": "Two", "Cards": "Draft", "Powers": "Off"})
    handheld.play_move()
    handheld.press(ROUND, "cursor")
    handheld.mark("picking")
    handheld.play_out("Ⓑ Replay")
    handheld.mark("replay", moving=True)
    handheld.press("B A")
    handheld.press(ROUND, "cursor")
    handheld.mark("preview")
    handheld.press("B")
    handheld.press_until("A", "Next leg")  # with no hints, so that the review finds a mistake
    handheld.mark("first leg")
    handheld.press("SELECT", "review")
    handheld.mark("review")
    handheld.press("A")
    handheld.mark("better move")
    handheld.press("LEFT RIGHT", "cursor")
    handheld.press("B A")
    handheld.play_move()
    handheld.mark("second leg")
    handheld.pause("This match")
    handheld.mark("this match")
    handheld.press("B")
    handheld.choose("Save and leave", "menu")


def spellbook(handheld: Driver) -> None:
    handheld.enter("masters")
    handheld.take("Spells", "deal")
    handheld.press("DOWN UP RIGHT", "cursor")
    handheld.mark("own spell")
    handheld.press("LEFT", "cursor")
    handheld.mark("rival's spell")
    handheld.press("DOWN DOWN", "cursor")
    handheld.pause("Save and leave", "menu")


def powers(handheld: Driver) -> None:
    """The Quest's creatures: reading their powers, and a deal played with them."""
    handheld.enter("masters")
    handheld.take("Powers", "deal")
    handheld.press("DOWN DOWN DOWN", "cursor")
    handheld.mark("hand")
    handheld.press("RIGHT RIGHT LEFT", "cursor")
    handheld.mark("reading")
    handheld.press("B")
    handheld.play_out(wander=True)
    handheld.leave_result()


def review(handheld: Driver) -> None:
    """A deal with spells, which are the slowest to judge, and each step of its review."""
    handheld.enter("masters")
    handheld.take("Spells", "deal")
    handheld.press_until("A", "Rematch")
    handheld.press("SELECT", "review")
    handheld.press("LEFT " * 12 + "RIGHT " * 12, "cursor")
    handheld.press("B")
    handheld.press("B", "menu")


def deck(handheld: Driver) -> None:
    """The choice among the Quest's decks."""
    handheld.start("masters", {"Cards": "My deck"})
    handheld.mark("choice")
    handheld.press("B")
    handheld.take("Custom match")
    handheld.set("Cards", "Dealt")
    handheld.press("B")
    handheld.press("B", "menu")


SAVED = {DECKS: b"".join(face(card)[:CARD_SIZE] for card in range(1, 76, 5))}
ROUTES = {
    **quick_match("masters", shared=SHARED, crowd=LARGEST),
    "masters draft": draft,
    "masters spellbook": spellbook,
    "masters powers": powers,
    "masters review": review,
    "masters deck": deck,
}
