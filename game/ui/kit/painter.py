"""Turns strokes into pixels, and only where they differ from those of the frame before."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pygame import Rect, Surface

Box = tuple[int, int, int, int]
"""A rectangle of pixels that, unlike a `Rect`, can be hashed."""
OPAQUE = 255
_BAND = 1_000_000
"""So many pixels are finished at a time, while they are in the processor's cache."""


class Stroke(NamedTuple):
    """Part of a picture in its place. Pictures are told apart by identity, so none may change."""

    picture: Surface
    box: Box
    part: Box
    alpha: int = OPAQUE
    cover: Box | None = None
    """Where nothing shows through it."""


def paint(surface: Surface, strokes: Iterable[Stroke]) -> None:
    surface.blits([_blit(stroke) for stroke in strokes], False)


class Painter:
    def __init__(self) -> None:
        self._shown: list[Stroke] = []
        self._size: tuple[int, int] | None = None

    def forget(self) -> None:
        """The surface may no longer hold what was painted on it."""
        self._shown, self._size = [], None

    def update(self, surface: Surface, strokes: Sequence[Stroke]) -> list[Rect]:
        """Leaves the surface as `paint` would leave a black one. Returns where it painted."""
        whole = surface.get_rect()
        damage = _damage(self._shown, strokes) if whole.size == self._size else [whole]
        self._shown, self._size = list(strokes), whole.size
        boxes = [Rect(stroke.box) for stroke in strokes]
        covers = [(at, Rect(stroke.cover)) for at, stroke in enumerate(strokes) if stroke.cover]

        def repaint(rect: Rect, first: int) -> None:
            rows = max(1, _BAND // rect.width)
            for top in range(rect.top, rect.bottom, rows):
                surface.set_clip(band := rect.clip(rect.x, top, rect.width, rows))
                paint(surface, (strokes[at] for at in band.collidelistall(boxes) if at >= first))

        # What lies under a cover is never painted.
        bare = damage
        for first, cover in reversed(covers):
            for rect in cover.collideobjectsall(bare):
                repaint(rect.clip(cover), first)
            bare = without(bare, cover)
        for rect in bare:
            surface.set_clip(rect)
            surface.fill("black")
            repaint(rect, 0)
        surface.set_clip(None)
        return damage


def _blit(stroke: Stroke) -> tuple[Surface, Box, Box]:
    picture, box, part, alpha, _ = stroke
    if alpha < OPAQUE:
        # A subsurface shares the pixels of a cached picture, but has an alpha of its own.
        picture = picture.subsurface(picture.get_rect())
        picture.set_alpha(alpha)
    return picture, box, part


def _damage(old: Sequence[Stroke], new: Sequence[Stroke]) -> list[Rect]:
    """Rectangles, none overlapping, outside which the two look the same."""
    changed = set(old).symmetric_difference(new)
    before, after = ([each for each in strokes if each not in changed] for strokes in (old, new))
    if before != after:
        changed.update(_out_of_order(before, after))
    covers = [Rect(each.cover) for each in new if each.cover and each not in changed]
    # A layer is what lies between two covers that both frames have.
    layers: list[list[Rect]] = [[] for _ in range(len(covers) + 1)]
    for strokes in (old, new):
        layer = 0
        for stroke in strokes:
            if stroke in changed:
                _merge(layers[layer], Rect(stroke.box))
            elif stroke.cover:
                layer += 1
    damage: list[Rect] = []
    for layer, rects in enumerate(layers):
        for hole in covers[layer:] + damage:
            rects = without(rects, hole)
        damage += rects
    return damage


def _out_of_order(before: list[Stroke], after: list[Stroke]) -> Iterator[Stroke]:
    """All that lies between the first and the last difference."""
    first = _agreeing(before, after)
    last = _agreeing(before[first:][::-1], after[first:][::-1])
    for strokes in (before, after):
        yield from strokes[first : len(strokes) - last]


def _agreeing(one: list[Stroke], other: list[Stroke]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(one), len(other)))


def _merge(rects: list[Rect], rect: Rect) -> None:
    while (at := rect.collidelist(rects)) >= 0:
        rect = rect.union(rects.pop(at))
    rects.append(rect)


def without(rects: list[Rect], hole: Rect) -> list[Rect]:
    left: list[Rect] = []
    for rect in rects:
        if not (cut := rect.clip(hole)):
            left.append(rect)
            continue
        sides = (
            Rect(rect.x, rect.y, cut.x - rect.x, rect.height),
            Rect(cut.right, rect.y, rect.right - cut.right, rect.height),
            Rect(cut.x, rect.y, cut.width, cut.y - rect.y),
            Rect(cut.x, cut.bottom, cut.width, rect.bottom - cut.bottom),
        )
        left += filter(None, sides)
    return left
