"""Wars' part of the tour."""

from sim.driver.routes import quick_match

LARGEST = {
    "Players": "4 in teams",
    "Player 2": "Master",
    "Player 3": "Person",
    "Player 4": "Master",
    "Match": "Set to 120",
}
ROUTES = quick_match("wars", crowd=LARGEST)
