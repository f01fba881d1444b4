"""Benchmarks: memory and board time, playing strength, and the Quest's balance."""
