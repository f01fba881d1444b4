"""The sources of assets/dice/."""
