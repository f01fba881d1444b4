"""One folder a game: its rules, opponent, table and controls."""
