"""The final scores, and why the winner won."""

from pygame import FRect

from game.rules import Part, Score
from game.ui.kit.text import rich
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import rule_line
from game.ui.panels.frame import HEADING, Frame
from game.ui.panels.score_sheet import part_name, verdict, why_won
from game.ui.portraits import draw_portrait

_RANK, _WHY, _PART, _FIGURE = 46, 48, 24, 56


def ranking_height(seats: int) -> float:
    return HEADING + seats * _RANK + _WHY + len(Part) * _PART + Gap.USUAL


def draw_ranking(scores: tuple[Score, ...], rect: FRect, frame: Frame) -> None:
    """Beside the finished city, not over it."""
    canvas = frame.canvas
    room = frame.sheet("ranking", rect, verdict(scores, frame.seating))
    order = sorted(range(len(scores)), key=lambda seat: -scores[seat].total)
    for place, seat in enumerate(order):
        row = FRect(room.x, room.y + place * _RANK, room.width, _RANK)
        draw_portrait(canvas, frame.seating, seat, FRect(row.x + 2, row.y + 3, 40, 40))
        name = FRect(row.x + 54, row.y, row.width - 120, row.height)
        canvas.text(frame.seating.label(seat), name, Type.LEAD, may_cut=True)
        canvas.text(str(scores[seat].total), row, Type.HEADING, weight="bold", align="right")
    why = FRect(room.x, row.bottom, room.width, _WHY)
    canvas.text(why_won(scores, frame.seating), why, Type.BODY, may_cut=True)
    for part in Part:
        row = FRect(room.x, why.bottom + part * _PART, room.width, _PART)
        rule_line(canvas, row.topleft, row.width)
        canvas.text(part_name(part), row, Type.BODY)
        for at, seat in enumerate(order[:2]):
            cell = FRect(row.right - (2 - at) * _FIGURE + 10, row.y, _FIGURE - 10, row.height)
            figure = rich(frame.seating.emblem(seat), " ", str(scores[seat].parts[part]))
            canvas.text(figure, cell, Type.BODY, weight="semibold")
