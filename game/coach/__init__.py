"""Judges decisions and never draws: the window and the command line word what it returns."""
