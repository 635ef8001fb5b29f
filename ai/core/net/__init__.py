"""The policy and value networks, and what they are told of a game."""
