"""Duel: play a card face down, win it, and collect a set."""
