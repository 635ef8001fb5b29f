"""The panel at the bottom: a question about the field under the cursor, and its choices."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ui.editor import edits, fields, pickers, wording
from game.ui.editor.fields import Field
from game.ui.editor.frame import Frame
from game.ui.i18n import _
from game.ui.kit.canvas import centred
from game.ui.kit.text import Text, joined, rich
from game.ui.kit.text_field import TextField
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import ButtonStyle, button, command_button, plate
from game.ui.wording import words
from sprites import palette

_PAD, _TITLE, _FOOT, _NEXT = 14, 38, 32, 150
_PICKERS = {
    Field.PLOT: pickers.draw_plot,
    Field.TOKEN: pickers.draw_tokens,
    **dict.fromkeys(fields.LISTS, pickers.draw_list),
    **dict.fromkeys(fields.NUMBERS, pickers.draw_number),
    Field.CHARACTERS: pickers.draw_characters,
    Field.POINTS: pickers.draw_points,
    Field.NEW_HANDS: pickers.draw_new_hands,
    Field.FIRST: pickers.draw_first,
    Field.SUPPLY: pickers.draw_supply,
}
_LOW_BODIES = {
    **dict.fromkeys((Field.CITY, Field.DONE), 0),
    **dict.fromkeys((Field.TOKEN, Field.NAME, Field.NEW_HANDS, Field.FIRST, Field.SUPPLY), 60),
}
"""The height of the choices, where they do not need all of the dock's."""


class _Extra(NamedTuple):
    id: str
    label: Text
    click: Callable[[], object]
    glyph: str | None = None
    on: bool = False


def draw_dock(frame: Frame, typed: str, name: TextField | None) -> FRect:
    """Returns the line of its question."""
    canvas, editor, rect = frame.canvas, frame.editor, frame.layout.dock.copy()
    picker = _PICKERS.get(editor.cursor.field)
    if (low := _LOW_BODIES.get(editor.cursor.field)) is not None:
        height = _TITLE + low + _FOOT + Gap.NEAR
        rect.update(rect.x, rect.bottom - height, rect.width, height)
    plate(canvas, "dock", rect)
    title = FRect(rect.x + _PAD, rect.y + 2, rect.width - 2 * _PAD, _TITLE - 2)
    foot = FRect(title.x, rect.bottom - _FOOT - Gap.NEAR, title.width, _FOOT)
    body = FRect(title.x, title.bottom, title.width, foot.y - title.bottom - Gap.NEAR)
    asked = wording.question(editor, frame.seating)
    used = canvas.text(asked, title, Type.HEADING, palette.CREAM, "semibold")
    if typed:
        canvas.label(typed, (used.right + 34, title.centery), "gold", Type.BODY)
    if editor.cursor.field is Field.PLOT:
        over = FRect(
            title.right - pickers.OWNERS_WIDTH, title.y, pickers.OWNERS_WIDTH, title.height
        )
        ink = palette.CREAM if editor.can_be_owned else palette.CREAM_SOFT
        canvas.text(_("Whose is it, and how high?"), over, Type.LEAD, ink, "semibold")
    if picker:
        picker(frame, body)
    elif name:
        name.draw(canvas, "name", centred(body.center, 420, 50), _("optional"))
    _draw_foot(frame, foot)
    return used


def _draw_foot(frame: Frame, foot: FRect) -> None:
    canvas, editor, right = frame.canvas, frame.editor, foot.right
    if editor.cursor.field is not Field.DONE:
        place, text = FRect(right - _NEXT, foot.y, _NEXT, foot.height), wording.going_on(editor)
        command_button(canvas, frame.commands["next_field"], place, text=text)
        right = place.x - Gap.WIDE
    for id, label, click, glyph, on in _extras(frame):
        width = canvas.measure(label, Type.BODY, weight="semibold").x + (52 if glyph else 28)
        place = FRect(right - width, foot.y, width, foot.height)
        style: ButtonStyle = "selected" if on else "secondary"
        button(canvas, id, place, label, click, style, glyph=glyph, size=Type.BODY)
        right = place.x - Gap.NEAR
    line = FRect(foot.topleft, (right - foot.x, foot.height))
    canvas.text(wording.advice(editor), line, Type.BODY, palette.CREAM_SOFT)


def _extras(frame: Frame) -> list[_Extra]:
    """The buttons that only some fields have, from the right."""
    editor, plot, field = frame.editor, frame.editor.plot, frame.editor.cursor.field
    if plot:
        on, toggle = plot.under_construction, editor.toggle_construction
        crane = _Extra(
            "crane", _("Under construction"), toggle, "check" if on else "construction", on
        )
        return [_Extra("remove", _("Remove"), editor.clear), *[crane] * editor.can_be_owned]
    if field is Field.CARDS and (loose := edits.loose_starting_tiles(frame.position)):
        label = rich(_("Add"), " ", words.on_forest(joined(map(words.tag, loose), " ")))
        return [_Extra("starting_cards", label, partial(editor.add, *loose))]
    if field in (Field.ROUND, Field.DISCARD, Field.PASSED):
        return [_Extra("unknown", _("Not known"), editor.clear)]
    return []
