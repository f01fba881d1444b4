"""Dice's part of the tour."""

from sim.driver.routes import quick_match

LARGEST = {
    "Players": "4",
    "Player 2": "Master",
    "Player 3": "Person",
    "Player 4": "Master",
    "★ Level dice": "On",
    "Target": "300 VP",
    "Primary": "Chosen",
    "Next attacker": "The loser",
    "Knock-out": "On",
}
ROUTES = quick_match("dice", crowd=LARGEST)
