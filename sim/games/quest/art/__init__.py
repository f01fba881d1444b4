"""The sources of assets/quest/."""
