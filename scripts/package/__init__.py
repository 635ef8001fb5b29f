"""Builds the downloads: a real Python, the game and its compiled players, in one archive."""
