"""What the parts of the table share while one frame is drawn."""

from collections.abc import Callable, Hashable, Mapping, Set
from dataclasses import dataclass, field

from pygame import FRect

from game.rules import Space, View
from game.ui.city.flat_camera import Grid
from game.ui.kit.canvas import Canvas
from game.ui.kit.commands import Command
from game.ui.motion.slots import Slot, hand_slots
from game.ui.panels.layout import Layout
from game.ui.wording.seating import Seating


@dataclass
class Frame:
    canvas: Canvas
    view: View
    seating: Seating
    layout: Layout
    grid: Grid
    hidden: Set[Hashable]
    """What is in flight, and so not in its place."""
    gaps: Mapping[int, int]
    commands: Mapping[str, Command]
    spots: dict[Hashable, FRect] = field(default_factory=dict)
    """Where each counter, pile and slot was drawn, for flights to start and end at."""

    def spot(self, anchor: Hashable) -> FRect | None:
        if isinstance(anchor, Space):
            return self.grid.rect(anchor).scale_by(0.7)
        return self.spots.get(anchor)

    def slots(self, seat: int) -> list[Slot]:
        return [] if ("hand", seat) in self.hidden else hand_slots(self.view, seat, self.gaps)


Panel = Callable[[Frame], None]
