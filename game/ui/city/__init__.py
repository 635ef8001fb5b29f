"""Draws the city, and finds what is pointed at in it."""
