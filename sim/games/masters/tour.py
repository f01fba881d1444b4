"""Masters' part of the tour."""

from sim.driver.routes import quick_match

LARGEST = {
    "Player 2": "Master",
    "Same": "On",
    "Sum": "On",
    "Combo": "On",
    "Wall": "On",
    "Tiles": "On",
    "Spells": "3 each",
    "Hands": "Open",
    "Count": "With hand",
}
ROUTES = quick_match("masters", LARGEST)
