"""What runs on MicroPython inside the browser, beside the board's own files."""
