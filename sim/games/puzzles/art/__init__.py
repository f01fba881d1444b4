"""The sources of assets/puzzles/."""
