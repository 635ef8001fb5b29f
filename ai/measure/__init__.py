"""Matches, timings, and the check of the simulator against the rules."""
