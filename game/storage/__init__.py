"""Saves, settings and finished games on disk. It decides nothing. See `docs/storage.md`."""

from game.play.speeds import SPEEDS
from game.storage.disk import Notice, Unreadable
from game.storage.saves import Save, SavedGame
from game.storage.settings import LANGUAGES, Settings
from game.storage.store import Store

__all__ = [
    "LANGUAGES",
    "SPEEDS",
    "Notice",
    "Save",
    "SavedGame",
    "Settings",
    "Store",
    "Unreadable",
]
