"""Wars: Briscola with elements, for two to four players."""
