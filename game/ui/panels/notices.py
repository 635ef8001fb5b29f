"""Words over the board: what to do next, how near the end is, and banners."""

from pygame import FRect

from game.ui.kit.canvas import Canvas, PanelStyle, centred
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, bold, icon, rich
from game.ui.motion.flights import ease
from game.ui.panels.frame import Frame
from game.ui.panels.layout import PROMPT_HEIGHT
from game.ui.panels.move_draft import MoveDraft
from sprites import palette

_WARNING_WIDTH = 132


def draw_prompt(text: Text, move_draft: MoveDraft | None, frame: Frame) -> None:
    room = FRect(frame.layout.prompt.topleft, (frame.layout.prompt.width, PROMPT_HEIGHT))
    if move_draft and move_draft.refusal:
        refusal = rich(icon("warning"), " ", bold(move_draft.refusal, palette.BAD))
        _draw_pill(frame.canvas, room, refusal, "paper")
    elif text:
        _draw_pill(frame.canvas, room, text, "gold" if move_draft else "paper")


def _draw_pill(canvas: Canvas, room: FRect, text: Text, style: PanelStyle) -> None:
    wide = canvas.measure(text, 17, weight="semibold").x
    rect = centred(room.center, min(room.width, 20 * (wide // 20) + 56), room.height)
    canvas.panel(rect, style, 17, 6)
    canvas.text(text, rect.inflate(-20, 0), 17, palette.INK, "semibold", "centre")


def draw_warning(frame: Frame, text: Text) -> None:
    """Beside the supply. Where the city reaches that corner, the words move to a tooltip."""
    canvas, city, corner = frame.canvas, frame.view.city, frame.layout.board.topleft
    height = canvas.measure(text, 14, _WARNING_WIDTH, "semibold").y
    rect = FRect(corner, (_WARNING_WIDTH + 44, max(40, height + 14)))
    places = (frame.grid.rect(space) for space in (*city.buildings, *city.tokens.values()))
    in_the_way = any(rect.colliderect(place.scale_by(0.7)) for place in places)
    if in_the_way:
        rect.size = 40, 40
    canvas.panel(rect, "gold", blur=8)
    canvas.icon("warning", (rect.x + 20, rect.centery), 22, palette.INK)
    canvas.add(Region("warning", rect, tip=text if in_the_way else None))
    if not in_the_way:
        place = FRect(rect.x + 37, rect.y, _WARNING_WIDTH, rect.height)
        canvas.text(text, place, 14, weight="semibold")


def draw_banner(canvas: Canvas, room: FRect, text: Text, entered: float) -> None:
    rect = centred((room.centerx, room.centery - 40 * (1 - ease(entered))), 520, 92)
    canvas.panel(rect, "gold", 20, blur=18)
    for side in (-1, 1):
        canvas.icon("leaf", (rect.centerx + side * 220, rect.centery), 44)
    canvas.text(text, rect.inflate(-140, 0), 36, palette.INK, "bold", "centre")
