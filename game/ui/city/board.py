"""Draws the city, with whatever is marked on it. It knows no rules and takes no input."""

import math
from collections.abc import Hashable, Mapping, Set
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

import sprites
from game.rules import Letter, Space
from game.rules.city import Building, City
from game.ui.city.flat_camera import Camera, Grid
from game.ui.city.flat_ground import Ground
from game.ui.city.scaler import Scaler
from game.ui.kit.canvas import Canvas, PanelStyle, centred
from game.ui.kit.text import RGB, Text, plain
from sprites import Sprite, palette

_DIGIT_KEYS = 4
_GHOST = 0.8
_FADED = 0.34


@dataclass
class Marks:
    ghosts: dict[Space, Building] = field(default_factory=dict)
    """Buildings as they would be."""
    offered: Set[Space] = frozenset()
    """Where the cards in the hand point."""
    lit: dict[Space, RGB] = field(default_factory=dict)
    labels: dict[Space, tuple[Text, PanelStyle]] = field(default_factory=dict)
    targets: tuple[Space, ...] = ()
    """Empty spaces to choose from."""
    only: frozenset[Space] | None = None
    """Everything else fades."""
    hidden: Set[Hashable] = frozenset()
    """Tokens, and the spaces of buildings, that are drawn apart because they are moving."""


class Board:
    def __init__(self) -> None:
        self.camera = Camera()
        self._ground = Ground()
        self._scaler = Scaler()

    @property
    def blurred(self) -> bool:
        return self._scaler.blurred

    def update(self, seconds: float) -> bool:
        """Returns whether it would now look different."""
        return self.camera.update(seconds) or self._scaler.sharpen()

    def draw(self, canvas: Canvas, city: City, marks: Marks) -> Grid:
        grid = self.camera.grid(canvas.scale)
        self._scaler.begin(grid.cell)
        self._ground.draw(canvas, grid, city, self._scaler, marks.only)
        self._mark_ground(canvas, grid, city, marks)
        buildings = {**city.buildings, **marks.ghosts}
        tokens = {at: letter for letter, at in city.tokens.items() if letter not in marks.hidden}
        seen = grid.reach(canvas.size)
        for space in sorted({*buildings, *tokens}, key=lambda space: (space.y, space.x)):
            if not seen.collidepoint(grid.pixel(space)):
                continue
            if space in buildings and space not in marks.hidden:
                self._draw_building(canvas, grid, space, buildings[space], marks)
            if space in tokens and space not in marks.ghosts:
                self._draw_token(canvas, grid, space, tokens[space], space in buildings, marks)
        _mark_roofs(canvas, grid, city, marks)
        canvas.unfinished |= self.camera.moving
        return grid

    def draw_settling(self, canvas: Canvas, city: City, settling: Mapping[Space, float]) -> None:
        """New buildings, each with how far it has come to rest, from 0 to 1."""
        grid = self.camera.grid(canvas.scale)
        for space in sorted(settling.keys() & city.buildings, key=lambda space: space.y):
            rest, (x, y) = settling[space], grid.pixel(space)
            y -= round(abs(math.cos(rest * math.pi * 1.5)) * (1 - rest) ** 2 * grid.cell * 0.16)
            canvas.sprite(self._building(city.buildings[space]), (x, y))
            # The roof of the building in front goes back on top.
            front = Space(space.x, space.y + 1)
            if front in city.buildings and front not in settling:
                with canvas.clipped(grid.rect(space)):
                    canvas.sprite(self._building(city.buildings[front]), grid.pixel(front))

    def _building(self, building: Building) -> Sprite:
        return self._scaler.get(building, partial(building_sprite, building))

    def token(self, letter: Letter) -> Sprite:
        return self._scaler.get(letter, partial(sprites.token, letter.name))

    def _mark_ground(self, canvas: Canvas, grid: Grid, city: City, marks: Marks) -> None:
        # Each size of ring is a new picture, so none is drawn while the size is changing.
        if self.camera.moving:
            return
        for space, colour in marks.lit.items():
            built = space in city.buildings or space in marks.ghosts
            rect = _ring(grid, space, built)
            radius = rect.height * (0.14 if built else 0.5)
            canvas.glow(rect.inflate(6, 6), palette.CREAM, radius + 3, 14)
            canvas.outline(rect.inflate(7, 7), palette.FOREST, radius + 3.5, 8)
            canvas.outline(rect.inflate(4, 4), colour, radius + 2, 5)
        for key, space in enumerate(marks.targets, 1):
            rect = _ring(grid, space, built=False)
            rect = centred(rect.center, *[min(rect.size) * 0.84] * 2)
            canvas.glow(rect, palette.GOLD, rect.height / 2, 10)
            canvas.fill(rect, palette.PAPER, rect.height / 2)
            canvas.outline(rect, palette.FOREST, rect.height / 2, 2.5)
            if len(marks.targets) <= _DIGIT_KEYS:
                size = max(13, rect.height * 0.5)
                canvas.text(str(key), rect.inflate(0, 20), size, palette.FOREST, "bold", "centre")
            else:
                canvas.icon("plus", rect.center, rect.height * 0.5, palette.FOREST)

    def _draw_building(
        self, canvas: Canvas, grid: Grid, space: Space, building: Building, marks: Marks
    ) -> None:
        opacity = _FADED if marks.only is not None and space not in marks.only else 1.0
        if space in marks.ghosts:
            opacity = _GHOST
        canvas.sprite(self._building(building), grid.pixel(space), opacity)

    def _draw_token(
        self, canvas: Canvas, grid: Grid, space: Space, letter: Letter, built: bool, marks: Marks
    ) -> None:
        x, y = grid.pixel(space)
        if built:  # it waits on the new roof until it is moved
            y -= grid.row // 3
        canvas.sprite(self.token(letter), (x, y), 1.0 if marks.only is None else _FADED)


def _mark_roofs(canvas: Canvas, grid: Grid, city: City, marks: Marks) -> None:
    """Over every building, and clear of their number plates."""
    for space in marks.offered - marks.labels.keys():
        rect = grid.rect(space)
        inset = 0.14 if space in city.buildings or space in marks.ghosts else 0.25
        badge = centred((rect.x + rect.width * inset, rect.y + rect.height * inset), 24, 24)
        canvas.fill(badge, palette.FOREST_DARK, 12)
        canvas.fill(badge.inflate(-3, -3), palette.GOLD, 10.5)
        canvas.icon("card", badge.center, 17)
    for space, (text, style) in marks.labels.items():
        rect = grid.rect(space)
        drop = 0.16 if space in city.buildings else 0.1
        # A second line hangs below the first.
        y = rect.y + rect.height * drop + 8 * plain(text).count("\n")
        canvas.label(text, (rect.centerx, max(13, y) if rect.centery > 0 else y), style)


def building_sprite(building: Building, cell: int) -> Sprite:
    floors = tuple(int(tile.colour) for tile in building.floors)
    return sprites.building(
        floors, building.top.number, cell, building.owner, building.under_construction
    )


def _ring(grid: Grid, space: Space, built: bool) -> FRect:
    rect = grid.rect(space)
    return rect if built else centred(rect.center, rect.width * 0.68, rect.height * 0.72)
