"""The window on a PC: what it draws, what it listens to and what it remembers."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # which it prints when imported
