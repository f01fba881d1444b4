"""One folder a game: rules, opponent and view."""
