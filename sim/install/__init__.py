"""Puts the game on a board: onto its drive, or into a zip to copy by hand."""
