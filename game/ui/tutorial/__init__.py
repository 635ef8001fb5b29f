"""A guided first game, on the real table and by the real rules."""

from game.ui.tutorial.deal import DEAL, OPPONENT
from game.ui.tutorial.progress import scripted_entries
from game.ui.tutorial.tutor import Tutor

__all__ = ["DEAL", "OPPONENT", "Tutor", "scripted_entries"]
