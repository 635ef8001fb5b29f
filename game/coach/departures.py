"""Why a puzzle's answer is the exception to a lesson."""

from typing import NamedTuple

from game.coach.analysis import Analysis
from game.coach.explanation import explain
from game.coach.puzzles import Departure, Puzzle
from game.coach.reasons import Reason
from game.coach.sayings import Step


class Excuse(NamedTuple):
    departure: Departure
    reasons: tuple[Reason, ...]
    """The weightiest for the answer, beside the lesson's move."""


def excuses(analysis: Analysis, puzzle: Puzzle) -> tuple[Excuse, ...]:
    def reasons(departure: Departure) -> tuple[Reason, ...]:
        pair = analysis.compare(puzzle.answers[0], departure.move)
        first, *others = sorted(
            explain(pair), key=lambda it: (it.step is Step.SUM or it.points <= 0, -it.points)
        )
        # All that is said must be of one of the two moves, as each sentence calls it "it".
        more = [
            it
            for it in others
            if it.points >= 1 and it.step is not Step.SUM and it.of_best is first.of_best
        ]
        enough = 2 * first.points >= pair.gap or len(puzzle.departures) > 1
        return (first,) if enough else (first, *more[:1])

    return tuple(Excuse(each, reasons(each)) for each in puzzle.departures)
