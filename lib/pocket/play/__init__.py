"""Playing a match of any game, from its set-up to its result."""
