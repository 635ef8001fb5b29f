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
from game.ui.i18n import _, signed
from game.ui.kit.canvas import Canvas
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, bold, fill, icon, joined, rich
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import plate
from game.ui.panels.city_regions import district_words
from game.ui.panels.frame import Frame
from game.ui.wording.seating import Seating
from game.ui.wording.words import NBSP
from sprites import palette

_HEAD, _ROW, _LINE, _MORE = 32, 49, 27, 20
_CHIP, _PAYS, _LEAST_PART = 40, 52, 33


class PointedDistrict(NamedTuple):
    spaces: frozenset[Space]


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
    fitting = len(districts) if ends[-1] <= rect.height else bisect(ends, rect.height - _MORE) - 1
    if not (shown := districts[: max(0, fitting)]):
        return
    rect.height = ends[fitting] + (_MORE if shown != districts else 3)
    swing = _swing(outcome, seating) if outcome and not outcome.refusal else ""
    foot = FRect(rect.x + 10, rect.bottom, rect.width - 20, 0)
    foot.height = canvas.measure(swing, Type.SMALL, foot.width).y + Gap.NEAR if swing else 0
    if foot.bottom <= room.bottom:
        rect.height += foot.height
    plate(canvas, "districts", rect)
    if swing and rect.contains(foot):
        canvas.text(swing, foot, Type.SMALL, palette.GOLD, middle=False)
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
        canvas.add(Region(("district", at), row, tip=tip, about=about, focusable=True, live=True))
    if shown != districts:
        more = _("{n} more").format(n=len(districts) - len(shown))
        place = FRect(line.x, foot.y - _MORE - 4, line.width, _MORE)
        canvas.text(more, place, Type.SMALL, palette.CREAM_SOFT, align="centre")


def _swing(outcome: Preview, seating: Seating) -> Text:
    seats = (seating.home, *seating.rivals)
    changes = joined(
        rich(seating.short(seat), NBSP, bold(signed(change)))
        for seat in seats
        if (change := outcome.district_change(seat))
    )
    return fill(_("With this play: {changes}"), changes=changes) if changes else ""


def _draw_row(
    canvas: Canvas, row: FRect, city: City, seating: Seating, district: District, most: int
) -> None:
    draw_chip(canvas, city.landmark(district), FRect(row.x, row.y + 2, _CHIP, 19))
    line = FRect(row.x + _CHIP + 6, row.y + 1, row.width - _CHIP - 6 - _PAYS, 20)
    canvas.text(lead_words(district, seating), line, Type.BODY, palette.CREAM, may_cut=True)
    room = row.width - _PAYS - Gap.TIGHT
    spare = room - len(district.claims) * _LEAST_PART
    x = row.x
    for claim in district.claims if len(district.claims) > 1 else ():
        part = FRect(x, row.y + 24, _LEAST_PART - 1 + spare * claim.resources / most, 18)
        colour = seating.colour(claim.seat)
        canvas.fill(part, palette.CREAM_SOFT, 5)
        canvas.fill(part.inflate(-2, -2), colour, 4)
        held = rich(seating.emblem(claim.seat), str(claim.resources))
        canvas.text(
            held,
            part.inflate(4, 0),
            Type.BODY,
            palette.ink_on(colour),
            "bold",
            "centre",
            may_cut=True,
        )
        x = part.right + 1
    paid = dict.fromkeys(seat for seat, _points in district.awards)
    pays = (
        rich(seating.emblem(seat), bold(str(district.points(seat))), icon("point")) for seat in paid
    )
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
