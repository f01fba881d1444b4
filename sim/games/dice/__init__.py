"""Dice, on the PC."""
