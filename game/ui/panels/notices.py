"""Words over the table: what to do next, how near the end is, and banners."""

from pygame import FRect

from game.ui.i18n import _
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, bold, icon, rich
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import command_button
from game.ui.motion.flights import ease
from game.ui.panels.frame import Frame
from game.ui.panels.move_draft import MoveDraft
from sprites import palette

_ACCOUNT = 104


def draw_prompt(text: Text, draft: MoveDraft | None, frame: Frame) -> None:
    canvas, rect = frame.canvas, frame.layout.prompt
    if draft and draft.refusal:
        text = rich(icon("warning"), " ", bold(draft.refusal, palette.BAD))
    canvas.panel(rect, "paper", 8)
    canvas.add(Region("prompt", rect, live=True))
    room = rect.inflate(-2 * Gap.USUAL, -2)
    if draft and draft.card and not draft.refusal:
        place = FRect(rect.right - _ACCOUNT - 6, rect.bottom - 40, _ACCOUNT, 34)
        if rect.height > 2 * place.height:
            room.height -= place.height
        else:
            room.width -= _ACCOUNT
        command_button(canvas, frame.commands["account"], place, "paper", _("Details"), Type.BODY)
    canvas.text(text, room, Type.BODY, weight="semibold", may_cut=draft is None)


def draw_warning(frame: Frame, text: Text) -> None:
    """Beside the round, where the eye goes to ask how long is left."""
    canvas, status = frame.canvas, frame.layout.status
    size = canvas.measure(text, Type.BODY, 190, "semibold")
    rect = FRect(status.right + Gap.NEAR, status.y, size.x + 50, max(40, size.y + 10))
    frame.plate("warning", rect, "gold")
    canvas.icon("warning", (rect.x + 20, rect.centery), 22, palette.INK)
    canvas.text(text, FRect(rect.x + 38, rect.y, 190, rect.height), Type.BODY, weight="semibold")


def draw_banner(canvas: Canvas, room: FRect, text: Text, entered: float) -> None:
    rect = centred((room.centerx, room.centery - 40 * (1 - ease(entered))), 520, 92)
    canvas.panel(rect, "gold", 20, blur=18)
    for side in (-1, 1):
        canvas.icon("leaf", (rect.centerx + side * 220, rect.centery), 44)
    canvas.text(text, rect.inflate(-140, 0), Type.FIGURE, palette.INK, "bold", "centre")
