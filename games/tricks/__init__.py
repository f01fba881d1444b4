"""What the two trick games, Wars and Elemental, have in common."""
