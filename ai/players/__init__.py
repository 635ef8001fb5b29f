"""Who plays: the levels, the advisor and the shipped network."""
