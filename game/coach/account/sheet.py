"""Two moves' tallies side by side, and the lines of them that each subject takes in."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from game.coach.account.figures import Subject
from game.coach.account.kinds import Kind
from game.coach.account.origins import district_code, district_of
from game.coach.account.tally import Lines, Pair, Tally, largest_sums
from game.play.books import PIECES


class Sheet:
    def __init__(self, played: Tally, best: Tally) -> None:
        self.pair: Pair = played, best
        self._of_kind = {
            kind: [np.flatnonzero(kind.value.lines(*it)) for it in (self.pair, (best, played))]
            for kind in Kind
        }

    def subjects(self, kind: Kind) -> Iterator[tuple[Subject, float]]:
        """Each of the kind, with its gap. The largest is first."""
        (played, best), lines, by = self.pair, self._of_kind[kind], kind.value.by
        points = np.append(-played.lead[lines[0]], best.lead[lines[1]]) / best.worlds
        if not by:
            yield Subject(kind), float(points.sum())
            return
        for key, gap in largest_sums(np.concatenate(self._keys(kind)), points):
            if by == "district":
                yield Subject(kind, district=district_of(key)), gap
            else:
                yield Subject(kind, PIECES[key]), gap

    def lines(self, subject: Subject) -> Lines:
        """All that fit it, whether or not another row comes first."""
        lines = self._of_kind[subject.kind]
        if subject.district:
            key = district_code(subject.district.colour, *subject.district.space)
        elif subject.card:
            key = PIECES.index(subject.card)
        else:
            return lines
        keys = self._keys(subject.kind)
        return [some[own == key] for some, own in zip(lines, keys, strict=True)]

    def claims(self, subjects: Sequence[Subject]) -> list[Lines]:
        """Each one's own lines: those that fit it, and none of an earlier kind."""
        free = [np.ones(len(tally.lead), bool) for tally in self.pair]
        claimed = {}
        for subject in sorted(subjects, key=lambda each: list(Kind).index(each.kind)):
            played, best = self.lines(subject)
            claimed[subject] = [played[free[0][played]], best[free[1][best]]]
            free[0][played] = free[1][best] = False
        return [claimed[subject] for subject in subjects]

    def points(self, subject: Subject, lines: Lines) -> list[Any]:
        """After each move, by world: what those lines of the subject add to the lead."""
        return [
            tally.by_world(some) + tally.head_start_in(subject.kind.value.parts)
            for tally, some in zip(self.pair, lines, strict=True)
        ]

    def gaps(self, subjects: Sequence[Subject]) -> list[Any]:
        """Of each as a row beside the others, by world."""
        claimed = zip(subjects, self.claims(subjects), strict=True)
        return [best - played for played, best in (self.points(*each) for each in claimed)]

    def _keys(self, kind: Kind) -> list[Any]:
        both = zip(self.pair, self._of_kind[kind], strict=True)
        return [getattr(tally, kind.value.by)[lines] for tally, lines in both]
