"""The sources of assets/masters/."""
