"""The districts that score: who leads each, by how much, and what it pays."""

from bisect import bisect
from collections.abc import Set
from itertools import accumulate
from typing import NamedTuple

from pygame import FRect

from game.rules import Space
from game.rules.city import City, District
from game.rules.preview import Preview
from game.ui.cards import draw_chip
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, bold, fill, joined, rich, tinted
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import plate
from game.ui.panels.city_regions import district_words
from game.ui.panels.frame import Frame
from game.ui.wording.seating import Seating
from game.ui.wording.words import score_figure
from sprites import palette

_HEAD, _ROW, _LINE, _FOOT = 32, 49, 27, 20
_CHIP, _PAYS, _EMBLEM, _BLOCK = 40, 52, 17, 11


class PointedDistrict(NamedTuple):
    spaces: frozenset[Space]


def districts_show(frame: Frame, outcome: Preview | None, lit: Set[Space]) -> object:
    """All that `draw_districts` reads."""
    city, after = frame.view.city, outcome.city if outcome and not outcome.refusal else None
    marked = [(it.spaces <= lit, after and it not in after.districts) for it in city.districts]
    return city, marked, frame.seating, frame.layout.districts


def draw_districts(frame: Frame, outcome: Preview | None, lit: Set[Space]) -> None:
    list_districts(
        frame.canvas, frame.layout.districts, frame.view.city, frame.seating, outcome, lit
    )


def list_districts(
    canvas: Canvas,
    room: FRect,
    city: City,
    seating: Seating,
    outcome: Preview | None = None,
    lit: Set[Space] = frozenset(),
) -> None:
    """A district that is all lit is one that the coach speaks of, and comes first."""
    rect = room.copy()
    districts = [each for each in city.districts if each.claims]
    districts.sort(key=lambda each: (not each.spaces <= lit, len(each.claims) < 2, -each.resources))
    ends = list(
        accumulate((_ROW if len(each.claims) > 1 else _LINE for each in districts), initial=_HEAD)
    )
    fitting = len(districts) if ends[-1] <= rect.height else bisect(ends, rect.height - _FOOT) - 1
    if not (shown := districts[: max(0, fitting)]):
        return
    foot = _("Named after their tallest buildings") if ends[-1] + _FOOT <= rect.height else ""
    if shown != districts:
        foot = _("{n} more").format(n=len(districts) - len(shown))
    rect.height = ends[fitting] + (_FOOT if foot else 3)
    plate(canvas, "districts", rect)
    line = FRect(rect.x + 10, rect.y + 4, rect.width - 20, 26)
    canvas.text(_("Districts"), line, Type.LEAD, palette.CREAM, "bold")
    canvas.text(_("pays"), line.move(0, 2), Type.SMALL, palette.CREAM_SOFT, align="right")
    most = max(each.resources for each in shown)
    for at, district in enumerate(shown):
        row = FRect(line.x, rect.y + ends[at], line.width, ends[at + 1] - ends[at] - 4)
        changes = outcome and not outcome.refusal and district not in outcome.city.districts
        if changes or canvas.hovered(("district", at)):
            canvas.outline(
                row.inflate(10, 2), palette.GOLD if changes else palette.CREAM_SOFT, 8, 1.5
            )
        _draw_row(canvas, row, city, seating, district, most)
        tip, about = district_words(district, seating), PointedDistrict(district.spaces)
        if len(district.claims) > 1:
            tip = rich(tip, "\n", tinted(_("Each little square is a resource."), palette.INK_SOFT))
        canvas.add(Region(("district", at), row, tip=tip, about=about, focusable=True, live=True))
    if foot:
        place = FRect(line.x, rect.bottom - _FOOT - 4, line.width, _FOOT)
        canvas.text(foot, place, Type.SMALL, palette.CREAM_SOFT, align="centre")


def _draw_claims(
    canvas: Canvas, bar: FRect, seating: Seating, district: District, most: int
) -> None:
    """Each seat's emblem, and a block for each of its resources."""
    step = min(_BLOCK, (bar.width - len(district.claims) * (_EMBLEM + Gap.TIGHT)) / most)
    x = bar.x
    for claim in district.claims:
        canvas.emblem(seating.arms[claim.seat], (x + _EMBLEM / 2, bar.centery), _EMBLEM)
        x += _EMBLEM
        whole = FRect(x, bar.centery - 6, claim.resources * step + 1, 12)
        canvas.fill(whole, palette.CREAM_SOFT, 3)
        for at in range(claim.resources):
            block = FRect(x + 1 + at * step, whole.y + 1, max(1, step - 1), whole.height - 2)
            canvas.fill(block, seating.colour(claim.seat), 2)
        x = whole.right + Gap.TIGHT - 1


def _draw_row(
    canvas: Canvas, row: FRect, city: City, seating: Seating, district: District, most: int
) -> None:
    draw_chip(canvas, city.landmark(district), FRect(row.x, row.y + 2, _CHIP, 19))
    line = FRect(row.x + _CHIP + 6, row.y + 1, row.width - _CHIP - 6 - _PAYS, 20)
    canvas.text(lead_words(district, seating), line, Type.BODY, palette.CREAM, may_cut=True)
    if len(district.claims) > 1:
        bar = FRect(row.x, row.y + 25, row.width - _PAYS - Gap.NEAR, 18)
        _draw_claims(canvas, bar, seating, district, most)
    paid = dict.fromkeys(seat for seat, _points in district.awards)
    pays = (rich(seating.emblem(seat), bold(score_figure(district.points(seat)))) for seat in paid)
    place = FRect(row.right - _PAYS - 8, row.y, _PAYS + 10, row.height)
    canvas.text(joined(pays, "\n"), place, Type.BODY, palette.CREAM, align="right", may_cut=True)


def lead_words(district: District, seating: Seating) -> Text:
    first, *others = district.claims
    lead = first.resources - others[0].resources if others else None
    own, other = _("You lead by {n}"), _("{name} leads by {n}")
    if lead is None:
        own, other = _("You alone"), _("{name} alone")
    elif not lead:
        own, other = _("You, on a tie-break"), _("{name}, on a tie-break")
    return fill(
        own if first.seat == seating.you else other, name=seating.short(first.seat), n=lead or 0
    )
