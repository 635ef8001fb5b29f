"""The named opponents, weakest first."""

from dataclasses import dataclass
from enum import Enum


class Style(Enum):
    """What a rival pays a little extra for."""

    NONE = "none"
    TOWERS = "towers"
    DISTRICTS = "districts"
    BONUSES = "bonuses"
    QUICK_END = "quick_end"


@dataclass(frozen=True)
class Rival:
    name: str
    style: Style


RIVALS = (
    Rival("clover", Style.NONE),
    Rival("hazel", Style.BONUSES),
    Rival("moss", Style.DISTRICTS),
    Rival("fern", Style.QUICK_END),
    Rival("rowan", Style.TOWERS),
    Rival("sorrel", Style.BONUSES),
    Rival("juniper", Style.DISTRICTS),
    Rival("yew", Style.NONE),
)
RIVAL_NAMES = tuple(rival.name for rival in RIVALS)
