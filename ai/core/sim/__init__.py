"""The simulator: the rules again, for speed."""
