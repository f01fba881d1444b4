"""Elemental's part of the tour."""

from sim.driver.routes import quick_match
from sim.games.tricks.routes import extras

LARGEST = {
    "Players": "6",
    "Player 2": "Master",
    "Player 3": "Person",
    "Player 4": "Master",
    "Player 5": "Master",
    "Player 6": "Master",
    "Affinities": "Closed",
    "Deals": "10",
}
ROUTES = quick_match("elemental", crowd=LARGEST) | extras("elemental", "Classic")
