"""Buttons, choices, sliders, fields, scrolling and tooltips. Each draws and adds its region."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Literal, TypeVar

from pygame import FRect, Vector2
from pygame.typing import Point

import sprites
from game.ui.kit.canvas import Canvas, PanelStyle, centred
from game.ui.kit.commands import Command
from game.ui.kit.regions import Region
from game.ui.kit.text import RGB, Text, icon, joined
from game.ui.kit.theme import Gap, Type
from sprites import palette

T = TypeVar("T")
ButtonStyle = Literal["primary", "secondary", "quiet", "paper", "selected"]
ButtonState = Literal["normal", "hover", "pressed", "disabled"]

_BUTTON_RADIUS = 9
LABEL_WIDTH = 170
_TIP_WIDTH = 300
_SCROLL_STEP = 48
_SECTION_PAD = 16
_THUMB = (140, 150, 130, 190)
"""Shows on paper and on forest."""


def button(
    canvas: Canvas,
    id: Hashable,
    rect: FRect,
    label: Text,
    click: Callable[[], object] | None,
    style: ButtonStyle = "secondary",
    *,
    glyph: str | None = None,
    tip: Text | None = None,
    size: float = Type.LEAD,
    default: bool = False,
    live: bool = False,
) -> None:
    """Disabled without `click`. With a glyph and no label, give it a tip."""
    state: ButtonState = "normal"
    if click is None:
        state = "disabled"
    elif canvas.hovered(id):
        state = "pressed" if canvas.pressed(id) else "hover"
    box = canvas.box(rect)
    canvas.paste(sprites.button(box.size, style, state, canvas.px(_BUTTON_RADIUS)), box)
    ink = sprites.button_ink(style, state)
    face = rect.inflate(-12, -4).move(0, 0.5 if state == "pressed" else -1)
    if glyph and not label:
        canvas.icon(glyph, face.center, min(rect.size) * 0.56, ink)
    else:
        words = joined([icon(glyph) if glyph else "", label], " ")
        canvas.text(words, face, size, ink, "semibold", "centre")
    enabled = click is not None
    canvas.add(
        Region(
            id,
            rect,
            click,
            tip=tip,
            focusable=enabled,
            is_button=True,
            default=default and enabled,
            live=live,
        )
    )


def command_button(
    canvas: Canvas,
    command: Command,
    rect: FRect,
    style: ButtonStyle = "secondary",
    text: Text = "",
    size: float = Type.LEAD,
) -> None:
    """With no text it shows the command's glyph."""
    run = command.run if command.enabled else None
    style = "selected" if command.on else style
    tip, live = command.tip, command.live
    button(
        canvas,
        command.id,
        rect,
        text,
        run,
        style,
        glyph=command.glyph,
        tip=tip,
        size=size,
        live=live,
    )


def plate(canvas: Canvas, id: Hashable, rect: FRect, style: PanelStyle = "forest") -> None:
    """A floating panel, through which no click reaches what lies under it."""
    canvas.panel(rect, style, blur=8)
    canvas.add(Region(id, rect, live=True))


def spread(rect: FRect, count: int, gap: float = Gap.NEAR) -> list[FRect]:
    """Equal columns."""
    width = (rect.width - gap * (count - 1)) / max(1, count)
    return [FRect(rect.x + at * (width + gap), rect.y, width, rect.height) for at in range(count)]


def choice(
    canvas: Canvas,
    id: Hashable,
    rect: FRect,
    options: Mapping[T, Text],
    chosen: T,
    choose: Callable[[T], object],
    tips: Mapping[T, Text] | None = None,
    size: float = Type.BODY,
) -> None:
    """A row of options on paper, each with the id `(id, option)`."""
    for (option, label), place in zip(
        options.items(), spread(rect, len(options), Gap.TIGHT), strict=True
    ):
        button(
            canvas,
            (id, option),
            place,
            label,
            partial(choose, option),
            "selected" if option == chosen else "paper",
            tip=tips.get(option) if tips else None,
            size=size,
            live=True,
        )


def slider(
    canvas: Canvas,
    id: Hashable,
    rect: FRect,
    value: float,
    change: Callable[[float], object],
    step: float = 0.1,
    on_forest: bool = False,
    tip: Text | None = None,
) -> None:
    """From 0 to 1."""
    track = centred(rect.center, rect.width - 20, 8)
    canvas.fill(track, palette.FOREST_DARK if on_forest else palette.PAPER_DARK, 4)
    if value > 0:
        done = FRect(track.topleft, (track.width * value, track.height))
        canvas.fill(done, palette.GOLD if on_forest else palette.FOREST, 4)
    size = 22 if canvas.hovered(id) else 20
    knob = centred((track.x + track.width * value, track.centery), size, size)
    canvas.fill(knob, palette.FOREST_DARK, size / 2)
    canvas.fill(knob.inflate(-5, -5), palette.GOLD, size / 2)

    def set_to(share: float) -> None:
        change(min(1.0, max(0.0, share)))

    canvas.add(
        Region(
            id,
            rect,
            tip=tip,
            slide=lambda point: set_to((point.x - track.x) / track.width),
            nudge=lambda by: set_to(value + by * step),
            focusable=True,
            live=True,
        )
    )


def labelled(canvas: Canvas, row: FRect, label: Text, width: float = LABEL_WIDTH) -> FRect:
    """Writes a row's label, and returns the room for its control."""
    canvas.text(
        label, FRect(row.topleft, (width - 8, row.height)), Type.LEAD, palette.FOREST, "bold"
    )
    return FRect(row.x + width, row.y, row.width - width, row.height)


def meter(canvas: Canvas, rect: FRect, share: float, colour: RGB, track: RGB) -> None:
    canvas.fill(rect, track, rect.height / 2)
    if share > 0:
        width = max(rect.height, rect.width * min(1.0, share))
        canvas.fill(FRect(rect.topleft, (width, rect.height)), colour, rect.height / 2)


class Scroller:
    """Remembers how far a list is scrolled. Only input changes that."""

    def __init__(self) -> None:
        self.offset = 0.0
        self._scrolled = False

    def reveal(self, top: float, height: float, shown: float) -> None:
        """Scrolls no further than it takes to bring that row into a list that is `shown` high."""
        self.offset = min(max(self.offset, top + height - shown), top)

    @contextmanager
    def showing(
        self,
        canvas: Canvas,
        id: Hashable,
        rect: FRect,
        height: float,
        at_first: float | None = None,
    ) -> Iterator[float]:
        """Clips to `rect`, and gives the y at which content of that height begins.

        `at_first` is the offset until the person scrolls.
        """
        spare = max(0.0, height - rect.height)

        def now() -> float:
            offset = self.offset if self._scrolled or at_first is None else at_first
            return min(max(offset, 0.0), spare)

        def move_to(offset: float) -> None:
            self.offset, self._scrolled = min(max(offset, 0.0), spare), True

        def scroll(steps: float, point: Vector2) -> None:
            move_to(now() - steps * _SCROLL_STEP)

        shown = now()

        if spare:
            canvas.add(Region(id, rect, scroll=scroll, live=True))
        with canvas.clipped(rect):
            yield rect.y - shown
        if not spare:
            return
        length = max(24, round(rect.height**2 / (rect.height + spare)))
        travel = max(1.0, rect.height - length)
        canvas.fill(FRect(rect.right + 2, rect.y + travel * shown / spare, 5, length), _THUMB, 2.5)

        def drag(point: Vector2) -> None:
            move_to((point.y - rect.y - length / 2) / travel * spare)

        track = FRect(rect.right - 2, rect.y, 13, rect.height)
        canvas.add(Region((id, "bar"), track, slide=drag, live=True))


def tooltip(canvas: Canvas, text: Text, beside: FRect) -> None:
    size = canvas.measure(text, Type.SMALL, _TIP_WIDTH)
    rect = FRect((0, 0), size + Vector2(22, 14))
    room = canvas.bounds.inflate(-12, -12)
    rect.midbottom = beside.centerx, beside.top - 10
    if rect.top < room.top:
        rect.top = beside.bottom + 10
    rect.clamp_ip(room)
    canvas.shadow(rect, 8, 8)
    canvas.fill(rect, palette.PAPER, 8)
    canvas.outline(rect, palette.FOREST, 8, 1.5)
    canvas.paragraph(text, (rect.x + 11, rect.y + 7), _TIP_WIDTH, Type.SMALL)


def focus_ring(canvas: Canvas, rect: FRect) -> None:
    # Two tones, so that it shows on paper, forest and meadow alike.
    canvas.outline(rect.inflate(11, 11), palette.FOREST_DARK, 14, 5.5)
    canvas.outline(rect.inflate(8, 8), palette.FOCUS, 12.5, 2.5)


def rule_line(canvas: Canvas, corner: Point, width: float) -> None:
    canvas.fill(FRect(corner, (width, 1)), (*palette.INK, 36))


def section(canvas: Canvas, rect: FRect, title: str, note: Text = "") -> FRect:
    """A titled part of a sheet. Returns the room under the title."""
    canvas.panel(rect, "paper_inset")
    line = FRect(rect.x + _SECTION_PAD, rect.y + 9, rect.width - 2 * _SECTION_PAD, 28)
    used = canvas.text(title, line, Type.LEAD, palette.FOREST, "bold")
    rest = FRect(used.right + 10, line.y, line.right - used.right - 10, line.height)
    if note:
        canvas.text(note, rest, Type.SMALL, palette.INK_SOFT, align="right")
    return FRect(line.x, line.bottom + 4, line.width, rect.bottom - line.bottom - 14)
