"""The analysis board: replay, review, "Show me" and trying moves, on one table."""
