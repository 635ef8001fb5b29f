"""Learns the policy and the value function from self-play: `python -m ai.training`."""
