"""Plays the game by its buttons, in the simulator or on MicroPython, by reading the screen."""
