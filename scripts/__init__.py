"""Tools for development. Run one with `uv run python -m scripts.NAME`."""
