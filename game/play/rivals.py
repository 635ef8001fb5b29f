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

LADDER = 2
"""The revision of the levels' and rivals' budgets. It goes up whenever one of them changes."""
_UNCHANGED_SINCE = {"easy": 1, "clover": 1, "hazel": 1}
"""The players that are older than today's ladder."""

# By network and ladder, from `scripts.measure.strength ratings`, with `easy` fixed at 1000. A
# released table stays for good: games against those players are still rated by it.
_RATINGS: Mapping[tuple[str | None, int], Mapping[str, int]] = {
    ("93e1fa9b3383", 1): {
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
    ("93e1fa9b3383", 2): {
        "easy": 1000,
        "normal": 1240,
        "hard": 1430,
        "expert": 1620,
        "master": 1810,
        "clover": 900,
        "hazel": 1000,
        "moss": 1060,
        "fern": 1300,
        "rowan": 1390,
        "sorrel": 1490,
        "juniper": 1670,
        "yew": 1810,
    },
}


def ratings_with(network_id: str | None, ladder: int = LADDER) -> Mapping[str, int]:
    """Elo by player name, as measured with that network and ladder. Empty if they never were."""
    return _RATINGS.get((network_id, ladder), {})


def plays_as_today(name: str, ladder: int) -> bool:
    """Whether that player had today's budget on that ladder."""
    return _UNCHANGED_SINCE.get(name, LADDER) <= ladder <= LADDER
