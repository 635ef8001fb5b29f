"""Drawing in layout units, at any window size.

A window is always at least 1280x720 units, so a layout that fits there fits everywhere.
"""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

import sprites
from game.ui.kit import text as typeset
from game.ui.kit.controls import Controls
from game.ui.kit.regions import Region
from game.ui.kit.text import RGB, Align, Text, Weight
from sprites import palette

UNITS = Vector2(1280, 720)
SMALLEST_TEXT = 13
RADIUS = 12
RGBA = tuple[int, int, int, int]
PanelStyle = Literal["paper", "forest", "inset", "paper_inset", "gold"]


def scale_for(pixels: Point) -> float:
    return max(0.2, min(pixels[0] / UNITS.x, pixels[1] / UNITS.y))


def centred(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


class Canvas:
    """One frame: what is drawn on it, and the regions that answer to input."""

    def __init__(
        self, surface: Surface, controls: Controls | None = None, scale: float | None = None
    ) -> None:
        self.surface = surface
        self.scale = scale or scale_for(surface.size)
        self.bounds = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)
        self.controls = controls or Controls(lambda region: None)
        self.target = self.controls.target
        self.regions: list[Region] = []
        self.overflows: list[str] = []
        """Our own words that did not fit their box."""
        self.unfinished = False
        """Set by anything that wants another frame at once."""
        self._clip: FRect | None = None
        self._covered: list[tuple[Surface, Rect]] | None = None

    # Input

    def add(self, region: Region) -> None:
        if self._clip:
            region.rect = region.rect.clip(self._clip)
            if not region.rect:
                return
        self.regions.append(region)

    @property
    def about(self) -> object:
        return self.target.about if self.target else None

    def hovered(self, id: Hashable) -> bool:
        return self.target is not None and self.target.id == id

    def pressed(self, id: Hashable) -> bool:
        pressed = self.controls.pressed
        return pressed is not None and pressed.id == id and self.hovered(id)

    def retire(self) -> None:
        """Regions refer to the frame that made them, so each frame would keep the last alive."""
        self.regions, self.target, self._covered = [], None, None

    # Units

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def box(self, rect: FRect) -> Rect:
        """In pixels. The size does not depend on the place, so cached pictures are found again."""
        left, top = round(rect.x * self.scale), round(rect.y * self.scale)
        return Rect(left, top, self.px(rect.width), self.px(rect.height))

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        outer, outer_pixels = self._clip, self.surface.get_clip()
        self._clip = rect.clip(outer) if outer else rect
        self.surface.set_clip(self.box(self._clip))
        try:
            yield
        finally:
            self._clip = outer
            self.surface.set_clip(outer_pixels)

    # Pictures

    def picture(self, picture: Surface, centre: Point, opacity: float = 1.0) -> None:
        left = round(centre[0] * self.scale - picture.width / 2)
        top = round(centre[1] * self.scale - picture.height / 2)
        self.paste(picture, (left, top), opacity)

    def paste(self, picture: Surface, pixel: Point, opacity: float = 1.0) -> None:
        if opacity < 1:
            picture = picture.copy()  # pictures are shared through caches
            picture.set_alpha(max(0, round(opacity * 255)))
        if self._covered is not None:
            box = Rect(pixel, picture.size).clip(self.surface.get_clip())
            if box:
                self._covered.append((self.surface.subsurface(box).copy(), box))
        self.surface.blit(picture, pixel)

    def peel(self) -> bool:
        """Takes off what was pasted since the last call, and returns whether there was any.

        So things can move across a finished frame without the rest being drawn again.
        """
        covered, self._covered = self._covered, []
        self.surface.blits(list(reversed(covered or [])), False)
        return bool(covered)

    def icon(self, name: str, centre: Point, size: float, colour: RGB | None = None) -> None:
        self.picture(sprites.icon(name, self.px(size), colour), centre)

    def emblem(self, seat: int, centre: Point, size: float) -> None:
        self.picture(sprites.emblem(seat, self.px(size)), centre)

    def panel(
        self, rect: FRect, style: PanelStyle = "paper", radius: float = RADIUS, blur: float = 0
    ) -> None:
        box, corner = self.box(rect), self.px(radius)
        picture = sprites.panel(box.size, style, corner)
        if blur:
            spread, drop = self.px(blur), round(blur / 3 * self.scale)
            shadow = sprites.shadow(box.size, corner, spread)
            self._rim(shadow, box.move(-spread, drop - spread), box.inflate(-corner, -corner))
        if "inset" in style or min(box.size) < 4 * corner:
            self.surface.blit(picture, box)
            return
        # Copying the solid middle is several times quicker than blending it.
        middle = box.inflate(-corner, -corner)
        self._rim(picture, box, middle)
        self.surface.blit(_solid(picture), middle, middle.move(-box.x, -box.y))

    def _rim(self, picture: Surface, box: Rect, hole: Rect) -> None:
        """Draws all of a picture but the part that would fall in the hole."""
        x, y, (wide, high) = box.x, box.y, picture.size
        hole = hole.move(-x, -y)
        strips = (
            (0, 0, wide, hole.top),
            (0, hole.bottom, wide, high - hole.bottom),
            (0, hole.top, hole.left, hole.height),
            (hole.right, hole.top, wide - hole.right, hole.height),
        )
        self.surface.blits([(picture, (x + each[0], y + each[1]), each) for each in strips], False)

    def shadow(self, rect: FRect, radius: float = RADIUS, blur: float = 8) -> None:
        box, spread = self.box(rect.move(0, blur / 3)), self.px(blur)
        self.surface.blit(
            sprites.shadow(box.size, self.px(radius), spread), box.move(-spread, -spread)
        )

    def glow(self, rect: FRect, colour: RGB, radius: float = RADIUS, blur: float = 8) -> None:
        box, spread = self.box(rect), self.px(blur)
        picture = sprites.glow(box.size, self.px(radius), spread, colour)
        self.surface.blit(picture, box.move(-spread, -spread))

    def outline(self, rect: FRect, colour: RGB, radius: float = RADIUS, width: float = 2) -> None:
        box = self.box(rect)
        self.surface.blit(sprites.outline(box.size, self.px(radius), self.px(width), colour), box)

    def fill(self, rect: FRect, colour: RGB | RGBA, radius: float = 0) -> None:
        box = self.box(rect)
        if radius or len(colour) == 4:
            corner = min(round(radius * self.scale), box.width // 2, box.height // 2)
            self.surface.blit(_rounded(box.size, corner, colour), box)
        else:
            pygame.draw.rect(self.surface, colour, box)

    # Text

    def measure(
        self, text: Text, size: float = 15, width: float = 9999, weight: Weight = "regular"
    ) -> Vector2:
        px = self.px(size)
        wide, lines, _ = typeset.measure(text, px, weight, self.px(width))
        return Vector2(wide + 1, lines * typeset.line_height(px)) / self.scale

    def text(
        self,
        text: Text,
        rect: FRect,
        size: float = 15,
        colour: RGB = palette.INK,
        weight: Weight = "regular",
        align: Align = "left",
        middle: bool = True,
        may_cut: bool = False,
    ) -> FRect:
        """Wraps, then shrinks, to fit. `may_cut` is for users' text, which can be any length."""
        box = self.box(rect)
        while True:
            px = self.px(size)
            # A little slack: a box is sized in units, and lines are whole pixels.
            most = max(1, int(box.height / typeset.line_height(px) + 0.25))
            _, lines, broken = typeset.measure(text, px, weight, box.width)
            if (lines <= most and not broken) or size <= SMALLEST_TEXT:
                break
            size = max(SMALLEST_TEXT, size - 1)
        block = typeset.render(text, px, colour, weight, box.width, most, align)
        if block.cut and not may_cut:
            self.overflows.append(typeset.plain(text))
        wide, high = block.surface.size
        spare = box.width - wide
        left = box.x + {"left": 0, "centre": spare // 2, "right": spare}[align]
        top = box.y + ((box.height - high) // 2 if middle else 0)
        self.surface.blit(block.surface, (left, top))
        return FRect(left / self.scale, top / self.scale, wide / self.scale, high / self.scale)

    def paragraph(
        self,
        text: Text,
        corner: Point,
        width: float,
        size: float = 15,
        colour: RGB = palette.INK,
        weight: Weight = "regular",
        align: Align = "left",
    ) -> float:
        """As tall as it needs to be; returns that height."""
        height = self.measure(text, size, width, weight).y
        rect = FRect(corner, (width, height))
        self.text(text, rect, size, colour, weight, align, middle=False, may_cut=True)
        return height

    def label(
        self, text: Text, centre: Point, style: PanelStyle = "forest", size: float = 14
    ) -> FRect:
        """A few words on a pill of their own."""
        wide, high = self.measure(text, size, weight="semibold")
        rect = centred(centre, wide + size, high + size * 0.35)
        self.panel(rect, style, radius=min(rect.height / 2, size))
        ink = palette.CREAM if style in ("forest", "inset") else palette.INK
        self.text(text, rect, size, ink, "semibold", "centre")
        return rect


@lru_cache(maxsize=32)
def _solid(picture: Surface) -> Surface:
    solid = Surface(picture.size, 0, 32)
    solid.blit(picture)
    return solid


@lru_cache(maxsize=96)
def _rounded(size: tuple[int, int], radius: int, colour: RGB | RGBA) -> Surface:
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill(colour)
    if radius:
        fine = Surface((radius * 8, radius * 8), pygame.SRCALPHA)
        fine.fill((255, 255, 255, 0))
        pygame.draw.circle(fine, "white", fine.get_rect().center, radius * 4)
        disc = pygame.transform.smoothscale(fine, (radius * 2, radius * 2))
        for right in (0, 1):
            for low in (0, 1):
                corner = right * (size[0] - radius), low * (size[1] - radius)
                quarter = right * radius, low * radius, radius, radius
                surface.blit(disc, corner, quarter, pygame.BLEND_RGBA_MULT)
    return surface
