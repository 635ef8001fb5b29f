"""What floats above the city: hand, seats, preview, log, hints and scores."""
