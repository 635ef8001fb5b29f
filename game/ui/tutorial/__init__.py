"""A guided first game, on the real table and by the real rules."""

from game.ui.tutorial.deal import DEAL, OPPONENT
from game.ui.tutorial.mode import TutorialMode
from game.ui.tutorial.progress import scripted_entries

__all__ = ["DEAL", "OPPONENT", "TutorialMode", "scripted_entries"]
