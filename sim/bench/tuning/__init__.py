"""Learns the weights of the Wars and Elemental opponents: `python -m sim.bench.tuning`."""
