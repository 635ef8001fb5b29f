"""What a part of the board can do beyond any other part."""

from collections.abc import Sequence

from game.ui.kit.text import Text
from game.ui.panels.frame import Block
from game.ui.table.part import Part


class BoardPart(Part):
    def on_browse(self) -> None:
        """The person goes to another place, and not by making a move."""

    def on_skip(self) -> None:
        pass

    def blocks(self) -> Sequence[Block]:
        """Under the list of moves."""
        return ()

    @property
    def prompt(self) -> Text:
        return ""

    @property
    def pace(self) -> float | None:
        """In place of the one that the person has chosen."""
        return None

    @property
    def unkept(self) -> Text:
        return ""
