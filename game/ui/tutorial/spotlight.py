"""Picks out what a step speaks of, by dimming the rest of the table."""

from collections.abc import Hashable, Iterable
from functools import lru_cache

import pygame
from pygame import FRect, Surface

from game.rules import Space
from game.ui.kit.canvas import Canvas, centred
from game.ui.table.frame import Frame
from game.ui.tutorial.step import LEARNER, RIVAL, Area
from sprites import palette

_VEIL = (*palette.FOREST_DARK, 150)
_RADIUS = 9
_Box = tuple[int, int, int, int]


def places_of(frame: Frame, subject: Hashable) -> list[FRect]:
    """None if it is not on the screen."""
    if isinstance(subject, Space):
        cell = frame.grid.rect(subject)
        if subject in frame.view.city.tokens.values():
            return [centred(cell.center, cell.height * 0.8, cell.height * 0.8)]
        return [cell.clip(frame.layout.city)] if cell.colliderect(frame.layout.city) else []
    ids: list[Hashable] = [subject]
    if subject is Area.HAND:
        ids = [("card", at) for at in range(4)]
    elif subject is Area.TILES:
        ids = [("tile", tile) for tile in frame.view.me.tiles]
    elif subject is Area.RIVALS_HAND:
        ids = [("slot", RIVAL, at) for at in range(4)]
    elif subject is Area.CARDS_KEPT:
        ids = [("kept_card", LEARNER, at) for at in range(len(frame.view.me.cards))]
    rects = [region.rect for region in frame.canvas.regions if region.id in ids]
    return [rects[0].unionall(rects[1:])] if rects else []


def draw_spotlight(frame: Frame, subjects: Iterable[Hashable]) -> None:
    canvas = frame.canvas
    places = [rect.inflate(6, 6) for subject in subjects for rect in places_of(frame, subject)]
    if places:
        boxes = tuple(_box(canvas, rect) for rect in places)
        canvas.surface.blit(_veil(canvas.surface.size, boxes, canvas.px(_RADIUS), canvas.px(3)))


def _box(canvas: Canvas, rect: FRect) -> _Box:
    box = canvas.box(rect)
    return box.x, box.y, box.width, box.height


@lru_cache(maxsize=1)
def _veil(size: tuple[int, int], holes: tuple[_Box, ...], radius: int, rim: int) -> Surface:
    """Rims first and holes after, so that neighbouring holes share one rim."""
    veil = Surface(size, pygame.SRCALPHA)
    veil.fill(_VEIL)
    for hole in holes:
        outer = pygame.Rect(hole).inflate(2 * rim, 2 * rim)
        pygame.draw.rect(veil, palette.CREAM, outer, border_radius=radius + rim)
    for hole in holes:
        pygame.draw.rect(veil, (0, 0, 0, 0), hole, border_radius=radius)
    return veil
