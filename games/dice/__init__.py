"""Dice: a duel of mages with non-transitive dice."""
