"""Puzzles: positions of Masters with one winning move."""
