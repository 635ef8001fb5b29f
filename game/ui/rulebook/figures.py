"""The pictures on a page: small cities, cards and portraits, from the table's own sprites."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame
from pygame import FRect, Surface, Vector2

import sprites
from game.rules import Card, Character, Space, Tile
from game.rules.city import Building, City
from game.ui.cards import (
    CARD_HEIGHT,
    CARD_WIDTH,
    card_rect,
    card_tip,
    draw_card,
    draw_chip,
    tile_picture,
)
from game.ui.city.board import building_sprite
from game.ui.city.flat_camera import Grid
from game.ui.city.flat_ground import outline_district
from game.ui.kit.canvas import RADIUS, Canvas, centred
from game.ui.kit.regions import Region
from game.ui.kit.text import Text
from game.ui.kit.theme import Type
from game.ui.rulebook.blocks import Block, Page
from game.ui.wording import words
from sprites import palette

_LARGEST_CELL, _TILE = 150, 60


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
        grid = self._grid(box.size, canvas.scale)
        if self._picture.size != box.size:
            self._picture = self._paint(box.size, grid)
        canvas.paste(self._picture, box)
        for space, text in self._labels.items():
            spot = grid.rect(space).move(rect.topleft)
            canvas.label(text, (spot.centerx, spot.top + spot.height * 0.14), "paper")
        if self._title:
            half = canvas.measure(self._title, Type.SMALL, weight="semibold").x / 2
            canvas.label(self._title, (rect.x + half + 15, rect.y + 19))

    def _grid(self, size: tuple[int, int], scale: float) -> Grid:
        cities = (self._city, self._frame)
        cells = [centred(at, 1.16, 1.2) for city in cities for at in city.buildings]
        cells += [cell.move(0, -0.22) for cell in cells]
        cells += [centred(at, 0.9, 0.9) for city in cities for at in city.tokens.values()]
        extent = cells[0].unionall(cells[1:])
        fits = min(size[0] / extent.width, size[1] / extent.height / sprites.CELL_ASPECT)
        cell = int(min(_LARGEST_CELL * scale, fits * 0.94))
        row = round(cell * sprites.CELL_ASPECT)
        x, y = size[0] / 2 - extent.centerx * cell, size[1] / 2 - extent.centery * row
        return Grid(round(x), round(y), cell, row, scale)

    def _paint(self, size: tuple[int, int], grid: Grid) -> Surface:
        city, canvas = self._city, Canvas(size, scale=grid.scale)
        canvas.backdrop(sprites.landscape(size))
        for space in city.buildings:
            canvas.sprite(sprites.verge(grid.cell), grid.pixel(space))
        for space in city.buildings:
            canvas.sprite(sprites.street(grid.cell, space.x + 2 * space.y), grid.pixel(space))
        for district in city.districts:
            outline_district(canvas, grid, district)
        if self._lit is not None:
            _ring(canvas, grid.rect(self._lit), self._lit in city.buildings)
        pieces = {at: building_sprite(each, grid.cell) for at, each in city.buildings.items()}
        pieces |= {at: sprites.token(each.name, grid.cell) for each, at in city.tokens.items()}
        for space in sorted(pieces, key=lambda space: (space.y, space.x)):
            canvas.sprite(pieces[space], grid.pixel(space))
        corners = Canvas(size, scale=grid.scale)
        corners.fill(corners.bounds, palette.WHITE, RADIUS)
        surface, mask = (
            each.paint_on(Surface(size, pygame.SRCALPHA)) for each in (canvas, corners)
        )
        surface.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
        return surface


def _ring(canvas: Canvas, cell: FRect, built: bool) -> None:
    rect = cell if built else cell.scale_by(0.8)
    radius = rect.height * (0.14 if built else 0.5)
    canvas.glow(rect, palette.GOLD, radius, 10)
    canvas.outline(rect.inflate(4, 4), palette.FOREST_DARK, radius + 2, 7)
    canvas.outline(rect.inflate(1, 1), palette.GOLD, radius, 4)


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
        surface = building_sprite(building, px).surface
        return surface.subsurface(surface.get_bounding_rect(40))

    return Picture(make, cell, cell * 1.05)


class Cards(Block):
    """A card that enlarges on a click, and perhaps the tile that is played with it."""

    def __init__(self, card: Card | Character, tile: Tile | None = None) -> None:
        self.card, self._tile = card, tile

    def measure(self, canvas: Canvas, width: float) -> float:
        return CARD_HEIGHT + (_TILE + 6 if self._tile else 0)

    def draw(self, page: Page, rect: FRect) -> None:
        canvas, id = page.canvas, ("card", self.card)
        top = rect.centery - self.height(canvas, rect.width) / 2
        card = card_rect((rect.centerx, top + CARD_HEIGHT / 2), CARD_WIDTH)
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
                canvas.emblem(thing, centre, 40)
            elif isinstance(thing, str):
                canvas.icon(thing, centre, 36 if thing in ("tile", "deck", "first") else 22)
            else:
                chip = centred(centre, 36, 50)
                if thing and thing == self._picked:
                    chip.y -= 8
                    canvas.glow(chip, palette.GOLD, 4)
                canvas.shadow(chip, 4, 3)
                draw_chip(canvas, thing, chip)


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
