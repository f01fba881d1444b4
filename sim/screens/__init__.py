"""A tour of every screen, by the buttons, and the pictures made from it."""
