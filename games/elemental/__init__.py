"""Elemental: a trick game of opposed suits, for three to six players."""
