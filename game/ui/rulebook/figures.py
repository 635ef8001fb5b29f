"""The pictures on a page: small cities, cards and portraits, from the table's own sprites."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame
from pygame import FRect, Surface, Vector2

import sprites
from game.rules import Card, Character, Space, Tile
from game.rules.city import Building, City
from game.ui.cards import (
    CARD_WIDTH,
    card_picture,
    card_rect,
    card_tip,
    draw_card,
    draw_chip,
    tile_picture,
)
from game.ui.city.marks import Marks
from game.ui.city.picture import city_picture, signed_building
from game.ui.kit.canvas import RADIUS, Canvas, centred
from game.ui.kit.regions import Region
from game.ui.kit.text import Text
from game.ui.kit.theme import Type
from game.ui.rulebook.blocks import Block, Page
from game.ui.wording import words
from sprites import ARMS, palette

_TILE = 60


class Diorama(Block):
    """A few spaces of a city on a patch of meadow. `frame` is another city to leave room for."""

    def __init__(
        self,
        city: City,
        height: float,
        title: Text = "",
        lit: Space | None = None,
        labels: Mapping[Space, Text] | None = None,
        frame: City | None = None,
    ) -> None:
        self._city, self._height, self._title = city, height, title
        self._lit, self._labels, self._frame = lit, labels or {}, frame or city
        self._picture = Surface((0, 0))

    def measure(self, canvas: Canvas, width: float) -> float:
        return self._height

    def draw(self, page: Page, rect: FRect) -> None:
        canvas, box = page.canvas, page.canvas.box(rect)
        if self._picture.size != box.size:
            self._picture = self._paint(box.size, canvas.scale)
        canvas.paste(self._picture, box)
        if self._title:
            half = canvas.measure(self._title, Type.SMALL, weight="semibold").x / 2
            canvas.label(self._title, (rect.x + half + 15, rect.y + 19))

    def _paint(self, size: tuple[int, int], scale: float) -> Surface:
        marks = Marks(
            lit={} if self._lit is None else {self._lit: palette.GOLD},
            labels={space: (text, "paper") for space, text in self._labels.items()},
            offered=set(self._city.tokens.values()),
        )
        corners = Canvas(size, scale=scale)
        corners.fill(corners.bounds, palette.WHITE, RADIUS)
        surface = corners.paint_on(Surface(size, pygame.SRCALPHA))
        picture = city_picture(self._city, size, scale, marks, self._frame)
        surface.blit(picture, special_flags=pygame.BLEND_RGB_MULT)
        return surface


class Picture(Block):
    """`make` is given a size in pixels."""

    def __init__(self, make: Callable[[int], Surface], size: float, height: float = 0) -> None:
        self._make, self._size, self._height = make, size, height or size

    def measure(self, canvas: Canvas, width: float) -> float:
        return self._height

    def draw(self, page: Page, rect: FRect) -> None:
        page.canvas.picture(self._make(page.canvas.px(self._size)), rect.center)


def building_picture(building: Building, cell: float) -> Block:
    def make(px: int) -> Surface:
        return signed_building(building, px, round(px * Type.SMALL / cell))

    return Picture(make, cell, cell * (0.9 + 0.17 * building.height))


class Cards(Block):
    """A card that enlarges on a click, and perhaps the tile that is played with it."""

    def __init__(
        self, card: Card | Character, tile: Tile | None = None, width: float = CARD_WIDTH
    ) -> None:
        self.card, self._tile, self._width = card, tile, width
        self._high = card_rect((0, 0), width).height

    def measure(self, canvas: Canvas, width: float) -> float:
        return self._high + (_TILE + 6 if self._tile else 0)

    def draw(self, page: Page, rect: FRect) -> None:
        canvas, id = page.canvas, ("card", self.card)
        top = rect.centery - self.height(canvas, rect.width) / 2
        card = card_rect((rect.centerx, top + self._high / 2), self._width)
        if canvas.hovered(id):
            canvas.glow(card, palette.GOLD)
        draw_card(canvas, self.card, card)
        enlarge = partial(page.enlarge, self.card)
        canvas.add(Region(id, card, enlarge, enlarge, partial(card_tip, self.card), focusable=True))
        if self._tile:
            centre = Vector2(card.centerx + 14, card.bottom + 6 + _TILE / 2)
            canvas.icon("plus", (centre.x - _TILE / 2 - 16, centre.y), 22, palette.FOREST)
            canvas.picture(tile_picture(canvas, self._tile, _TILE), centre)
            tip = words.card_name(self._tile)
            canvas.add(Region(("tile", self._tile), centred(centre, _TILE, _TILE), tip=tip))


class Procession(Block):
    """Small things in a row: cards, card backs (None), seats by number, and icons by name."""

    def __init__(self, *things: Card | int | str | None, picked: Card | None = None) -> None:
        self._things, self._picked = things, picked

    def measure(self, canvas: Canvas, width: float) -> float:
        return 62

    def draw(self, page: Page, rect: FRect) -> None:
        canvas, step = page.canvas, min(42, rect.width / len(self._things))
        for at, thing in enumerate(self._things):
            centre = rect.centerx + (at - (len(self._things) - 1) / 2) * step, rect.centery + 2
            if isinstance(thing, int):
                canvas.emblem(ARMS[thing], centre, 40)
            elif isinstance(thing, str):
                canvas.icon(thing, centre, 36 if thing in ("tile", "deck", "first") else 22)
            else:
                chip = centred(centre, 36, 50)
                if thing and thing == self._picked:
                    chip.y -= 8
                    canvas.glow(chip, palette.GOLD, 4)
                canvas.shadow(chip, 4, 3)
                if thing:
                    draw_chip(canvas, thing, chip)
                else:
                    canvas.paste(card_picture(canvas, None, chip.width), canvas.box(chip))


class Trio(Block):
    """The portraits of a ready-made set of characters."""

    _SIZE = 40

    def __init__(self, characters: tuple[Character, ...]) -> None:
        self._characters = characters

    def measure(self, canvas: Canvas, width: float) -> float:
        return self._SIZE + 4

    def draw(self, page: Page, rect: FRect) -> None:
        canvas, size = page.canvas, self._SIZE
        for at, each in enumerate(self._characters):
            spot = centred((rect.centerx + (at - 1) * (size + 1), rect.y + size / 2), size, size)
            portrait = sprites.portrait(each.colour, each.action, canvas.px(size))
            canvas.picture(portrait, spot.center)
            canvas.icon(words.ACTION_ICONS[each.action], (spot.right - 9, spot.bottom - 5), 18)
            enlarge = partial(page.enlarge, each)
            id = ("preset", self._characters, at)
            canvas.add(Region(id, spot, enlarge, enlarge, partial(card_tip, each), focusable=True))
