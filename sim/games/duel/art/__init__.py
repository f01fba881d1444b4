"""The sources of assets/duel/."""
