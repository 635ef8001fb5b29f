"""A rival's card: its portrait, name, rating and style."""

from collections.abc import Callable, Hashable

from pygame import FRect

import sprites
from game.ui.kit.canvas import Canvas
from game.ui.kit.regions import Region
from game.ui.kit.text import Text
from game.ui.kit.theme import Type
from game.ui.wording.rivals import style_name
from sprites import palette

RIVAL_CARD_HEIGHT = 176


def draw_rival_card(
    canvas: Canvas,
    id: Hashable,
    rect: FRect,
    name: str,
    rating: float | None,
    click: Callable[[], object],
    chosen: bool = False,
    badge: Text = "",
    tip: Text | None = None,
) -> None:
    canvas.panel(rect, "forest" if chosen else "paper_inset")
    if chosen or canvas.hovered(id):
        canvas.outline(rect, palette.GOLD if chosen else palette.FOREST, width=3 if chosen else 1.5)
    ink, soft = (palette.CREAM, palette.CREAM_SOFT) if chosen else (palette.INK, palette.INK_SOFT)
    canvas.picture(sprites.rival_portrait(name, canvas.px(96)), (rect.centerx, rect.y + 60))
    line = FRect(rect.x + 3, rect.y + 110, rect.width - 6, 24)
    canvas.text(name.title(), line, Type.LEAD, ink, "bold", "centre")
    canvas.text(style_name(name), line.move(0, 20), Type.SMALL, soft, align="centre")
    if rating is not None:
        canvas.text(f"{rating:.0f}", line.move(0, 38), Type.BODY, ink, "semibold", "centre")
    if badge:
        canvas.label(badge, rect.midtop, "gold")
    canvas.add(Region(id, rect, click, tip=tip, about=name, focusable=True, is_button=True))
