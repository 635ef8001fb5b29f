"""The graph of a seat's chances, with the grade of each decision."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach.review import Review
from game.ui.i18n import percent
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.plots import polyline
from game.ui.kit.regions import Region
from game.ui.kit.text import fill, joined
from game.ui.kit.theme import Type
from game.ui.panels.advice import draw_grade
from game.ui.wording.narration import move_words
from game.ui.wording.reasons import grade_name
from game.ui.wording.words import round_words
from sprites import palette

_LABELS_APART = 30


def draw_chances(
    canvas: Canvas, rect: FRect, review: Review, shown: int | None, show: Callable[[int], object]
) -> None:
    """The chance of winning at each decision, on paper. An error is a sheer drop."""
    plot = FRect(rect.x + 38, rect.y + 10, rect.width - 46, rect.height - 32)
    for share in (0.0, 0.5, 1.0):
        y = plot.bottom - share * plot.height
        canvas.fill(FRect(plot.x, y, plot.width, 1), (*palette.INK, 60))
        label = FRect(rect.x - 6, y - 9, 40, 18)
        canvas.text(percent(share), label, Type.SMALL, palette.INK_SOFT, align="right")
    step = plot.width / (len(review.decisions) + 1)
    columns = [
        FRect(plot.x + at * step, plot.y - 6, step, plot.height + 12)
        for at in range(len(review.decisions))
    ]
    if shown is not None:
        canvas.fill(
            centred(columns[shown].center, max(3, step), plot.height + 12), (*palette.GOLD, 150), 3
        )
    chances = review.chances
    falls = [
        [(column.centerx, plot.bottom - chance * plot.height) for chance in both]
        for column, both in zip(columns, chances, strict=False)
    ]
    points = [point for fall in falls for point in dict.fromkeys(fall)]
    end = (
        [(plot.right, plot.bottom - review.result * plot.height)]
        if review.complete and review.result is not None
        else []
    )
    polyline(canvas, (*points, *end), palette.FOREST, floor=plot.bottom)
    for point in end:
        canvas.icon("end", point, 18)
    labelled = plot.x - _LABELS_APART
    for decision, column in zip(review.decisions, columns, strict=True):
        if decision.is_play and column.centerx - labelled >= _LABELS_APART:
            labelled, label = column.centerx, centred((column.centerx, plot.bottom + 14), 30, 18)
            canvas.text(
                str(decision.view.round), label, Type.SMALL, palette.INK_SOFT, align="centre"
            )
    for at, (decision, verdict) in enumerate(review.judged):
        if verdict.grade.is_error:
            draw_grade(canvas, falls[at][1], verdict.grade, 18)
        change = " → ".join(dict.fromkeys(map(percent, chances[at])))
        tip = joined(
            [
                fill(
                    "{when}: {move}",
                    when=round_words(decision.view.round),
                    move=move_words(decision.move),
                ),
                f"{grade_name(verdict.grade)}, {change}",
            ],
            "\n",
        )
        canvas.add(Region(("decision", at), columns[at], partial(show, at), tip=tip, live=True))
