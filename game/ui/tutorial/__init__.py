"""A guided first game, on the real table and by the real rules."""

from game.ui.tutorial.mode import TutorialScene, open_tutorial
from game.ui.tutorial.progress import scripted_entries

__all__ = ["TutorialScene", "open_tutorial", "scripted_entries"]
