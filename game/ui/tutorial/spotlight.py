"""Picks out what a step speaks of, by dimming the rest of the table."""

from collections.abc import Hashable, Iterable

import pygame
from pygame import FRect, Surface

from game.rules import Action, Item, Space, View
from game.rules.pieces import HAND_SIZE
from game.ui.kit.canvas import Canvas
from game.ui.kit.painter import Box
from game.ui.panels.frame import Frame
from game.ui.panels.pending_move import PendingMove
from game.ui.tutorial.step import LEARNER, Area
from sprites import palette
from sprites.cache import backdrops

_VEIL = (*palette.FOREST_DARK, 125)
_RADIUS, _ONE_LINE = 9, 26


def places_of(frame: Frame, subject: Hashable) -> list[FRect]:
    """Empty if it is not on the screen."""
    if isinstance(subject, Space):
        return [frame.city.rect(subject)]
    if subject is Area.CITY:
        cells = [frame.city.rect(space) for space in frame.view.city.buildings]
        return [cells[0].unionall(cells[1:]).inflate(10, 10)]
    ids = _regions_of(frame.view, subject)
    rects = [region.rect for region in frame.canvas.regions if region.id in ids]
    return [rects[0].unionall(rects[1:])] if rects else []


def city_places(frame: Frame) -> list[FRect]:
    """Of every building and token."""
    city = frame.view.city
    spaces = (*city.buildings, *city.tokens.values())
    return [frame.city.rect(space).scale_by(0.7) for space in spaces]


def _regions_of(view: View, subject: Hashable) -> list[Hashable]:
    match subject:
        case Area.HAND:
            return [("card", at) for at in range(HAND_SIZE)]
        case Area.TILES:
            return [("tile", tile) for tile in view.me.tiles]
        case Area.PILES:
            return ["deck", "discard"]
        case Area.BONUSES:
            return [("bonus", LEARNER, action) for action in Action]
    return [subject]


def draw_spotlight(frame: Frame, subjects: Iterable[Hashable]) -> None:
    canvas = frame.canvas
    places = [_hole(rect) for subject in subjects for rect in places_of(frame, subject)]
    if places:
        boxes = tuple(_box(canvas, rect) for rect in places)
        canvas.paste(_veil(canvas.size, boxes, canvas.px(_RADIUS), canvas.px(3)), (0, 0))


def _hole(rect: FRect) -> FRect:
    """Close round a single line, so that its rim stays off the lines above and below."""
    return rect.inflate(6, 6 if rect.height > _ONE_LINE else -3)


def shade_others(frame: Frame, pending: PendingMove, lit: Iterable[Hashable]) -> None:
    """Dims the cards, tiles and buttons that are neither picked nor among `lit`."""
    own, canvas = pending.view.me, frame.canvas
    others: set[Hashable] = {"confirm", "new_hand", *(("take", item) for item in Item)}
    slots = frame.slots(LEARNER)
    others.update(("card", at) for at, card in enumerate(slots) if card != pending.card)
    others.update(("tile", tile) for tile in own.tiles if tile != pending.tile)
    others.difference_update(*(_regions_of(frame.view, subject) for subject in lit))
    for region in canvas.regions:
        if region.id in others and not canvas.hovered(region.id):
            canvas.fill(region.rect, _VEIL, _RADIUS)


def _box(canvas: Canvas, rect: FRect) -> Box:
    box = canvas.box(rect)
    return box.x, box.y, box.width, box.height


@backdrops
def _veil(size: tuple[int, int], holes: tuple[Box, ...], radius: int, rim: int) -> Surface:
    """Rims first and holes after, so that neighbouring holes share one rim."""
    veil = Surface(size, pygame.SRCALPHA)
    veil.fill(_VEIL)
    for hole in holes:
        outer = pygame.Rect(hole).inflate(2 * rim, 2 * rim)
        pygame.draw.rect(veil, palette.CREAM, outer, border_radius=radius + rim)
    for hole in holes:
        pygame.draw.rect(veil, (0, 0, 0, 0), hole, border_radius=radius)
    return veil
