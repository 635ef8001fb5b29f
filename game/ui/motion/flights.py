"""Things on their way from one part of the table to another."""

import math
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import pygame
from pygame import FRect, Surface, Vector2

import sprites
from game.rules import Card, Character, Letter, Tile
from game.rules.pieces import CARDS, TILES
from game.ui.cards import (
    CARD_WIDTH,
    MINI_CARD,
    card_picture,
    mini_card_picture,
    tile_picture,
)
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import Text
from game.ui.kit.theme import Type
from game.ui.wording.words import ITEM_ICONS

_ICON_SIZES, _TILE_SIZE, _RISE = (28, 30, 32), 48, 22


@dataclass(frozen=True)
class FlyingCard:
    """It turns over on the way if its two faces differ. None is the back."""

    leaves_as: Card | Character | None = None
    lands_as: Card | Character | None = None


@dataclass(frozen=True)
class FlyingTile:
    tile: Tile | None = None


@dataclass(frozen=True)
class FlyingIcon:
    name: str


@dataclass(frozen=True)
class Rising:
    """Words that float up from where they start."""

    text: Text


@dataclass(frozen=True)
class Flight:
    thing: FlyingCard | FlyingTile | FlyingIcon | Rising
    start: Hashable
    end: Hashable
    """Each a space, or a key of `Layout.spot`."""
    seconds: float
    delay: float = 0.0
    arc: float = 0.12
    """How far it bows from the straight line, as a share of the distance."""
    stays: float = 0.0
    """Until when it is seen at its start before it leaves, and at its end after it lands."""


def ease(share: float) -> float:
    return share * share * (3 - 2 * share)


def draw_flight(
    canvas: Canvas,
    spot: Callable[[Hashable], FRect | None],
    picture_of: Callable[[Card | Character | None], Surface],
    flight: Flight,
    share: float,
) -> None:
    start, end = spot(flight.start), spot(flight.end)
    if start is None or end is None:
        return
    thing, eased = flight.thing, ease(share)
    line = Vector2(end.center) - start.center
    bow = math.sin(eased * math.pi)
    # Even the shortest flight rises enough to be seen.
    side = Vector2(abs(line.y), -max(abs(line.x), 200 if flight.arc else 0))
    centre = start.center + line * eased + side * flight.arc * bow
    width = start.width + (end.width - start.width) * eased
    match thing:
        case FlyingCard(leaves_as, lands_as):
            face = leaves_as if share < 0.5 else lands_as
            if isinstance(face, Tile | Letter) and max(start.width, end.width) <= MINI_CARD:
                picture = mini_card_picture(canvas, face)
            else:
                picture = picture_of(face)
            turned = 1.0 if leaves_as == lands_as else abs(math.cos(share * math.pi))
            width += bow * max(0.0, 54 - width) * 0.8
            canvas.picture(_resized(picture, width * canvas.scale, turned), centre)
        case FlyingTile(tile):
            picture = tile_picture(canvas, tile, _TILE_SIZE)
            canvas.picture(_resized(picture, (width + 14 * bow) * canvas.scale), centre)
        case FlyingIcon(name):
            canvas.icon(name, centre, _ICON_SIZES[round(2 * bow)])
        case Rising(text):
            label = _label(text, canvas.scale)
            canvas.picture(label, (start.centerx, start.top + 10 - _RISE * share**0.5))


def flying_pictures(canvas: Canvas) -> Iterator[Surface]:
    """Makes them, one by one."""
    yield card_picture(canvas, None, CARD_WIDTH)
    for name, size in product((*ITEM_ICONS, "first", "score"), _ICON_SIZES):
        yield sprites.icon(name, canvas.px(size), None)
    yield from (tile_picture(canvas, tile, _TILE_SIZE) for tile in (None, *TILES))
    yield from (mini_card_picture(canvas, card) for card in CARDS)


@lru_cache(maxsize=40)
def _label(text: Text, scale: float) -> Surface:
    canvas = Canvas((round(80 * scale), round(30 * scale)), scale=scale)
    canvas.label(text, canvas.bounds.center, "paper", Type.BODY)
    return canvas.paint_on(Surface(canvas.size, pygame.SRCALPHA))


def _resized(picture: Surface, width: float, turned: float = 1.0) -> Surface:
    size = max(1, round(width * turned)), max(1, round(width * picture.height / picture.width))
    return picture if size == picture.size else pygame.transform.smoothscale(picture.copy(), size)
