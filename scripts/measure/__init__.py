"""Benchmarks, matches and soak tests, for the figures in the docs."""
