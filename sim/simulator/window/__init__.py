"""The window on a PC: what it draws, what it listens to and what it remembers."""
