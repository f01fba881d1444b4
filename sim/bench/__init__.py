"""Benchmarks: memory and board time, waiting, and playing strength."""
