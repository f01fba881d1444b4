"""Masters, on the PC."""
