"""The hardware: what a board has, and its buttons and speaker."""
