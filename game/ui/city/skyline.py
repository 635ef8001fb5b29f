"""The buildings and tokens, in one list from the back to the front. It is picked from, too."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame
from pygame import Mask, Rect, Surface, Vector2
from pygame.typing import Point

from game.rules import Space
from game.rules.city import Building, City
from game.ui.city.changes import Changes
from game.ui.city.marks import Marks
from game.ui.city.projection import Projection
from game.ui.kit.text import RGB
from sprites import Arms, Sprite, palette
from sprites.city import labels, plots, towers

_SEE_THROUGH, _GHOST, _THROUGH = 0.36, 0.62, 0.6
_HIDES_POINTED, _HIDES_NAMED = 0.08, 0.3
"""The share of a building that another must hide before it fades."""
_FALL, HOVER = 3.2, 0.9
"""In floors."""
_muted: WeakKeyDictionary[Surface, Surface] = WeakKeyDictionary()
_masks: WeakKeyDictionary[Surface, Mask] = WeakKeyDictionary()


class Piece(NamedTuple):
    space: Space
    surface: Surface
    box: Rect
    opacity: float = 1.0
    solid: bool = True
    """Whether it can be pointed at, and can hide another."""


def _piece(
    space: Space, sprite: Sprite, pixel: Point, opacity: float = 1, solid: bool = True
) -> Piece:
    corner = round(pixel[0]) - sprite.anchor[0], round(pixel[1]) - sprite.anchor[1]
    return Piece(space, sprite.surface, Rect(corner, sprite.surface.size), opacity, solid)


def mask_of(surface: Surface) -> Mask:
    if surface not in _masks:
        _masks[surface] = pygame.mask.from_surface(surface.copy())
    return _masks[surface]


def _overlap(one: Piece, other: Piece) -> int:
    offset = other.box.x - one.box.x, other.box.y - one.box.y
    return mask_of(one.surface).overlap_area(mask_of(other.surface), offset)


def muted(surface: Surface) -> Surface:
    """Pale and grey, like an architect's model."""
    if surface not in _muted:
        pale = _muted[surface] = pygame.transform.grayscale(surface.copy())
        pale.fill((104, 104, 100), special_flags=pygame.BLEND_RGB_MULT)
        pale.fill((132, 140, 128), special_flags=pygame.BLEND_RGB_ADD)
    return _muted[surface]


def building_sprite(
    building: Building, projection: Projection, arms: Sequence[Arms], levels: range | None = None
) -> Sprite:
    colour, height, cell = building.colour, building.height, projection.cell
    owner = None if building.owner is None else arms[building.owner].colour
    if projection.plan:
        return towers.flat_tower(colour, height, cell, owner)
    return towers.tower(colour, building.top.number, height, cell, levels, owner)


@lru_cache(maxsize=16)
def halo(surface: Surface, colour: RGB, width: int) -> Surface:
    """The picture's outline, to go behind it."""
    shape = surface.copy()
    shape.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    shape.fill((*colour, 0), special_flags=pygame.BLEND_RGBA_ADD)
    rim = Surface(Vector2(surface.size) + Vector2(2 * width), pygame.SRCALPHA)
    for turn in range(0, 360, 45):
        rim.blit(shape, round(Vector2(width) + Vector2(width, 0).rotate(turn)))
    return rim


class Skyline:
    """Its pixels are counted from the middle of space 0,0."""

    def __init__(
        self, city: City, projection: Projection, marks: Marks, changes: Changes, type_px: int
    ) -> None:
        self.city, self.projection = city, projection
        self._marks, self._changes, self._type_px = marks, changes, type_px
        self.buildings = {**city.buildings, **marks.ghosts}
        self.underfoot = list(self._underfoot())
        standing = [(at, list(self._building(at, each))) for at, each in self.buildings.items()]
        standing += [(token.space, [token]) for token in self._tokens()]
        standing.sort(key=lambda each: projection.depth(each[0]))
        self.pieces = [piece for _space, pieces in standing for piece in pieces]
        self._lift_tokens_over_cranes()
        self.opacities = self._fading()
        self.pieces = [self._faded(piece) for piece in self.pieces]
        # The outline lies on the ground, and shows faintly through what stands before it.
        edge, middle = (list(self._outline(*each)) for each in plots.BORDERS)
        self.underfoot += edge + middle
        self.pieces += [each._replace(opacity=_THROUGH) for each in middle]

    def _outline(self, colour: RGB, width: float) -> Iterator[Piece]:
        projection, spaces = self.projection, self._marks.outlined
        for space in sorted(spaces):
            for near in space.neighbours():
                if near not in spaces:
                    side = projection.turned_space(Space(near.x - space.x, near.y - space.y))
                    edge = plots.border(side, projection.cell, projection.plan, colour, width)
                    yield _piece(space, edge, projection.pixel(space), solid=False)

    def _lift_tokens_over_cranes(self) -> None:
        """One that a building mostly hides stays behind it, or it would seem to be on its roof."""
        for token in [each for each in self.pieces if each.space not in self.buildings]:
            at, mask = self.pieces.index(token), mask_of(token.surface)
            over = [each for each in self.pieces[at + 1 :] if each.box.colliderect(token.box)]
            hidden = sum(_overlap(token, each) for each in over if each.solid)
            if hidden < _HIDES_NAMED * mask.count() and any(not each.solid for each in over):
                self.pieces.append(self.pieces.pop(at))

    def _faded(self, piece: Piece) -> Piece:
        if self._marks.only is not None and piece.space not in self._marks.only:
            piece = piece._replace(surface=muted(piece.surface))
        return piece._replace(opacity=piece.opacity * self.opacities.get(piece.space, 1))

    def _underfoot(self) -> Iterator[Piece]:
        marks, (cell, _quarter, flat) = self._marks, self.projection
        sites = dict.fromkeys((*marks.sites, *marks.offered), palette.CREAM)
        sites |= dict.fromkeys(marks.targets, palette.GOLD) | marks.lit
        for space, colour in sites.items():
            pixel = self.projection.pixel(space)
            if space not in self.city.buildings:
                yield _piece(space, plots.site(cell, flat, colour), pixel)
            elif space in marks.lit:
                yield _piece(space, plots.plot_ring(cell, flat, colour), pixel)

    def _building(self, space: Space, building: Building) -> Iterator[Piece]:
        projection, height, arms = self.projection, building.height, self._marks.arms
        foot, drop = projection.pixel(space), self._changes.drops.get(space)
        top = range(height - 1, height + 1)
        if space in self._marks.ghosts and not projection.plan:
            if height > 1:
                yield _piece(
                    space, building_sprite(building, projection, arms, range(height - 1)), foot
                )
            lift = HOVER if height > 1 else 0
            ghost = _piece(
                space,
                building_sprite(building, projection, arms, top),
                projection.pixel(space, lift),
                _GHOST,
            )
            yield from self._lit(ghost)
            return
        if drop and drop.fallen < 1:
            if drop.under:
                yield _piece(space, building_sprite(drop.under, projection, arms), foot)
            pixel = projection.pixel(space, _FALL * (1 - drop.fallen))
            falling = building_sprite(building, projection, arms, top)
            yield _piece(space, falling, pixel, min(1.0, 0.3 + 4 * drop.fallen))
            return
        sink = math.sin(drop.settled * math.tau) * 0.16 * (1 - drop.settled) if drop else 0
        sprite = building_sprite(building, projection, arms)
        yield from self._lit(_piece(space, sprite, projection.pixel(space, -sink)))
        if drop:
            dust = plots.dust(int(drop.settled * plots.DUST_STEPS), projection.cell)
            yield _piece(space, dust, projection.pixel(space, height - 1), solid=False)
        share = self._changes.cranes.get(space, 1.0)
        up = share if building.under_construction else 1 - share
        if up > 0:
            pixel = projection.pixel(space, height + 1.2 * (1 - up) ** 2)
            yield _piece(space, towers.crane(projection.cell), pixel, up, solid=False)

    def _lit(self, piece: Piece) -> Iterator[Piece]:
        if colour := self._marks.lit.get(piece.space):
            colour = palette.WHITE if piece.opacity < 1 else colour
            width = max(2, self.projection.cell // 48)
            rim = halo(piece.surface, colour, width)
            yield Piece(piece.space, rim, piece.box.inflate(2 * width, 2 * width), solid=False)
        yield piece

    def _tokens(self) -> Iterator[Piece]:
        """The quiet ones. Those in use are signs, which nothing hides."""
        marks = self._marks
        for letter, space in self.city.tokens.items():
            busy = space in marks.offered or space in marks.lit or letter in self._changes.tokens
            if not busy and space not in self.buildings:
                surface = labels.token(letter.name, self._type_px, False)
                yield Piece(space, surface, surface.get_rect(center=self.projection.pixel(space)))

    def _fading(self) -> dict[Space, float]:
        marks = self._marks
        fading, shown = {}, marks.only or frozenset()
        wanted = dict.fromkeys(shown or marks.offered & self.buildings.keys(), _HIDES_NAMED)
        wanted |= dict.fromkeys((*marks.lit, *self._changes.drops), _HIDES_POINTED)
        solids = [piece for piece in self.pieces if piece.solid]
        for at, piece in enumerate(solids):
            if piece.space in wanted:
                mask = mask_of(piece.surface)
                for front in solids[at + 1 :]:
                    if front.space != piece.space and front.box.colliderect(piece.box):
                        hidden = _overlap(piece, front)
                        if hidden > wanted[piece.space] * mask.count():
                            fading[front.space] = _SEE_THROUGH
        for space in (*marks.lit, *marks.targets):
            if space not in self.city.buildings:
                spot = self.projection.pixel(space)
                fading |= {each.space: _SEE_THROUGH for each in self._at(spot)}
        return {
            space: opacity for space, opacity in fading.items() if space not in {*marks.lit, *shown}
        }

    def _at(self, pixel: Point) -> Iterator[Piece]:
        """From the front to the back."""
        x, y = int(pixel[0]), int(pixel[1])
        for piece in reversed(self.pieces):
            box = piece.box
            inside = piece.solid and box.collidepoint(x, y)
            if inside and mask_of(piece.surface).get_at((x - box.x, y - box.y)):
                yield piece

    def pick(self, pixel: Point) -> Space:
        """What is seen there: through a faded building, the one behind it."""
        seen = min(self._at(pixel), key=lambda piece: piece.space in self.opacities, default=None)
        return seen.space if seen else self.projection.space_at(pixel)
