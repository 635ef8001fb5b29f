"""Saves, settings and finished games on disk. `docs/storage.md` describes the files."""

from game.storage.disk import Notice
from game.storage.finished import FinishedGame
from game.storage.saves import Save, SavedGame
from game.storage.settings import LANGUAGES, SPEEDS, Settings
from game.storage.stats import Results, Statistics, statistics
from game.storage.store import Store

__all__ = [
    "LANGUAGES",
    "SPEEDS",
    "FinishedGame",
    "Notice",
    "Results",
    "Save",
    "SavedGame",
    "Settings",
    "Statistics",
    "Store",
    "statistics",
]
