"""Grades a seat's plays in the background, and draws the graph of its chances."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from threading import Event
from typing import NamedTuple

from pygame import FRect

from game.coach.decisions import Decision
from game.play.background_job import BackgroundJob
from game.play.protocols import Advisor, Grade
from game.ui.i18n import _, percent
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.plots import polyline
from game.ui.kit.regions import Region
from game.ui.kit.text import RGB
from sprites import palette

COSTLIEST = 3
WORTH_A_LOOK = 1.0
"""A smaller loss, in points, is within the search's noise."""
_FAR_FALL = 0.2


class Verdict(NamedTuple):
    name: str
    sign: str
    colour: RGB
    """On paper."""


def verdict_of(grade: Grade) -> Verdict:
    if grade.loss < WORTH_A_LOOK:
        best = grade.played.move == grade.best.move
        return Verdict(_("The best play") if best else _("As good as any"), "", palette.GOOD)
    if grade.loss < 2.5:
        return Verdict(_("A fair play"), "", palette.INK_SOFT)
    if grade.loss < 4.5:
        return Verdict(_("An inaccuracy"), "?!", palette.BUILDING_DARK[2])
    if grade.loss < 8:
        return Verdict(_("A mistake"), "?", palette.BAD)
    return Verdict(_("A blunder"), "??", palette.BAD)


class Grading:
    def __init__(self, advisor: Advisor, plays: Sequence[Decision], won: float | None) -> None:
        """`won` is the seat's share of the win, if the game is over."""
        self.plays, self._won = plays, won
        self.grades: list[Grade] = []
        """As far as the window has taken them over from the search."""
        self._arrived: list[Grade] = []
        self.job: BackgroundJob[None] = BackgroundJob(partial(self._grade_all, advisor))

    def _grade_all(self, advisor: Advisor, stop: Event) -> None:
        for play in self.plays:
            self._arrived.append(advisor.grade(play.view, play.move, play.grading_seed, stop))

    def update(self) -> bool:
        """Returns whether there are new grades."""
        count = len(self.grades)
        self.grades = self._arrived[:]
        return len(self.grades) > count

    @property
    def complete(self) -> bool:
        return len(self.grades) == len(self.plays)

    @property
    def costliest(self) -> list[int]:
        costly = [at for at, grade in enumerate(self.grades) if grade.loss >= WORTH_A_LOOK]
        return sorted(costly, key=lambda at: -self.grades[at].loss)[:COSTLIEST]

    @property
    def chances(self) -> list[float]:
        """Of winning after each play, and then as it turned out."""
        result = [self._won] if self.complete and self._won is not None else []
        return [grade.played.chance for grade in self.grades] + result

    @property
    def points_to_plot(self) -> int:
        return len(self.plays) + (self._won is not None)

    @property
    def turning_point(self) -> int | None:
        """The play after which the chances fell furthest, if they ever fell far."""
        falls = [before - after for before, after in pairwise(self.chances)]
        return falls.index(max(falls)) if max(falls, default=0) >= _FAR_FALL else None


def draw_chances(
    canvas: Canvas, rect: FRect, grading: Grading, shown: int, show: Callable[[int], object]
) -> None:
    """The chance of winning after each round's play, on paper."""
    plot = FRect(rect.x + 38, rect.y + 8, rect.width - 44, rect.height - 30)
    for share in (0.0, 0.5, 1.0):
        y = plot.bottom - share * plot.height
        canvas.fill(FRect(plot.x, y, plot.width, 1), (*palette.INK, 60))
        canvas.text(
            percent(share), FRect(rect.x - 4, y - 9, 38, 18), 13, palette.INK_SOFT, align="right"
        )
    count = grading.points_to_plot
    step = plot.width / count
    columns = [FRect(plot.x + at * step, plot.y - 6, step, plot.height + 28) for at in range(count)]
    canvas.fill(
        centred(columns[shown].center, max(3, step), columns[0].height), (*palette.GOLD, 130), 5
    )
    points = tuple(
        (column.centerx, plot.bottom - chance * plot.height)
        for column, chance in zip(columns, grading.chances, strict=False)
    )
    polyline(canvas, points, palette.FOREST, floor=plot.bottom)
    every = max(1, -(-24 // max(1, int(step))))
    if len(points) > len(grading.plays):
        canvas.icon("end", points[-1], 18)
    for at, column in enumerate(columns[: len(grading.plays)]):
        number = grading.plays[at].view.round
        if at % every == 0:
            label = centred((column.centerx, plot.bottom + 13), 30, 18)
            canvas.text(str(number), label, 13, palette.INK_SOFT, align="centre")
        tip = _("Round {number}").format(number=number)
        if at < len(points):
            grade = grading.grades[at]
            _draw_dot(canvas, points[at], verdict_of(grade), crowded=step < 9)
            tip += f": {verdict_of(grade).name}, {percent(grade.played.chance)}"
        canvas.add(Region(("round", at), column, partial(show, at), tip=tip, live=True))


def _draw_dot(canvas: Canvas, point: tuple[float, float], verdict: Verdict, crowded: bool) -> None:
    if crowded:
        return
    size = 19 if verdict.sign else 8
    dot = centred(point, size, size)
    canvas.fill(dot, verdict.colour, size / 2)
    if verdict.sign:
        canvas.text(verdict.sign, dot.inflate(8, 0), 13, palette.PAPER, "bold", "centre")
