"""What the panels of the table share while one frame is drawn."""

from collections.abc import Callable, Hashable, Mapping, Set
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.play.protocols import READY, Readiness
from game.rules import Space, Tile, View
from game.ui.city.view import CityView
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas, PanelStyle, centred
from game.ui.kit.commands import Command
from game.ui.kit.text import Text
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import button, plate
from game.ui.motion.slots import Slot, hand_slots
from game.ui.panels.layout import Layout
from game.ui.topics import ALL_TOPICS, Topic, Topics, prize_topic
from game.ui.wording.seating import Seating
from game.ui.wording.words import card_prize
from sprites import palette

HEADING = 38
"""The height of a sheet's title."""


@dataclass(frozen=True)
class Frame:
    canvas: Canvas
    view: View
    seating: Seating
    layout: Layout
    city: CityView
    hidden: Set[Hashable]
    """What is in flight, and so not in its place."""
    gaps: Mapping[int, int]
    commands: Mapping[str, Command]
    just_resumed: bool = False
    previews: bool = True
    passes_cards: bool = False
    """Whether a play is being chosen, and the other cards will go on to the next seat."""
    topics: Topics = ALL_TOPICS
    readiness: Readiness = READY

    def shows(self, topic: Topic) -> bool:
        return topic in self.topics

    def spot(self, anchor: Hashable) -> FRect | None:
        if isinstance(anchor, Space):
            return centred(self.city.roof(anchor), 44, 44)
        return self.layout.spot(anchor)

    def prize(self, card: Tile) -> Text:
        if not self.shows(prize_topic(card)):
            return ""
        return card_prize(self.view, self.seating.you if self.previews else None, card)

    def slots(self, seat: int) -> list[Slot]:
        return [] if ("hand", seat) in self.hidden else hand_slots(self.view, seat, self.gaps)

    def plate(self, id: Hashable, rect: FRect, style: PanelStyle = "forest") -> None:
        plate(self.canvas, id, rect, style)

    def sheet(
        self, id: Hashable, rect: FRect, title: Text, shut: Callable[[], object] | None = None
    ) -> FRect:
        """A paper panel with a title. Returns the room inside."""
        self.plate(id, rect, "paper")
        inner = rect.inflate(-2 * Gap.USUAL, 0)
        line = FRect(inner.x, rect.y + 5, inner.width - (30 if shut else 0), 30)
        self.canvas.text(title, line, Type.LEAD, palette.FOREST, "bold", may_cut=True)
        if shut:
            place = FRect(rect.right - 36, rect.y + 7, 28, 28)
            button(
                self.canvas,
                (id, "close"),
                place,
                "",
                shut,
                "paper",
                glyph="close",
                tip=_("Close"),
                live=True,
            )
        return FRect(inner.x, rect.y + HEADING, inner.width, rect.height - HEADING - Gap.NEAR)


Panel = Callable[[Frame], None]


class Block(NamedTuple):
    """A panel that is given its place in a column."""

    height: float
    draw: Callable[[FRect, Frame], None]
    slack: float = 0
    """By so much it can be lower."""
