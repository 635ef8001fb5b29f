"""Drawing in layout units, at any window size.

A window is always at least 1280x720 units, so a layout that fits there fits everywhere.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from itertools import product
from typing import Literal

from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

import sprites
from game.ui.kit import text as typeset
from game.ui.kit.controls import Controls
from game.ui.kit.painter import OPAQUE, Stroke, paint
from game.ui.kit.regions import Region
from game.ui.kit.text import RGB, Align, Text, Weight
from game.ui.kit.theme import Type
from sprites import Sprite, palette

UNITS = Vector2(1280, 720)
RADIUS = 12
_MIDDLE = 256
"""In pixels. A larger plain thing repeats its middle, which saves time and memory."""
_SMALLEST_COVER = 10_000
"""In pixels. Painting round a smaller one costs more than it saves."""
RGBA = tuple[int, int, int, int]
PanelStyle = Literal["paper", "forest", "inset", "paper_inset", "gold"]


def scale_for(pixels: Point) -> float:
    return max(0.2, min(pixels[0] / UNITS.x, pixels[1] / UNITS.y))


def text_height(text: Text, size: int, width: float) -> float:
    """To reserve room before there is a canvas, on which it may come to a line more."""
    return typeset.measure(text, size, "regular", int(width))[1] * typeset.line_height(size)


def centred(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


class Canvas:
    """One frame: the strokes that draw it, and the regions that answer to input."""

    def __init__(
        self, size: tuple[int, int], controls: Controls | None = None, scale: float | None = None
    ) -> None:
        self.size = size
        """In pixels."""
        self.scale = scale or scale_for(size)
        self.bounds = FRect(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.strokes: list[Stroke] = []
        self.controls = controls or Controls(lambda region: None)
        self.target = self.controls.target
        self.regions: list[Region] = []
        self.overflows: list[str] = []
        """Our own words that did not fit their box."""
        self.clock = 0.0
        """The clock of ambient things, such as passers-by, in seconds."""
        self._ambient: tuple[Callable[[Canvas], None], slice] | None = None
        self._clip: FRect | None = None
        self._clip_box = Rect((0, 0), size)

    def paint_on(self, surface: Surface) -> Surface:
        paint(surface, self.strokes)
        return surface

    def draw_ambient(self, draw: Callable[["Canvas"], None]) -> None:
        """Draws an ambient thing. `redraw_ambient` draws it again at its depth, and no other."""
        first = len(self.strokes)
        draw(self)
        self._ambient = draw, slice(first, len(self.strokes))

    @property
    def has_ambient(self) -> bool:
        return self._ambient is not None

    def redraw_ambient(self) -> int:
        """Returns how many strokes that added."""
        assert self._ambient
        draw, old = self._ambient
        over, before = self.strokes[old.stop :], len(self.strokes)
        del self.strokes[old.start :]
        self.draw_ambient(draw)
        self.strokes += over
        return len(self.strokes) - before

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
        self.regions, self.target, self.strokes, self._ambient = [], None, [], None

    # Units

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def box(self, rect: FRect) -> Rect:
        """In pixels. The size does not depend on the place, so cached pictures are found again."""
        left, top = round(rect.x * self.scale), round(rect.y * self.scale)
        return Rect(left, top, self.px(rect.width), self.px(rect.height))

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        outer, outer_box = self._clip, self._clip_box
        self._clip = rect.clip(outer) if outer else rect
        self._clip_box = self.box(self._clip).clip(outer_box)
        try:
            yield
        finally:
            self._clip, self._clip_box = outer, outer_box

    # Pictures

    def picture(self, picture: Surface, centre: Point, opacity: float = 1.0) -> None:
        left = round(centre[0] * self.scale - picture.width / 2)
        top = round(centre[1] * self.scale - picture.height / 2)
        self.paste(picture, (left, top), opacity)

    def paste(
        self, picture: Surface, pixel: Point | Rect, opacity: float = 1.0, solid: Rect | None = None
    ) -> None:
        """`solid` is where nothing shows through the picture, if that is known."""
        left, top = int(pixel[0]), int(pixel[1])
        x, y, wide, high = self._clip_box.clip(left, top, picture.width, picture.height)
        if not (wide and high):
            return
        alpha = OPAQUE if opacity >= 1 else max(0, round(opacity * OPAQUE))
        part = x - left, y - top, wide, high
        self.strokes.append(Stroke(picture, (x, y, wide, high), part, alpha))
        if solid and alpha == OPAQUE:
            self._cover(len(self.strokes) - 1, solid.clip(x, y, wide, high))

    def _cover(self, first: int, solid: Rect) -> None:
        """The strokes from that one on hide all that lies under a box."""
        x, y, wide, high = solid.clip(self._clip_box)
        if wide * high >= _SMALLEST_COVER:
            self.strokes[first] = self.strokes[first]._replace(cover=(x, y, wide, high))

    def backdrop(self, picture: Surface, opacity: float = 1.0) -> None:
        """A picture with no holes that fills the canvas."""
        self.paste(picture, (0, 0), opacity, solid=picture.get_rect())

    def mosaic(self, pictures: Iterable[tuple[Surface, Point]]) -> None:
        """Pictures with no holes that together fill the canvas. They count as one cover."""
        first = len(self.strokes)
        for picture, pixel in pictures:
            self.paste(picture, pixel)
        self._cover(first, Rect((0, 0), self.size))

    def tile(self, picture: Surface) -> None:
        """Over the whole canvas."""
        self._spread(picture, Rect((0, 0), self.size), 0)

    def sprite(self, sprite: Sprite, pixel: Point, opacity: float = 1.0) -> None:
        corner = pixel[0] - sprite.anchor[0], pixel[1] - sprite.anchor[1]
        self.paste(sprite.surface, corner, opacity)

    def icon(self, name: str, centre: Point, size: float, colour: RGB | None = None) -> None:
        self.picture(sprites.icon(name, self.px(size), colour), centre)

    def emblem(self, arms: sprites.Arms, centre: Point, size: float) -> None:
        self.picture(sprites.emblem(arms, self.px(size)), centre)

    def panel(
        self, rect: FRect, style: PanelStyle = "paper", radius: float = RADIUS, blur: float = 0
    ) -> None:
        box, corner = self.box(rect), self.px(radius)
        if blur:
            self.shadow(rect, radius, blur)
        clear = "inset" in style or min(box.size) < 4 * corner
        solid = None if clear else box.inflate(-corner, -corner)
        # Its shading runs from the top to the foot, so only its width can be repeated.
        size = _shortened(box.size, corner + 4)[0], box.height
        self._spread(sprites.panel(size, style, corner), box, corner + 4, solid=solid)

    def shadow(self, rect: FRect, radius: float = RADIUS, blur: float = 8) -> None:
        box, corner, spread = self.box(rect.move(0, blur / 3)), self.px(radius), self.px(blur)
        end = max(corner, spread) + 2
        picture = sprites.shadow(_shortened(box.size, end), corner, spread)
        self._spread(picture, box.inflate(2 * spread, 2 * spread), end + spread, hollow=True)

    def glow(self, rect: FRect, colour: RGB, radius: float = RADIUS, blur: float = 8) -> None:
        box, corner, spread = self.box(rect), self.px(radius), self.px(blur)
        end = max(corner, spread) + 2
        picture = sprites.glow(_shortened(box.size, end), corner, spread, colour)
        self._spread(picture, box.inflate(2 * spread, 2 * spread), end + spread)

    def outline(self, rect: FRect, colour: RGB, radius: float = RADIUS, width: float = 2) -> None:
        box, corner, line = self.box(rect), self.px(radius), self.px(width)
        end = max(corner, line) + 2
        picture = sprites.outline(_shortened(box.size, end), corner, line, colour)
        self._spread(picture, box, end, hollow=True)

    def fill(self, rect: FRect, colour: RGB | RGBA, radius: float = 0) -> None:
        box = self.box(rect)
        corner = min(round(radius * self.scale), box.width // 2, box.height // 2)
        self._spread(sprites.slab(_shortened(box.size, corner), corner, colour), box, corner)

    def _spread(
        self, picture: Surface, box: Rect, end: int, hollow: bool = False, solid: Rect | None = None
    ) -> None:
        """Over a box that may be larger: all but so many pixels at each end are repeated."""
        if picture.size == box.size:
            self.paste(picture, box, solid=solid)
            return
        across, down = (_spans(picture.size[axis], box.size[axis], end) for axis in (0, 1))
        whole, inside, first = self._clip_box, box.inflate(-2 * end, -2 * end), len(self.strokes)
        for (x, left, wide), (y, top, high) in product(across, down):
            place = Rect(box.x + left, box.y + top, wide, high)
            if not (hollow and inside.contains(place)):
                self._clip_box = place.clip(whole)
                self.paste(picture, (place.x - x, place.y - y))
        self._clip_box = whole
        if solid:
            self._cover(first, solid)

    # Text

    def measure(
        self, text: Text, size: float = Type.BODY, width: float = 9999, weight: Weight = "regular"
    ) -> Vector2:
        px = self.px(size)
        wide, lines, _ = typeset.measure(text, px, weight, self.px(width))
        return Vector2(wide + 1, lines * typeset.line_height(px)) / self.scale

    def text(
        self,
        text: Text,
        rect: FRect,
        size: float = Type.BODY,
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
            if (lines <= most and not broken) or size <= Type.SMALL:
                break
            size = max(Type.SMALL, size - 1)
        block = typeset.render(text, px, colour, weight, box.width, most, align)
        if block.cut and not may_cut:
            self.overflows.append(typeset.plain(text))
        wide, high = block.surface.size
        spare = box.width - wide
        left = box.x + {"left": 0, "centre": spare // 2, "right": spare}[align]
        top = box.y + ((box.height - high) // 2 if middle else 0)
        self.paste(block.surface, (left, top))
        return FRect(left / self.scale, top / self.scale, wide / self.scale, high / self.scale)

    def paragraph(
        self,
        text: Text,
        corner: Point,
        width: float,
        size: float = Type.BODY,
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
        self, text: Text, centre: Point, style: PanelStyle = "forest", size: float = Type.SMALL
    ) -> FRect:
        """A few words on a pill of their own."""
        wide, high = self.measure(text, size, weight="semibold")
        rect = centred(centre, wide + size, high + size * 0.35)
        self.panel(rect, style, radius=min(rect.height / 2, size))
        ink = palette.CREAM if style in ("forest", "inset") else palette.INK
        self.text(text, rect, size, ink, "semibold", "centre")
        return rect


def _shortened(size: tuple[int, int], end: int) -> tuple[int, int]:
    return min(size[0], _MIDDLE + 2 * end), min(size[1], _MIDDLE + 2 * end)


def _spans(have: int, want: int, end: int) -> list[tuple[int, int, int]]:
    """Along one side: where each piece is in the picture, where it goes, and its length."""
    if have == want:
        return [(0, 0, want)]
    last, step = want - end, have - 2 * end
    middle = [(end, at, min(step, last - at)) for at in range(end, last, step)]
    return [(0, 0, end), *middle, (have - end, last, end)] if end else middle
