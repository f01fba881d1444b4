"""All that the PC knows of the puzzles."""
