"""The controls of a demo or a replay."""

from collections.abc import Callable

from pygame import FRect

from game.rules import Score
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import command_button, slider, spread
from game.ui.panels.frame import HEADING, Frame
from game.ui.panels.score_sheet import verdict, why_won
from game.ui.portraits import draw_portrait
from game.ui.wording import words

_STEPPING = ("to_start", "back_step", "play", "step", "to_end")
_RANK, _WHY = 46, 62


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
    return HEADING + seats * _RANK + _WHY + Gap.NEAR


def draw_ranking(scores: tuple[Score, ...], frame: Frame) -> None:
    """Beside the finished city, not over it."""
    canvas = frame.canvas
    room = frame.sheet("ranking", frame.layout.side, verdict(scores, frame.seating))
    for place, seat in enumerate(sorted(range(len(scores)), key=lambda seat: -scores[seat].total)):
        row = FRect(room.x, room.y + place * _RANK, room.width, _RANK)
        draw_portrait(canvas, frame.seating, seat, FRect(row.x + 2, row.y + 3, 40, 40))
        name = FRect(row.x + 54, row.y, row.width - 120, row.height)
        canvas.text(frame.seating.label(seat), name, Type.LEAD, may_cut=True)
        canvas.text(str(scores[seat].total), row, Type.HEADING, weight="bold", align="right")
    foot = FRect(room.x, room.bottom - _WHY, room.width, _WHY)
    canvas.text(why_won(scores, frame.seating), foot, Type.BODY, may_cut=True)
