"""`python -m sim.simulator.masher` is `pocket mash`."""

from sim.cli import alias

if __name__ == "__main__":
    alias("mash")
