"""The illustrated rules."""

from game.ui.rulebook.dialog import RulesDialog

__all__ = ["RulesDialog"]
