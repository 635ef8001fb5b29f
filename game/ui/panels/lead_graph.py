"""The graph of a seat's lead, round by round."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.ui.i18n import _
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.plots import polyline
from game.ui.kit.regions import Region
from game.ui.kit.text import fill
from game.ui.kit.theme import Type
from game.ui.wording.seating import Seating
from game.ui.wording.words import round_words
from sprites import palette

_LEAST_SPAN = 10


def draw_lead_graph(
    totals: Sequence[tuple[int, ...]],
    seating: Seating,
    shown: int,
    show: Callable[[int], object],
    canvas: Canvas,
    rect: FRect,
) -> None:
    """`totals` has the scores from round 1 on, and `shown` is a round."""
    leads = [each[seating.home] - max(each[at] for at in seating.rivals) for each in totals]
    span = max(_LEAST_SPAN, *map(abs, leads))
    plot = FRect(rect.x + 44, rect.y + 8, rect.width - 48, rect.height - 16)
    for y, text in ((plot.y + 4, _("ahead")), (plot.bottom - 4, _("behind"))):
        label = FRect(rect.x - 4, y - 9, 46, 18)
        canvas.text(text, label, Type.SMALL, palette.INK_SOFT, align="right", may_cut=True)
    canvas.fill(FRect(plot.x, plot.centery, plot.width, 1), (*palette.INK, 60))
    step = plot.width / len(leads)
    columns = [FRect(plot.x + at * step, rect.y, step, rect.height) for at in range(len(leads))]
    if 0 < shown <= len(columns):
        marker = centred(columns[shown - 1].center, max(3, step), plot.height + 8)
        canvas.fill(marker, (*palette.GOLD, 150), 3)
    points = tuple(
        (column.centerx, plot.centery - lead / span * plot.height / 2)
        for column, lead in zip(columns, leads, strict=True)
    )
    polyline(canvas, points, palette.FOREST, floor=plot.centery)
    for round, (column, lead) in enumerate(zip(columns, leads, strict=True), 1):
        when = round_words(round) if round < len(leads) else _("The end")
        template = _("{when}: ahead by *{n}*") if lead > 0 else _("{when}: behind by *{n}*")
        tip = fill(template if lead else _("{when}: level"), when=when, n=abs(lead))
        canvas.add(Region(("round", round), column, partial(show, round), tip=tip, live=True))
