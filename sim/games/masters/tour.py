"""Masters' part of the tour."""

from sim.driver.routes import quick_match

SHARED = {"Player 2": "Person", "Hands": "Closed"}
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
ROUTES = quick_match("masters", shared=SHARED, crowd=LARGEST)
