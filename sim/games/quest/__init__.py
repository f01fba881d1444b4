"""The Quest, on the PC."""
