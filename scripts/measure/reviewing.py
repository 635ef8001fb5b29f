"""A review for measuring, where no fault in an explanation should pass."""

from collections.abc import Sequence

from game.coach.analysis import Analysis
from game.coach.decisions import Decision
from game.coach.review import Review
from game.play.protocols import Advisor


def review_of(decisions: Sequence[Decision], advisor: Advisor) -> Review:
    verdicts = (Analysis(advisor, each.view).judge(each.move) for each in decisions)
    return Review(decisions, tuple(verdicts))
