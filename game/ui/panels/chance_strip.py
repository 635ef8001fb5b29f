"""In a demo: each seat's chances as the game goes on, and why the favourite is the favourite."""

from collections.abc import Mapping

from pygame import FRect

from game.ui.i18n import _, percent
from game.ui.kit.plots import polyline
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, fill, rich
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import spread
from game.ui.panels.frame import Frame
from game.ui.wording.words import on_forest
from sprites import palette

_PLOT_HEIGHT, _WHY = 60, 72
CHANCES_HEIGHT = 58 + _PLOT_HEIGHT + _WHY
_LEAST_ROUNDS = 8
_PLOT = (104, 128, 112)
"""A middle tone, on which the white seat's line and the black one's both show."""


def draw_chance_strip(chances: Mapping[int, tuple[float, ...]], why: Text, frame: Frame) -> None:
    """`chances` has each seat's, by round. `why` is about the last of them."""
    canvas, side, last = frame.canvas, frame.layout.side, max(chances)
    rect = FRect(side.topleft, (side.width, CHANCES_HEIGHT))
    frame.plate("chances", rect)
    tip = _("Counted in many games played on from here to the end, with all playing equally well.")
    canvas.add(Region("forecast", rect, tip=tip, live=True))
    line = FRect(rect.x + Gap.USUAL, rect.y + Gap.TIGHT, rect.width - 2 * Gap.USUAL, 22)
    canvas.text(_("Chance of winning"), line, Type.BODY, palette.CREAM, "bold")
    if last:
        when = fill(_("as round {number} began"), number=last)
        canvas.text(when, line.move(0, 1), Type.SMALL, palette.CREAM_SOFT, align="right")
    plot = FRect(line.x, line.bottom + 2, line.width, _PLOT_HEIGHT)
    _draw_plot(chances, plot, frame)
    line.y = plot.bottom + 3
    for seat, place in enumerate(spread(line, len(frame.view.seats), 0)):
        figure = rich(frame.seating.emblem(seat), percent(chances[last][seat]))
        canvas.text(figure, place, Type.SMALL, palette.CREAM, "semibold", "centre", may_cut=True)
    words = FRect(line.x, line.bottom, line.width, _WHY)
    canvas.text(on_forest(why), words, Type.BODY, palette.CREAM, may_cut=True)


def _draw_plot(chances: Mapping[int, tuple[float, ...]], rect: FRect, frame: Frame) -> None:
    canvas, plot = frame.canvas, rect.inflate(-24, -18)
    canvas.fill(rect, _PLOT, 6)
    step = plot.width / max(_LEAST_ROUNDS, *chances)
    lines = [
        tuple(
            (plot.x + at * step, plot.bottom - it[seat] * plot.height) for at, it in chances.items()
        )
        for seat in range(len(frame.view.seats))
    ]
    for seat, points in enumerate(lines):
        # To the colour-blind, the teal line has the plot's own tone.
        polyline(canvas, points, frame.seating.colour(seat), edge=palette.FOREST_DARK)
    for seat, points in enumerate(lines):
        canvas.emblem(frame.seating.arms[seat], points[-1], 16)
