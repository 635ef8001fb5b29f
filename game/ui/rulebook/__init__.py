"""The illustrated rules."""

from game.ui.rulebook.dialog import KeysDialog, RulesDialog

__all__ = ["KeysDialog", "RulesDialog"]
