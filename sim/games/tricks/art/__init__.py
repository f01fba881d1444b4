"""The sources of assets/tricks/."""
