"""Duel, on the PC."""
