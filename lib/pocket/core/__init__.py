"""Matches, rules and random numbers: plain Python, which touches no hardware."""
