"""The buttons at the top right: those for the view, then those for the game."""

from collections.abc import Mapping

from pygame import FRect

from game.ui.i18n import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.commands import Command
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import command_button, plate
from game.ui.panels.frame import Frame
from game.ui.topics import Topic

VIEW_TOOLS = dict.fromkeys(("fit", "turn_right", "plan", "district"), "")
_ONLY_WHEN_ENABLED = ("fit", "redo", "picture", "next_game", "last_round", "hide_cards")


def draw_toolbar(frame: Frame) -> None:
    named = {
        "hide_cards": _("Hide my cards"),
        "picture": "",
        "last_round": _("Replay the round") if frame.just_resumed else "",
        "redo": "",
        "undo": _("Undo"),
        "hint": _("Hint"),
        "next_game": "",
        "candidates": _("Thoughts"),
        "analyse": _("Analyse"),
        "engine": _("Engine"),
        "review": _("Review"),
        "next_error": _("Next error"),
        "story": _("Story"),
        "play_from_here": _("Play from here"),
        "more": _("More"),
        "log": _("Log"),
        "back": _("Back"),
        "menu": _("Menu"),
        "close": _("Close"),
    }
    groups = {"toolbar": named, "view_tools": {} if frame.view.draft_step else VIEW_TOOLS}
    if not frame.shows(Topic.TOOLS):
        groups = {"toolbar": {"menu": named["menu"]}}
    draw_tools(frame.canvas, frame.layout.tools, frame.commands, groups)


def draw_tools(
    canvas: Canvas,
    room: FRect,
    commands: Mapping[str, Command],
    groups: Mapping[str, Mapping[str, str]],
) -> None:
    """From the right. Each group gives the texts of its commands, by their ids."""
    for id, texts in groups.items():
        bound = [commands[each] for each in texts if each in commands]
        if shown := [each for each in bound if each.enabled or each.id not in _ONLY_WHEN_ENABLED]:
            left = _draw_group(canvas, id, room, shown, texts)
            room = FRect(room.topleft, (left - Gap.NEAR - room.x, room.height))


def _draw_group(
    canvas: Canvas, id: str, tools: FRect, shown: list[Command], texts: Mapping[str, str]
) -> float:
    """Returns its left edge."""
    right = tools.right
    widths = [
        round(canvas.measure(text, Type.BODY, weight="semibold").x) + 42 if text else 34
        for text in (texts[each.id] for each in shown)
    ]
    rect = FRect(
        right - sum(widths) - 2 * Gap.TIGHT, tools.y, sum(widths) + 2 * Gap.TIGHT, tools.height
    )
    plate(canvas, id, rect)
    x = rect.x + Gap.TIGHT
    for each, width in zip(shown, widths, strict=True):
        place = FRect(x, rect.y + Gap.TIGHT, width, rect.height - 2 * Gap.TIGHT)
        command_button(canvas, each, place, "quiet", texts[each.id], Type.BODY)
        x += width
    return rect.x
