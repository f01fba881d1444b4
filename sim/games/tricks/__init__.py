"""What Wars and Elemental share, on the PC."""
