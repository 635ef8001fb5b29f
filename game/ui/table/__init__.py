"""The table as it is drawn: the city, seats, hand, log and their animation."""
