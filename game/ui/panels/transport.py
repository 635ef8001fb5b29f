"""The controls of a demo or a replay."""

from collections.abc import Callable

from pygame import FRect

from game.rules import Score
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import command_button, slider, spread
from game.ui.panels.frame import HEADING, Frame
from game.ui.panels.score_sheet import verdict
from game.ui.panels.seat_panel import draw_portrait
from game.ui.wording import words

_STEPPING = ("to_start", "back_step", "play", "step", "to_end")
_RANK = 46


def draw_transport(speed: str, frame: Frame) -> None:
    canvas, room, commands = frame.canvas, frame.layout.actions, frame.commands
    row = FRect(room.topleft, (room.width, 40))
    ids = [id for id in _STEPPING if id in commands]
    for id, rect in zip(ids, spread(row, len(ids), 2), strict=True):
        command_button(canvas, commands[id], rect, "primary" if id == "play" else "quiet")
    low = FRect(row.x, room.bottom - 36, row.width - 76, 36)
    command_button(canvas, commands["speed"], low, "quiet", words.speed_names()[speed], Type.BODY)
    for at, id in enumerate(("hands", "viewpoint")):
        command_button(canvas, commands[id], FRect(low.right + 2 + at * 38, low.y, 36, 36), "quiet")


def draw_scrubber(step: int, last: int, go: Callable[[int], None], frame: Frame) -> None:
    room, steps = frame.layout.actions, max(1, last)
    track = FRect(room.x + Gap.NEAR, room.y + 45, room.width - 2 * Gap.NEAR, 32)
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
    return HEADING + seats * _RANK + Gap.NEAR


def draw_ranking(scores: tuple[Score, ...], frame: Frame) -> None:
    """Beside the finished city, not over it."""
    canvas = frame.canvas
    room = frame.sheet("ranking", frame.layout.side, verdict(scores, frame.seating))
    for place, seat in enumerate(sorted(range(len(scores)), key=lambda seat: -scores[seat].total)):
        row = FRect(room.x, room.y + place * _RANK, room.width, _RANK)
        draw_portrait(canvas, frame.seating.seats[seat], seat, FRect(row.x + 2, row.y + 3, 40, 40))
        name = FRect(row.x + 54, row.y, row.width - 120, row.height)
        canvas.text(frame.seating.label(seat), name, Type.LEAD, may_cut=True)
        canvas.text(str(scores[seat].total), row, Type.HEADING, weight="bold", align="right")
