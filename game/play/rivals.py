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
    "e5670d892a87": {
        "easy": 1000,
        "normal": 1370,
        "hard": 1790,
        "expert": 1840,
        "master": 1890,
        "clover": 960,
        "hazel": 1040,
        "moss": 1110,
        "fern": 1340,
        "rowan": 1510,
        "sorrel": 1600,
        "juniper": 1730,
        "yew": 1890,
    },
}


def ratings_with(network_id: str | None) -> Mapping[str, int]:
    """Elo by player name, as measured with that network. Empty if it was never measured."""
    return dict(_RATINGS.get(network_id or "", {}))
