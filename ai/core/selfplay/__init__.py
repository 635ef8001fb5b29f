"""Games among networks, for training."""
