"""The sources of assets/elemental/."""
