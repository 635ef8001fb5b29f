"""Challenges, goals, medals and achievements, as data and pure functions."""
