"""Two moves' tallies side by side, and the lines of them that each subject takes in."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from game.coach.account.figures import Kind, Subject
from game.coach.account.kinds import FAMILIES, RULES, Lines
from game.coach.account.tally import Pair, Tally, largest_sums
from game.rules import Part

_LABEL_BITS = 20


class Sheet:
    def __init__(self, played: Tally, best: Tally) -> None:
        self.pair: Pair = played, best
        self._of_kind: dict[Kind, list[tuple[Any, Any]]] = {}
        self._of_subject: dict[Subject, Lines] = {}

    def subjects(self, kind: Kind) -> Iterator[tuple[Subject, float]]:
        """Each of the kind that has any points, with its gap. The largest is first."""
        keys, points = [], []
        for sign, tally, (lines, key) in zip((-1, 1), self.pair, self._keyed(kind), strict=True):
            counts = tally.lead[lines] != 0
            keys.append(key[counts])
            points.append(sign * tally.lead[lines[counts]] / tally.worlds)
        for key, gap in largest_sums(np.concatenate(keys), np.concatenate(points)):
            labels = {}
            for label in reversed(RULES[kind].labels):
                key, code = divmod(key, 1 << _LABEL_BITS)
                labels[label.field] = label.read(code)
            yield Subject(kind, **labels), gap

    def lines(self, subject: Subject) -> Lines:
        """All that fit it, whether or not another row comes first."""
        if subject not in self._of_subject:
            played, best = self._fitting(subject)
            self._of_subject[subject] = played, best
        return self._of_subject[subject]

    def claims(self, subjects: Sequence[Subject]) -> list[Lines]:
        """Each one's own lines: those that fit it, and none of an earlier kind."""
        free = [np.ones(len(tally.lead), bool) for tally in self.pair]
        claimed = {}
        for subject in sorted(subjects, key=lambda each: list(Kind).index(each.kind)):
            played, best = self.lines(subject)
            claimed[subject] = played[free[0][played]], best[free[1][best]]
            free[0][played] = free[1][best] = False
        return [claimed[subject] for subject in subjects]

    def points(self, subject: Subject, lines: Lines) -> list[Any]:
        """After each move, by world: what those lines of the subject add to the lead."""
        return [
            tally.by_world(some) + tally.head_start[:, parts_of(subject)].sum(1)
            for tally, some in zip(self.pair, lines, strict=True)
        ]

    def by_family(self, subject: Subject) -> Any:
        """The gap of all that fits it, by the family that it would be taken from."""
        played, best = (
            np.bincount(tally.part[lines], tally.lead[lines], len(Part)) / tally.worlds
            for tally, lines in zip(self.pair, self.lines(subject), strict=True)
        )
        return np.array([(best - played)[list(parts)].sum() for parts in FAMILIES.values()])

    def gaps(self, subjects: Sequence[Subject]) -> list[Any]:
        """Of each as a row beside the others, by world."""
        claimed = zip(subjects, self.claims(subjects), strict=True)
        return [best - played for played, best in (self.points(*each) for each in claimed)]

    def _fitting(self, subject: Subject) -> list[Any]:
        if subject.kind.is_family:
            gathered = np.isin(list(Part), parts_of(subject))
            return [np.flatnonzero(tally.later & gathered[tally.part]) for tally in self.pair]
        key = 0
        for label in RULES[subject.kind].labels:
            key = key << _LABEL_BITS | label.write(getattr(subject, label.field))
        return [lines[keys == key] for lines, keys in self._keyed(subject.kind)]

    def _keyed(self, kind: Kind) -> list[tuple[Any, Any]]:
        """In each tally, the kind's lines, and their labels as one number."""
        if kind not in self._of_kind:
            self._of_kind[kind], rule = [], RULES[kind]
            for tally, other in (self.pair, self.pair[::-1]):
                lines = np.flatnonzero(rule.lines(tally, other))
                keys = np.zeros(len(lines), int)
                for label in rule.labels:
                    keys = keys << _LABEL_BITS | getattr(tally, label.column)[lines]
                self._of_kind[kind].append((lines, keys))
        return self._of_kind[kind]


def parts_of(subject: Subject) -> list[Part]:
    """Those of the score that a family gathers. Any other row has none."""
    families = subject.families or (subject.kind,)
    return [part for family in families for part in FAMILIES.get(family, ())]
