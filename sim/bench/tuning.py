"""`python -m sim.bench.tuning` is the older name of `pocket tune`."""

from sim.cli import alias

alias("tune")
