"""Elemental, on the PC."""
