"""What stands over the city at dusk: who won, a rival's last word, and the awards."""

import math
import random
from collections.abc import Sequence

from pygame import FRect

import sprites
from game.rules.scoring import winners
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.text import bold, joined, rich
from game.ui.kit.theme import Gap, Type
from game.ui.motion.flights import ease
from game.ui.panels.score_sheet import verdict
from game.ui.portraits import draw_portrait
from game.ui.routes import Award, Results
from game.ui.wording.remarks import quoted
from game.ui.wording.words import NBSP
from sprites import palette

AWARD_HEIGHT = 76
_LEAVES = 44
_BANNER, _FACE, _EDGE, _AWARDS = (780, 124), 132, 26, 330


def city_room(bounds: FRect, results: Results) -> FRect:
    room = bounds.inflate(-2 * _EDGE, -2 * _EDGE)
    room.height -= _BANNER[1] + Gap.NEAR
    room.width -= _AWARDS if results.awards else 0
    return room


def draw_verdict(canvas: Canvas, results: Results, entered: float) -> None:
    seating, scores, bounds = results.seating, results.view.scores, canvas.bounds
    rect = centred((city_room(bounds, results).centerx, 0), *_BANNER)
    rect.bottom = bounds.bottom - _EDGE + (1 - ease(entered)) * (rect.height + 2 * _EDGE)
    canvas.panel(rect, "forest", 20, blur=18)
    canvas.outline(rect.inflate(-8, -8), palette.GOLD, 17, 1.5)
    best = winners([score.total for score in scores])
    size = _FACE if len(best) == 1 else _FACE * 0.6
    for at, seat in enumerate(best):
        face = FRect(rect.x + Gap.WIDE + at * size * 0.6, 0, size, size)
        face.centery = rect.centery - (14 if len(best) == 1 else 0)
        draw_portrait(canvas, seating, seat, face)
        canvas.icon("crown", (face.centerx, face.y - size * 0.06), size * 0.36)
    left = face.right + Gap.MARGIN
    top = rect.y + (8 if results.remark else 22)
    line = FRect(left, top, rect.right - Gap.WIDE - left, 46)
    title = results.title or verdict(scores, seating)
    canvas.text(title, line, Type.FIGURE, palette.GOLD, "bold", may_cut=True)
    order = sorted(range(len(scores)), key=lambda seat: -scores[seat].total)
    name = seating.name if len(order) < 4 else seating.emblem
    totals = joined((rich(name(seat), NBSP, str(scores[seat].total)) for seat in order), "     ")
    line = FRect(line.bottomleft, (line.width, 28))
    canvas.text(totals, line, Type.HEADING, palette.CREAM, may_cut=True)
    if remark := results.remark:
        said = rich(bold(seating.label(remark.seat) + ": "), quoted(remark))
        canvas.text(said, line.move(0, 29), Type.LEAD, palette.CREAM_SOFT)


def draw_awards(canvas: Canvas, awards: Sequence[Award], entered: Sequence[float]) -> None:
    bounds = canvas.bounds
    step = min(AWARD_HEIGHT + Gap.USUAL, (bounds.height - 150) / max(1, len(awards)))
    top = bounds.centery - step * len(awards) / 2
    for at, (award, share) in enumerate(zip(awards, entered, strict=True)):
        left = bounds.right - ease(share) * (_AWARDS + Gap.WIDE)
        if share:
            rect = FRect(left, top + at * step, _AWARDS, AWARD_HEIGHT)
            canvas.panel(rect, "paper", blur=12)
            draw_award(canvas, rect, award)


def draw_award(canvas: Canvas, rect: FRect, award: Award) -> None:
    """On paper."""
    size = rect.height - Gap.USUAL
    canvas.picture(award.picture(canvas.px(size)), (rect.x + Gap.NEAR + size / 2, rect.centery))
    left = rect.x + size + 2 * Gap.NEAR
    width = rect.right - Gap.NEAR - left
    high = min(rect.height - 32, canvas.measure(award.text, Type.BODY, width).y)
    line = FRect(left, rect.centery - (24 + high) / 2, width, 24)
    canvas.text(award.title, line, Type.LEAD, palette.FOREST, "bold")
    canvas.text(award.text, FRect(line.bottomleft, (width, high)), Type.BODY, middle=False)


def draw_leaves(canvas: Canvas, falling: float) -> None:
    """So many seconds after the first began to fall."""
    chance, bounds = random.Random(1), canvas.bounds
    drop = bounds.height - _BANNER[1] - _EDGE + 30  # they fade out above the verdict
    for at in range(_LEAVES):
        x, delay, seconds = chance.random(), chance.uniform(0, 1.8), chance.uniform(2.2, 3.2)
        share = (falling - delay) / seconds
        sway = math.sin(share * 9 + x * 40)
        if 0 < share < 1:
            # Few angles, since each is a picture of its own.
            leaf = sprites.leaf(canvas.px(26 + at % 2 * 12), round(sway * 6) * 8)
            place = x * bounds.width + sway * 34, share * drop - 40
            canvas.picture(leaf, place, min(1.0, 5 * (1 - share)))
