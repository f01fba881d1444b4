"""`python -m sim.storage.wear` is the older name of `pocket wear`."""

from sim.cli import alias

alias("wear")
