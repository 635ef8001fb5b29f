"""The city as strokes on a canvas, and as a still picture."""

from collections.abc import Iterable

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from game.rules import Space
from game.rules.city import Building, City
from game.ui.city.camera import extent, fitted
from game.ui.city.changes import Changes
from game.ui.city.ground import SIDE, Survey, squares
from game.ui.city.marks import Marks
from game.ui.city.projection import Projection
from game.ui.city.signs import draw_labels, signs, type_px
from game.ui.city.skyline import Piece, Skyline
from game.ui.kit.ahead import Steps
from game.ui.kit.canvas import Canvas
from game.ui.kit.painter import paint
from game.ui.kit.theme import Type

_LARGEST_CELL, _STROKES_A_STEP = 300, 10


def draw_ground(canvas: Canvas, survey: Survey, origin: Vector2) -> None:
    left, top = int(origin.x), int(origin.y)
    shown = squares(Rect((-left, -top), canvas.size))
    canvas.mosaic((survey.pictures[x, y], (left + x * SIDE, top + y * SIDE)) for x, y in shown)


def draw_pieces(canvas: Canvas, pieces: Iterable[Piece], origin: Point = (0, 0)) -> None:
    for piece in pieces:
        canvas.paste(piece.surface, piece.box.move(origin), piece.opacity)


def painting_still(surface: Surface, survey: Survey, skyline: Skyline, origin: Vector2) -> Steps:
    """The ground and the buildings, with no signs."""
    canvas = Canvas(surface.size)
    draw_ground(canvas, survey, origin)
    draw_pieces(canvas, (*skyline.underfoot, *skyline.pieces), origin)
    for at in range(0, len(canvas.strokes), _STROKES_A_STEP):
        paint(surface, canvas.strokes[at : at + _STROKES_A_STEP])
        yield at


def city_picture(
    city: City,
    size: tuple[int, int],
    scale: float = 1,
    marks: Marks | None = None,
    fitting: City | None = None,
) -> Surface:
    """It leaves room for the city `fitting` too."""
    marks, room = marks or Marks(), FRect((0, 0), size).scale_by(0.94)
    whole = extent(city, ()).union(extent(fitting or city, ()))
    projection = Projection(fitted(room, whole, _LARGEST_CELL * scale))
    origin, cell = round(room.center - Vector2(whole.center) * projection.cell), projection.cell
    canvas, still = Canvas(size, scale=scale), Changes()
    skyline = Skyline(city, projection, marks, still, type_px(cell, scale))
    (survey := Survey(city, projection)).paint(Rect(-origin, size))
    draw_ground(canvas, survey, origin)
    draw_pieces(canvas, (*skyline.underfoot, *skyline.pieces), origin)

    def locate(place: Point, height: float) -> Vector2:
        return origin + projection.to_screen(place, height)

    shown = signs(skyline, marks, still, locate, cell, scale)
    draw_pieces(canvas, shown)
    draw_labels(canvas, marks, shown, locate, canvas.bounds, city.tokens.values())
    return canvas.paint_on(Surface(size, 0, 32))


def signed_building(building: Building, cell: int, px: int) -> Surface:
    """One building with its signs, on nothing. `px` is the size of their type."""
    projection, marks, still = Projection(cell), Marks(), Changes()
    skyline = Skyline(City({Space(0, 0): building}), projection, marks, still, px)

    def locate(place: Point, height: float) -> Vector2:
        return Vector2(projection.to_screen(place, height))

    pieces = [*skyline.pieces, *signs(skyline, marks, still, locate, cell, px / Type.SMALL)]
    box = pieces[0].box.unionall([piece.box for piece in pieces])
    canvas = Canvas(box.size)
    draw_pieces(canvas, pieces, (-box.x, -box.y))
    return canvas.paint_on(Surface(box.size, pygame.SRCALPHA))
