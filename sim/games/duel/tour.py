"""Duel's part of the tour."""

from sim.driver.routes import quick_match

SHARED = {"Player 2": "Person"}
LARGEST = {
    "Player 2": "Master",
}
ROUTES = quick_match("duel", shared=SHARED, crowd=LARGEST)
