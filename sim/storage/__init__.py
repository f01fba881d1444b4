"""A model of the board's two stores and of how they fail, and the PC's view of a save."""

from sim.storage.board import Storage
from sim.storage.power import PowerCut

__all__ = ["PowerCut", "Storage"]
