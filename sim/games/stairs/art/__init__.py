"""The sources of assets/stairs/."""
