"""The game in the words of the window's language."""
