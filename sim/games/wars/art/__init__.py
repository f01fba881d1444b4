"""The sources of assets/wars/."""
