"""In pass and play: who should have the screen next, and whose decision is made in the open."""

from collections.abc import Callable

from pygame import FRect

from game.rules import Phase
from game.ui.i18n import _
from game.ui.kit.canvas import centred
from game.ui.kit.text import fill
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import button, command_button
from game.ui.panels.frame import Frame
from game.ui.portraits import draw_portrait
from sprites import palette

_FACE, _WIDEST_WORDS = 132, 470


def _task(phase: Phase) -> str:
    return {
        Phase.DRAFT: _("Time to keep a character. Everyone else, look away."),
        Phase.CHOOSE: _("Time to choose a play. Everyone else, look away."),
        Phase.RETURN: _("Time to return tiles. Everyone else, look away."),
    }.get(phase, _("Everyone else, look away."))


def draw_hand_over(seat: int, frame: Frame) -> None:
    """It covers the hand, and leaves the city for everybody to look at."""
    canvas, seating, rect = frame.canvas, frame.seating, frame.layout.hand_over
    frame.plate("hand_over_sheet", rect, "paper")
    canvas.outline(rect.inflate(-10, -10), palette.SEAT_DARK[seating.arms[seat].colour], 9, 3)
    left = rect.centerx - (_FACE + Gap.MARGIN + _WIDEST_WORDS) / 2
    draw_portrait(canvas, seating, seat, centred((left + _FACE / 2, rect.centery), _FACE, _FACE))
    line = FRect(left + _FACE + Gap.MARGIN, rect.centery - 76, _WIDEST_WORDS, 46)
    title = fill(_("Your turn, {name}"), name=seating.label(seat))
    canvas.text(title, line, Type.FIGURE, palette.FOREST, "bold", may_cut=True)
    words = _task(frame.view.phase)
    canvas.text(words, FRect(line.bottomleft, (line.width, 44)), Type.LEAD, palette.INK_SOFT)
    place = FRect(line.x, line.bottom + 52, 300, 50)
    command_button(canvas, frame.commands["hand_over"], place, "primary", _("Show my cards"))


def draw_public_decision(seat: int, look: Callable[[], object], frame: Frame) -> None:
    """In the place of the tiles."""
    canvas, rect = frame.canvas, frame.layout.tray
    frame.plate("deciding", rect, "gold")
    size = min(64, rect.height - 14)
    face = FRect(rect.x + Gap.NEAR, rect.centery - size / 2, size, size)
    draw_portrait(canvas, frame.seating, seat, face)
    left = face.right + Gap.USUAL
    line = FRect(left, rect.centery - 34, rect.right - left - Gap.NEAR, 30)
    title = fill(_("Your turn, {name}"), name=frame.seating.label(seat))
    canvas.text(title, line, Type.HEADING, weight="bold", may_cut=True)
    place = FRect(left, line.bottom + 4, min(210, line.width), 30)
    button(canvas, "look", place, _("Look at my cards"), look, glyph="eye", size=Type.BODY)
