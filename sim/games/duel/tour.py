"""Duel's part of the tour."""

from sim.driver.routes import quick_match

LARGEST = {
    "Player 2": "Master",
}
ROUTES = quick_match("duel", LARGEST)
