"""The graph of a seat's chances, with the verdict on each play."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach.grades import Verdict, verdict_of
from game.coach.grading import Grading
from game.ui.i18n import _, percent
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.plots import polyline
from game.ui.kit.regions import Region
from game.ui.kit.theme import Type
from game.ui.wording.reasons import VERDICT_SIGNS, verdict_name
from sprites import palette

_COLOURS = {
    Verdict.FAIR: palette.INK_SOFT,
    Verdict.INACCURACY: palette.BUILDING_DARK[2],
    Verdict.MISTAKE: palette.BAD,
    Verdict.BLUNDER: palette.BAD,
}


def draw_chances(
    canvas: Canvas, rect: FRect, grading: Grading, shown: int, show: Callable[[int], object]
) -> None:
    """The chance of winning after each round's play, on paper."""
    plot = FRect(rect.x + 38, rect.y + 8, rect.width - 44, rect.height - 30)
    for share in (0.0, 0.5, 1.0):
        y = plot.bottom - share * plot.height
        canvas.fill(FRect(plot.x, y, plot.width, 1), (*palette.INK, 60))
        canvas.text(
            percent(share),
            FRect(rect.x - 4, y - 9, 38, 18),
            Type.SMALL,
            palette.INK_SOFT,
            align="right",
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
            canvas.text(str(number), label, Type.SMALL, palette.INK_SOFT, align="centre")
        tip = _("Round {number}").format(number=number)
        if at < len(points):
            grade = grading.grades[at]
            _draw_dot(canvas, points[at], verdict_of(grade), crowded=step < 6)
            tip += f": {verdict_name(verdict_of(grade))}, {percent(grade.played.chance)}"
        canvas.add(Region(("round", at), column, partial(show, at), tip=tip, live=True))


def _draw_dot(canvas: Canvas, point: tuple[float, float], verdict: Verdict, crowded: bool) -> None:
    if crowded:
        return
    sign = VERDICT_SIGNS.get(verdict, "")
    size = 17 if sign else 6
    dot = centred(point, size, size)
    canvas.fill(dot, _COLOURS.get(verdict, palette.GOOD), size / 2)
    if sign:
        canvas.text(sign, dot.inflate(8, 0), Type.SMALL, palette.PAPER, "bold", "centre")
