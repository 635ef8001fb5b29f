"""The sheets that the guide shows under its speech."""

from pygame import FRect

from game.rules import Part
from game.ui.i18n import _
from game.ui.kit.text import Text, bold, fill
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import rule_line
from game.ui.panels.characters import CHARACTERS_HEIGHT, draw_characters_in
from game.ui.panels.frame import HEADING, Frame
from game.ui.topics import Topic
from game.ui.tutorial.step import LEARNER, RIVAL, Exhibit
from sprites import palette

_FIGURE, _TOTAL = 30, 28


def draw_exhibit(frame: Frame, exhibit: Exhibit) -> None:
    """It may cover the prompt and the tiles, which a step that is only read does not use."""
    side = frame.layout.side
    room = FRect(side.x, side.bottom + Gap.TIGHT, side.width, CHARACTERS_HEIGHT)
    if exhibit is Exhibit.CHARACTERS:
        draw_characters_in(room, frame)
    else:
        _draw_score_parts(room, frame)


def _how_won(frame: Frame) -> dict[Part, Text]:
    parts: dict[Part, Text] = {
        Part.POINTS: fill(_("{point}*Points* gained in play")),
        Part.DISTRICTS: fill(
            _("*Districts:* the leader scores all resources, the second their own")
        ),
        Part.NEW_HANDS: fill(_("*New Hand:* 2 per unused token")),
    }
    if frame.shows(Topic.END_CARDS):
        parts[Part.CARDS] = fill(_("*Cards 10 to 20,* won by building floors, score what they say"))
    return parts


def _draw_score_parts(rect: FRect, frame: Frame) -> None:
    canvas, scores, parts = frame.canvas, frame.view.scores, _how_won(frame)
    width = rect.width - 2 * Gap.USUAL - 2 * _FIGURE
    heights = [canvas.measure(text, Type.BODY, width).y + Gap.NEAR for text in parts.values()]
    rect.height = HEADING + sum(heights) + _TOTAL + Gap.NEAR
    room = frame.sheet("score_parts", rect, _("The score"))
    columns = {LEARNER: room.right - 2 * _FIGURE, RIVAL: room.right - _FIGURE}
    for seat, x in columns.items():
        canvas.emblem(frame.seating.arms[seat], (x + _FIGURE / 2, rect.y + 21), 22)
    rows: list[tuple[Text, list[Text], float]] = [
        (text, [str(score.parts[part]) for score in scores], height)
        for (part, text), height in zip(parts.items(), heights, strict=True)
    ]
    totals: list[Text] = [bold(str(score.total)) for score in scores]
    y = room.y
    for text, figures, height in (
        *rows,
        (fill(_("{score}*If the game ended now*")), totals, _TOTAL),
    ):
        rule_line(canvas, (room.x, y), room.width)
        canvas.text(text, FRect(room.x, y, width, height), Type.BODY)
        for seat, x in columns.items():
            cell = FRect(x, y, _FIGURE, height)
            canvas.text(figures[seat], cell, Type.LEAD, palette.FOREST, align="centre")
        y += height
