"""Saved games that survive a power cut."""
