"""A guided first game, on the real table and by the real rules."""

from game.ui.tutorial.progress import scripted_entries
from game.ui.tutorial.scene import TutorialScene, open_tutorial

__all__ = ["TutorialScene", "open_tutorial", "scripted_entries"]
