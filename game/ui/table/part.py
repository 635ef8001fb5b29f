"""Something that a mode holds and another may not: goals, hints, a tutor, the rivals' voices."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.rules import Move, events
from game.ui.city.marks import Marks
from game.ui.kit.commands import Command
from game.ui.kit.text import Text
from game.ui.panels.frame import Frame, Panel
from game.ui.routes import Answer, Route
from game.ui.topics import ALL_TOPICS, Topics


class Side(NamedTuple):
    """A panel on the right, above any drawer. There is room for one."""

    height: float
    draw: Panel | None = None
    """None if it is drawn with the other panels."""
    stretch: float = 0
    """How much taller it would like to be, where that leaves room for the districts."""


class Aid(Enum):
    HINT = auto()
    UNDO = auto()
    LAST_ROUND = auto()


class Withheld(NamedTuple):
    why: Text = ""
    """With one, the button stays lit, and only says this."""


class Part:
    """By default it does nothing."""

    # Time

    def update(self, seconds: float) -> bool:
        """Returns whether the table would now look different."""
        return False

    @property
    def waiting(self) -> bool:
        return False

    def on_event(self, event: events.Event) -> None:
        """The table begins to show it."""

    def on_jump(self) -> None:
        """The table has gone to another point of the game."""

    def due(self) -> Route | None:
        return None

    def pausing(self) -> None:
        """The pause menu is about to open."""

    def resumed(self) -> None:
        """A dialog over the table has closed."""

    def close(self) -> None:
        pass

    # The person's decisions

    @property
    def holds_decision(self) -> bool:
        """Whether nothing may be picked yet."""
        return False

    def objection(self, move: Move) -> Text:
        """Why a legal move may not be made now."""
        return ""

    def questions(self, move: Move) -> bool:
        """Whether it holds the move back, to ask about it first."""
        return False

    def before_move(self, move: Move) -> None:
        pass

    def after_move(self) -> None:
        pass

    def withholds(self, aid: Aid) -> Withheld | None:
        return None

    def commands(self) -> list[Command]:
        return []

    def closable(self) -> Callable[[], object] | None:
        """What closes its side panel."""
        return None

    def pause_choices(self) -> list[Answer] | None:
        """In place of the usual ones."""
        return None

    # What is shown

    @property
    def topics(self) -> Topics:
        """What it lets the table show."""
        return ALL_TOPICS

    def side(self) -> Side | None:
        return None

    def goal_heights(self) -> Sequence[float]:
        """Those at which it can draw in `layout.goals`, above the side. The best comes first."""
        return ()

    def panels(self) -> Sequence[Panel]:
        return ()

    def draw_over(self, frame: Frame) -> None:
        """On top of the whole table."""

    def mark(self, marks: Marks, about: object) -> None:
        pass

    def doing(self, seat: int) -> Text:
        return ""

    @property
    def covers_dock(self) -> bool:
        return False

    @property
    def hides_stage(self) -> bool:
        return False

    @property
    def hides_tooltips(self) -> bool:
        return False
