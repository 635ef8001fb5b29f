"""Tools for development. Run one with `uv run python -m scripts.FOLDER.NAME`."""

import os

# Standard output is for a script's results alone.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
