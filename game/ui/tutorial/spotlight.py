"""Picks out what a step speaks of, by dimming the rest of the table."""

from collections.abc import Hashable, Iterable

import pygame
from pygame import FRect, Rect, Surface

from game.rules import Action, Item, Space, View
from game.rules.pieces import HAND_SIZE
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.painter import Box, without
from game.ui.panels.frame import Frame
from game.ui.panels.pending_move import PendingMove
from game.ui.tutorial.step import LEARNER, Area
from sprites import palette
from sprites.cache import furniture

_VEIL = (*palette.FOREST_DARK, 125)
_RADIUS, _RIM, _ONE_LINE, _TOKEN = 9, 3, 26, 30


def places_of(frame: Frame, subject: Hashable) -> list[FRect]:
    """Empty if it is not on the screen."""
    if isinstance(subject, Space):
        return [frame.city.rect(subject)]
    if subject is Area.CITY:
        first, *others = (place.rect for place in frame.city.places())
        return [first.unionall(others)]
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
    if holes := holes_for(frame, subjects):
        draw_veil(frame.canvas, [frame.canvas.box(hole) for hole in holes])


def holes_for(frame: Frame, subjects: Iterable[Hashable]) -> list[FRect]:
    holes = []
    for subject in subjects:
        for hole in map(_hole, places_of(frame, subject)):
            holes.append(_uncut(frame, subject, hole) if isinstance(subject, Space) else hole)
    return holes


def token_rects(frame: Frame) -> dict[Space, FRect]:
    tokens = frame.view.city.tokens.values()
    return {space: centred(frame.city.roof(space), _TOKEN, _TOKEN) for space in tokens}


def _uncut(frame: Frame, space: Space, hole: FRect) -> FRect:
    """Changed as little as will keep its rim off the tokens and signs round it."""
    scale = frame.canvas.scale
    signs = ((sign.space, FRect([side / scale for side in sign.box])) for sign in frame.city.signs)
    marks = [*signs, *token_rects(frame).items()]
    own = [rect for at, rect in marks if at == space]
    for rect in (rect.inflate(2 * _RIM, 2 * _RIM) for at, rect in marks if at != space):
        if hole.colliderect(rect) and not hole.contains(rect):
            wide, high = hole.size
            beyond = (
                hole.move_to(right=rect.left),
                hole.move_to(left=rect.right),
                hole.move_to(bottom=rect.top),
                hole.move_to(top=rect.bottom),
            )
            trimmed = (each for each in map(hole.clip, beyond) if all(map(each.contains, own)))
            choices = hole.union(rect), *trimmed
            hole = min(choices, key=lambda each: abs(each.width * each.height - wide * high))
    return hole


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


def draw_veil(canvas: Canvas, holes: list[Rect]) -> None:
    """Only the strips along the rims are pictures: one as large as the window takes frames."""
    radius, rim = canvas.px(_RADIUS), canvas.px(_RIM)
    boxes = tuple((hole.x, hole.y, hole.width, hole.height) for hole in holes)
    left = [Rect((0, 0), canvas.size)]
    for hole in holes:
        left = without(left, hole.inflate(-2 * radius, -2 * radius).clip(hole))
    for hole in holes:
        outer = hole.inflate(2 * rim, 2 * rim)
        for strip in filter(None, map(outer.clip, left)):
            box = strip.x, strip.y, strip.width, strip.height
            canvas.paste(_strip(box, boxes, radius, rim), strip)
        left = without(left, outer)
    for rect in left:
        canvas.fill(FRect([side / canvas.scale for side in rect]), _VEIL)


@furniture
def _strip(box: Box, holes: tuple[Box, ...], radius: int, rim: int) -> Surface:
    """Rims first and holes after, so that neighbouring holes share one rim."""
    strip = Surface(box[2:], pygame.SRCALPHA)
    strip.fill(_VEIL)
    moved = [Rect(hole).move(-box[0], -box[1]) for hole in holes]
    for hole in moved:
        outer = hole.inflate(2 * rim, 2 * rim)
        pygame.draw.rect(strip, palette.CREAM, outer, border_radius=radius + rim)
    for hole in moved:
        pygame.draw.rect(strip, (0, 0, 0, 0), hole, border_radius=radius)
    return strip
