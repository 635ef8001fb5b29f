"""How bad a loss is."""

from enum import Enum

from game.play.protocols import Grade

WORTH_A_LOOK = 1.0
"""A smaller loss, in points, is within the search's noise."""


class Verdict(Enum):
    BEST = "best"
    AS_GOOD = "as good"
    FAIR = "fair"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


_BANDS = ((2.5, Verdict.FAIR), (4.5, Verdict.INACCURACY), (8.0, Verdict.MISTAKE))


def verdict_of(grade: Grade) -> Verdict:
    if grade.loss < WORTH_A_LOOK:
        return Verdict.BEST if grade.played.move == grade.best.move else Verdict.AS_GOOD
    return next((verdict for under, verdict in _BANDS if grade.loss < under), Verdict.BLUNDER)
