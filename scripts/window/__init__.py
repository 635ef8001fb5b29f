"""Drives the window, as a person would."""
