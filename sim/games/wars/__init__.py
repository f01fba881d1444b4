"""Wars, on the PC."""
