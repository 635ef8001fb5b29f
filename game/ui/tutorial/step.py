"""What one step of the tutorial is."""

import re
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from game.rules import Card, Move, events
from game.ui.i18n import _
from game.ui.kit.text import Rich, fill
from game.ui.topics import Topic
from game.ui.wording import words
from game.ui.wording.seating import Seating

LEARNER, RIVAL = 0, 1


class Area(Enum):
    """A part of the table that is no single region."""

    CITY = auto()
    HAND = auto()
    BONUSES = auto()
    PILES = auto()
    TILES = auto()


class Exhibit(Enum):
    """A sheet under the speech."""

    CHARACTERS = auto()
    SCORE = auto()


class Pause(Enum):
    """A moment within a round at which the table waits for a step to be read."""

    BEFORE_RIVAL = auto()
    BEFORE_PASSING = auto()

    def stops(self, event: events.Event | None) -> bool:
        if self is Pause.BEFORE_PASSING:
            return isinstance(event, events.CardsPassed)
        return isinstance(event, events.Revealed) and event.play.seat == RIVAL


@dataclass(frozen=True)
class Step:
    icon: str
    title: str
    text: str
    subjects: tuple[Hashable, ...] = ()
    """What it speaks of: regions by their ids, areas, and spaces of the city."""
    move: Move | None = None
    """What it asks for. A step without one is only read."""
    pause: Pause | None = None
    """Without one, the step comes when the learner is next to decide."""
    cards: Mapping[str, Card] = field(default_factory=dict)
    """Those that the text names."""
    shows_yields: bool = False
    shows_leaders: bool = False
    """Of the district at the first space among the subjects, or else of all."""
    shows_places: bool = False
    """On the places of the cards in the hand, as when a move is due."""
    opens: tuple[Topic, ...] = ()
    """What it explains, and so brings on to the table."""
    exhibit: Exhibit | None = None
    clue: str = ""
    """For a wrong try. With one, the learner is to find the move, and it is not pointed at."""

    def words(self, seating: Seating) -> Rich:
        tags = {name: words.tag(card) for name, card in self.cards.items()}
        text = re.sub(r"(?<=\d) (?=\w)", words.NBSP, _(self.text))  # a number stays with its word
        return fill(text, rival=seating.name(RIVAL), **tags)
