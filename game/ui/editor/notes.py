"""A fault's words beside its place, and the main button with what still stands in its way."""

from pygame import FRect

from game.rules import Space
from game.ui.city.view import CityView
from game.ui.editor import wording
from game.ui.editor.checks import Note
from game.ui.editor.city_layer import space_of
from game.ui.editor.fields import IN_THE_CITY, Cursor
from game.ui.editor.frame import Frame
from game.ui.i18n import _
from game.ui.kit.text import icon, rich
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import ButtonStyle, command_button, plate
from game.ui.wording.words import on_forest
from sprites import palette

_WIDEST, _BUTTON = 250, 46


def draw_way_out(frame: Frame) -> None:
    canvas, rect, checks = frame.canvas, frame.layout.way_out, frame.editor.checks
    plate(canvas, "way_out", rect)
    inner = rect.inflate(-2 * Gap.NEAR, -2 * Gap.NEAR)
    text = on_forest(wording.standing(frame.editor, frame.seating))
    room = FRect(inner.x + 2, rect.y + 3, inner.width - 4, rect.height - _BUTTON - 14)
    if checks.wrong:
        canvas.text(rich(icon("warning"), " ", text), room, Type.BODY, palette.BAD_LIGHT)
    else:
        canvas.text(text, room, Type.BODY, palette.CREAM_SOFT, may_cut=True)
    place = FRect(inner.x, inner.bottom - _BUTTON, inner.width, _BUTTON)
    style: ButtonStyle = "secondary" if checks.notes else "primary"
    command_button(canvas, frame.commands["analyse"], place, style, _("Analyse"), Type.HEADING)


def _shown_note(frame: Frame) -> Note | None:
    """That of the place pointed at, or of the cursor. Else the first, if it is in nobody's way."""
    checks, target = frame.editor.checks, frame.canvas.target
    pointed = target.id if target and isinstance(target.id, Cursor) else None
    found = (checks.wrong_at(cursor) for cursor in (pointed, frame.editor.cursor) if cursor)
    others = [] if frame.editor.cursor.field in IN_THE_CITY else checks.wrong
    return next(filter(None, (*found, *others)), None)


def _beside(frame: Frame, city: CityView, space: Space, rect: FRect) -> FRect:
    """On the side where it hides the fewest signs."""
    own = city.rect(space)
    place = own.union(own.move(0, -Gap.WIDE)).inflate(Gap.NEAR, Gap.NEAR)
    sides = (
        rect.move_to(midbottom=place.midtop),
        rect.move_to(midtop=place.midbottom),
        rect.move_to(midleft=place.midright),
        rect.move_to(midright=place.midleft),
    )
    signs = [sign.box for sign in city.signs]
    return min(
        (side.clamp(frame.layout.city) for side in sides),
        key=lambda side: (side.colliderect(own), len(frame.canvas.box(side).collidelistall(signs))),
    )


def draw_note(frame: Frame, city: CityView) -> None:
    if not (note := _shown_note(frame)):
        return
    canvas, text = frame.canvas, wording.fault_words(note, frame.seating)
    wide, high = canvas.measure(text, Type.BODY, _WIDEST)
    rect = FRect(0, 0, wide + 50, high + 14)
    rects = {region.id: region.rect for region in canvas.regions}
    if (space := space_of(frame.editor, note.cursor)) is not None:
        rect = _beside(frame, city, space, rect)
    else:
        place = rects.get(note.cursor) or rects.get(("seat", note.cursor.at), rects["game"])
        rect.midleft = frame.layout.forms.right + Gap.TIGHT, place.centery
        rect.bottom = min(rect.bottom, rects["dock"].top - Gap.TIGHT)
    canvas.shadow(rect, 8, 8)
    canvas.fill(rect, palette.PAPER, 8)
    canvas.outline(rect, palette.BAD, 8, 2)
    canvas.icon("warning", (rect.x + 20, rect.centery), 20, palette.BAD)
    canvas.paragraph(text, (rect.x + 38, rect.y + 7), _WIDEST, Type.BODY)
