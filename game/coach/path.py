"""The learner's path: the guided game, then each lesson, its puzzles and a game against a rival."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.coach.progress import Progress
from game.coach.puzzles import LESSONS, Puzzle, shipped

_RIVALS = ("clover", "hazel", "hazel", "moss", "moss", "fern", "fern", "rowan", "sorrel", "juniper")


class Mark(Enum):
    OPEN = auto()
    TRIED = auto()
    """Missed at the first try, or lost. The path leads on all the same."""
    DONE = auto()


class Task(Enum):
    GUIDED_GAME = auto()
    LESSON = auto()
    PUZZLE = auto()
    GAME = auto()


class Duel(NamedTuple):
    """A game of two that was played to its end."""

    id: str
    rival: str
    won: bool
    guided: bool


@dataclass(frozen=True)
class Step:
    task: Task
    mark: Mark
    stage: int
    """0 for the guided game, and else the lesson's number."""
    puzzle: Puzzle
    """What to solve. For a game, a lesson to show beside it."""
    rival: str = ""
    game_id: str = ""
    """Of the game that first marked it."""


class LearnersPath:
    def __init__(self, progress: Progress, duels: Sequence[Duel]) -> None:
        """`duels` are in the order of play."""
        marks = dict.fromkeys(progress.missed, Mark.TRIED)
        marks |= dict.fromkeys(progress.solved, Mark.DONE)
        lessons, met = shipped(LESSONS), Counter[str]()
        guided = Mark.DONE if any(each.guided for each in duels) else Mark.OPEN
        self.stages = [[Step(Task.GUIDED_GAME, guided, 0, lessons[-1])]]
        for stage, (lesson, rival) in enumerate(zip(lessons, _RIVALS, strict=True), 1):
            practice = [(Task.PUZZLE, each) for each in shipped() if each.lesson == lesson.id]
            steps = [
                Step(task, marks.get(each.id, Mark.OPEN), stage, each)
                for task, each in ((Task.LESSON, lesson), *practice)
            ]
            games = [each for each in duels if each.rival == rival and not each.guided]
            mark, id = _marked_by(games, met[rival])
            self.stages.append([*steps, Step(Task.GAME, mark, stage, lesson, rival, id)])
            met[rival] += 1
        self.steps = [step for stage in self.stages for step in stage]

    @property
    def next(self) -> Step | None:
        """What the learner has gone past waits for the end, and so does what went wrong."""
        behind = self._left_behind()
        ahead = [step for step in self.steps if step.stage not in behind]
        in_turn = (
            *_marked(ahead, Mark.OPEN),
            *_marked(self.steps[1:], Mark.OPEN),
            *_marked(self.steps, Mark.TRIED),
        )
        return next(iter(in_turn), None)

    def _left_behind(self) -> set[int]:
        begun = {step.stage for step in self.steps if step.mark is not Mark.OPEN and not step.rival}
        practised = {
            it.stage for it in self.steps if it.task is Task.PUZZLE and it.mark is not Mark.OPEN
        }
        return {stage for stage in practised if stage + 1 in begun} | ({0} if begun else set())

    def positions_from(self, first: Step) -> list[Puzzle]:
        """It, and those of its stage that follow and are not yet solved."""
        stage = self.stages[first.stage][:-1]
        rest = (each for each in stage[stage.index(first) + 1 :] if each.mark is not Mark.DONE)
        return [each.puzzle for each in (first, *rest)]

    def has_draft(self, stage: int) -> bool:
        """Until its lesson, the games begin with set characters, as the guided one does."""
        return any(each[0].puzzle.id == "draft" for each in self.stages[: stage + 1])

    def leads_on_from(self, game_id: str) -> bool:
        """Whether that game was the step after a lesson."""
        return any(
            stage[-1].game_id == game_id and stage[0].mark is not Mark.OPEN
            for stage in self.stages[1:]
        )


def _marked_by(games: Sequence[Duel], earlier: int) -> tuple[Mark, str]:
    """A rival's second step takes a second game, and its tick a second win."""
    if len(games) <= earlier:
        return Mark.OPEN, ""
    wins = sum(each.won for each in games)
    return Mark.DONE if wins > earlier else Mark.TRIED, games[earlier].id


def _marked(steps: Iterable[Step], mark: Mark) -> list[Step]:
    return [each for each in steps if each.mark is mark]
