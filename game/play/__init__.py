"""Runs one game among players: asks, waits, applies and undoes."""
