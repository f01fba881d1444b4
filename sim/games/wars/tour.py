"""Wars' part of the tour."""

from pocket.core.assets import count
from sim.driver.routes import quick_match
from sim.games.tricks.routes import extras

LARGEST = {
    "Players": "4 in teams",
    "Player 2": "Master",
    "Player 3": "Person",
    "Player 4": "Master",
    "Match": "Set to 120",
    "Last hands": "Shared",
}
SAVED = {"wars.cup": bytes((count("wars/cup"),))}  # won
ROUTES = quick_match("wars", crowd=LARGEST) | extras("wars", "Free for all", finish=True)
