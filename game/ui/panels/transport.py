"""The controls of a demo."""

from pygame import FRect

from game.ui.kit.theme import Type
from game.ui.kit.widgets import command_button, spread
from game.ui.panels.frame import Frame
from game.ui.wording import words

_STEPPING = "back_step", "play", "step"


def draw_transport(speed: str, frame: Frame) -> None:
    canvas, row, commands = frame.canvas, frame.layout.actions, frame.commands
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
