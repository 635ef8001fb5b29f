"""Turns events into timed movement."""
