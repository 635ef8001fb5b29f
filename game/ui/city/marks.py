"""What is marked on the city, beyond what stands there."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, field

from game.rules import Space
from game.rules.city import Building
from game.ui.kit.canvas import PanelStyle
from game.ui.kit.text import RGB, Text
from sprites import ARMS, Arms


@dataclass
class Marks:
    ghosts: dict[Space, Building] = field(default_factory=dict)
    """Buildings as they would be."""
    offered: Set[Space] = frozenset()
    """Where the cards in the hand point."""
    lit: dict[Space, RGB] = field(default_factory=dict)
    labels: dict[Space, tuple[Text, PanelStyle]] = field(default_factory=dict)
    moves: list[tuple[Space, Text, PanelStyle]] = field(default_factory=list)
    """Labels too, but a space can have several."""
    targets: tuple[Space, ...] = ()
    """Empty spaces to choose from."""
    sites: Set[Space] = frozenset()
    """Empty spaces that can be clicked, though nothing asks for it."""
    arms: Sequence[Arms] = ARMS
    """By seat."""
    outlined: frozenset[Space] = frozenset()
    """A district's."""
    only: frozenset[Space] | None = None
    """Everything else fades."""
