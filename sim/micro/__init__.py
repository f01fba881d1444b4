"""The proof that board code fits the board: static checks, and runs on real MicroPython."""
