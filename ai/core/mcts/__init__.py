"""The search's simulations. `ai.search` decides which moves get how many of them."""
