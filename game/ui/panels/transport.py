"""The controls of a demo or a replay."""

from collections.abc import Callable

from pygame import FRect

from game.rules import Part, Score
from game.ui.kit.text import rich
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import command_button, rule_line, slider, spread
from game.ui.panels.frame import HEADING, Frame
from game.ui.panels.score_sheet import part_name, verdict, why_won
from game.ui.portraits import draw_portrait
from game.ui.wording import words

_STEPPING = ("to_start", "back_step", "play", "step", "to_end")
_RANK, _WHY, _PART, _FIGURE = 46, 48, 24, 56


def draw_transport(speed: str, frame: Frame) -> None:
    canvas, room, commands = frame.canvas, frame.layout.actions, frame.commands
    row = FRect(room.topleft, (room.width, 36 if "to_start" in commands else room.height))
    ids = [id for id in _STEPPING if id in commands]
    steps = FRect(row.topleft, (row.width - 168, row.height))
    for id, rect in zip(ids, spread(steps, len(ids), 2), strict=True):
        command_button(canvas, commands[id], rect, "primary" if id == "play" else "quiet")
    place = FRect(steps.right + 2, row.y, 96, row.height)
    command_button(canvas, commands["speed"], place, "quiet", words.speed_names()[speed], Type.BODY)
    for at, id in enumerate(("hands", "viewpoint")):
        command_button(
            canvas, commands[id], FRect(place.right + 1 + at * 35, row.y, 34, row.height), "quiet"
        )


def draw_scrubber(step: int, last: int, go: Callable[[int], None], frame: Frame) -> None:
    room, steps = frame.layout.actions, max(1, last)
    track = FRect(room.x + Gap.NEAR, room.y + 38, room.width - 2 * Gap.NEAR, 26)
    slider(
        frame.canvas,
        "scrub",
        track,
        step / steps,
        lambda share: go(round(share * steps)),
        1 / steps,
        True,
        f"{step} / {last}",
    )


def ranking_height(seats: int) -> float:
    return HEADING + seats * _RANK + _WHY + len(Part) * _PART + Gap.USUAL


def draw_ranking(scores: tuple[Score, ...], frame: Frame) -> None:
    """Beside the finished city, not over it."""
    canvas = frame.canvas
    room = frame.sheet("ranking", frame.layout.side, verdict(scores, frame.seating))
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
