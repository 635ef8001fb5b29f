"""What a table has on show. A panel asks `Frame.shows`, and only the guided game holds any back."""

from enum import Enum, auto

from game.rules import Tile
from game.rules.cards import EFFECTS, EndBonus


class Topic(Enum):
    """The city, the hand's pictures, the seats' names and their points are always there."""

    COUNTERS = auto()
    """Each seat's resources and tiles."""
    EXPLOIT = auto()
    """That line of a card."""
    BONUSES = auto()
    TURNS = auto()
    """Who acts first, and each seat's last play, in its panel and in the city."""
    PASSING = auto()
    FLOOR = auto()
    """That line of a card, the bonus that it wins, and the tiles to build with."""
    DISTRICTS = auto()
    URBANIZE = auto()
    NEW_HAND = auto()
    SCORE = auto()
    """As if the game ended now, and what a play does to it."""
    PILES = auto()
    SUPPLY = auto()
    PLACING_ALL = auto()
    """How near a seat is to having every resource in the city."""
    LEAD = auto()
    """The figure under a tile."""
    END_CARDS = auto()
    TOOLS = auto()


Topics = frozenset[Topic]
ALL_TOPICS: Topics = frozenset(Topic)


def prize_topic(card: Tile) -> Topic:
    """Under which it is said what winning the card gives."""
    return Topic.END_CARDS if isinstance(EFFECTS[card], EndBonus) else Topic.FLOOR
