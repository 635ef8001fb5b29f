"""The controls of a demo or a replay."""

from collections.abc import Callable

from pygame import FRect

from game.rules import Score
from game.ui.i18n import _
from game.ui.kit.canvas import centred
from game.ui.kit.regions import Region
from game.ui.kit.widgets import button, command_button, slider, spread
from game.ui.panels import score_sheet
from game.ui.panels.frame import Frame
from game.ui.routes import Route, going
from game.ui.wording import words
from sprites import palette

TRANSPORT_HEIGHT = 44
_ROW, _STEP = 37, 45


def draw_outlook(speed: str, open_hands: bool, frame: Frame) -> None:
    room = frame.layout.actions
    texts = {
        "speed": words.speed_names()[speed],
        "hands": _("Hide hands") if open_hands else _("Show hands"),
        "viewpoint": _("Next seat"),
    }
    for row, (id, text) in enumerate(texts.items(), 1):
        rect = FRect(room.x, room.y + row * _STEP, room.width, _ROW)
        command_button(frame.canvas, frame.commands[id], rect, text=text, size=15)


def draw_demo_buttons(frame: Frame) -> None:
    first, second = spread(
        FRect(frame.layout.actions.topleft, (frame.layout.actions.width, _ROW)), 2
    )
    command_button(frame.canvas, frame.commands["play"], first, "primary")
    command_button(frame.canvas, frame.commands["step"], second)


def draw_transport(
    step: int, last: int, go: Callable[[int], None], review: Route, frame: Frame
) -> None:
    canvas, room = frame.canvas, frame.layout.prompt
    bar = FRect(room.x, room.bottom - TRANSPORT_HEIGHT, room.width, TRANSPORT_HEIGHT)
    canvas.panel(bar, "forest", blur=8)
    canvas.add(Region("transport", bar))
    for at, id in enumerate(("to_start", "back_step", "play", "step", "to_end")):
        rect = FRect(bar.x + 5 + at * 44, bar.y + 5, 40, bar.height - 10)
        command_button(canvas, frame.commands[id], rect, "primary" if id == "play" else "quiet")
    track, steps = FRect(bar.x + 232, bar.y, bar.width - 232 - 96, bar.height), max(1, last)
    slider(
        canvas,
        "scrub",
        track,
        step / steps,
        lambda share: go(round(share * steps)),
        1 / steps,
        True,
    )
    count = FRect(track.right, bar.y, 86, bar.height)
    canvas.text(f"{step} / {last}", count, 14, palette.CREAM, align="centre")
    tip = _("Grade the plays of the seat at the bottom")
    rect = FRect(frame.layout.actions.topleft, (frame.layout.actions.width, _ROW))
    button(canvas, "review", rect, _("Review"), going(review), glyph="chart", tip=tip, size=15)


def draw_scores(scores: tuple[Score, ...], shut: Callable[[], None], frame: Frame) -> None:
    canvas, room = frame.canvas, frame.layout.city
    sheet = centred(room.center, min(room.width - 20, 820), score_sheet.HEIGHT + 88)
    canvas.panel(sheet, "paper", 18, blur=18)
    canvas.add(Region("scores", sheet))
    inner = sheet.inflate(-44, 0)
    heading = FRect(inner.x, inner.y + 12, inner.width - 40, 44)
    canvas.text(
        score_sheet.verdict(scores, frame.seating),
        heading,
        28,
        palette.FOREST,
        "bold",
        may_cut=True,
    )
    close, tip = FRect(sheet.right - 52, sheet.y + 16, 36, 36), _("See the city")
    button(canvas, "see_city", close, "", shut, "paper", glyph="close", tip=tip)
    score_sheet.draw_score_sheet(canvas, inner.move(0, 64), scores, frame.seating)
