"""What a demo says between the plays, and how long each line needs to be read."""

from game.play.final_count import CountStep
from game.rules import Item, events
from game.rules.pieces import NEW_HAND_POINTS
from game.ui.i18n import _
from game.ui.kit.text import Text, fill
from game.ui.panels.stage import Staged, reading_seconds
from game.ui.wording import words
from game.ui.wording.narration import count_sentence, deal_sentence
from game.ui.wording.seating import Seating

_GLANCE = 1.2
"""For a line that has been read before."""
_TO_LOOK = 3.0
"""At the city, after a play that matters."""
_ENDS_A_LINE = events.Revealed | events.GameEnded


class Commentary:
    def __init__(self) -> None:
        self.line: Text = ""
        """While there is one, it stands in for any play on the stage."""
        self.to_read = 0.0
        """The seconds that the line, or the play on the stage, still needs."""
        self._read: set[Text] = set()

    def hear(self, event: events.Event, staged: Staged | None, seating: Seating) -> None:
        if line := _line(event, seating):
            self.line = line
            self.to_read = _GLANCE if line in self._read else reading_seconds(line)
            self._read.add(line)
        elif isinstance(event, _ENDS_A_LINE):
            self.line = ""
            if staged:
                looking = _TO_LOOK * staged.highlight.matters
                self.to_read = reading_seconds(*staged.lines(seating)) + looking

    def holds_back(self, event: events.Event | None, seating: Seating) -> bool:
        """Whether it would take away words that cannot have been read yet."""
        if self.to_read <= 0:
            return False
        return isinstance(event, _ENDS_A_LINE) or bool(_line(event, seating))


def _line(event: events.Event | None, seating: Seating) -> Text:
    match event:
        case events.CityFounded():
            return _(
                "All build one city, with a card each a round. Buildings of a colour form "
                "districts, which score at the end."
            )
        case events.HandDiscarded(seat):
            template = _("{name} takes a new hand, and gives up {items} for it.")
            cost = words.object_amount(Item.POINT, NEW_HAND_POINTS)
            return fill(template, name=seating.name(seat), items=cost)
        case events.TilesReturned(seat, count) if count:
            template = _("{name} returns {items} to the supply. Each tile gives a point.")
            tiles = words.object_amount(Item.TILE, count)
            return fill(template, name=seating.name(seat), items=tiles)
        case CountStep():
            return count_sentence(event, seating)
    return deal_sentence(event, seating)
