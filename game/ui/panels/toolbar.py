"""The buttons at the top right: those for the view, then those for the game."""

from pygame import FRect

from game.ui.i18n import _
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import command_button
from game.ui.panels.frame import Frame

_VIEW = ("fit", "turn_left", "turn_right", "plan", "district")
_ONLY_WHEN_ENABLED = ("fit", "redo", "picture", "next_game", "last_round")


def draw_toolbar(frame: Frame) -> None:
    named = {
        "picture": "",
        "last_round": _("Replay the round") if frame.just_resumed else "",
        "redo": "",
        "undo": _("Undo"),
        "hint": _("Hint"),
        "next_game": "",
        "candidates": _("Thoughts"),
        "review": _("Review"),
        "story": _("Story"),
        "log": _("Log"),
        "back": _("Back"),
        "menu": _("Menu"),
        "close": _("Close"),
    }
    left = _draw_group(frame, "toolbar", frame.layout.tools.right, named)
    if not frame.view.draft_step:
        _draw_group(frame, "view_tools", left - Gap.NEAR, dict.fromkeys(_VIEW, ""))


def _draw_group(frame: Frame, id: str, right: float, texts: dict[str, str]) -> float:
    """Returns its left edge."""
    canvas, tools = frame.canvas, frame.layout.tools
    commands = [frame.commands[each] for each in texts if each in frame.commands]
    shown = [each for each in commands if each.enabled or each.id not in _ONLY_WHEN_ENABLED]
    widths = [
        round(canvas.measure(text, Type.BODY, weight="semibold").x) + 42 if text else 34
        for text in (texts[each.id] for each in shown)
    ]
    rect = FRect(
        right - sum(widths) - 2 * Gap.TIGHT, tools.y, sum(widths) + 2 * Gap.TIGHT, tools.height
    )
    frame.plate(id, rect)
    x = rect.x + Gap.TIGHT
    for each, width in zip(shown, widths, strict=True):
        place = FRect(x, rect.y + Gap.TIGHT, width, rect.height - 2 * Gap.TIGHT)
        command_button(canvas, each, place, "quiet", texts[each.id], Type.BODY)
        x += width
    return rect.x
