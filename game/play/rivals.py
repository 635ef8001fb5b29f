"""The named opponents, weakest first, and the ratings of all the computer players."""

from collections.abc import Mapping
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

# By network, from `scripts.strength ratings`, with `easy` fixed at 1000. A released network's table
# stays for good: games that were played against it are still rated by it.
_RATINGS: Mapping[str, Mapping[str, int]] = {
    "93e1fa9b3383": {
        "easy": 1000,
        "normal": 1400,
        "hard": 1720,
        "expert": 1760,
        "master": 1770,
        "clover": 870,
        "hazel": 1010,
        "moss": 1200,
        "fern": 1320,
        "rowan": 1420,
        "sorrel": 1570,
        "juniper": 1680,
        "yew": 1770,
    },
}


def ratings_with(network_id: str | None) -> Mapping[str, int]:
    """Elo by player name, as measured with that network. Empty if it was never measured."""
    return dict(_RATINGS.get(network_id or "", {}))
