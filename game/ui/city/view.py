"""The city on the table: it is shown, moved, drawn and picked from. It knows no rules.

Drawing the city at a new size takes many frames. Meanwhile, its last picture is stretched.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from game.rules import Space
from game.rules.city import City
from game.ui.city import rehearsal
from game.ui.city.camera import Camera
from game.ui.city.changes import Changes
from game.ui.city.dusk import Dusk, at_dusk, draw_veil
from game.ui.city.ground import SIDE, Ground, Survey, squares
from game.ui.city.marks import Marks
from game.ui.city.overview import Overview
from game.ui.city.picture import draw_ground, draw_pieces, painting_still
from game.ui.city.projection import Projection
from game.ui.city.signs import draw_labels, signs, type_px
from game.ui.city.skyline import Piece, Skyline
from game.ui.city.stills import Snapshot, Stills
from game.ui.city.street_life import walkers
from game.ui.kit.ahead import Errand, Steps, Urgency
from game.ui.kit.canvas import Canvas, centred
from sprites import emblem
from sprites.city import plots

_FORESEEN = 3
"""Of the cities to come, so many get their ground ahead."""
_SMALLEST_PEOPLED = 70
_EMBLEM = 0.26
"""In cells."""


class Place(NamedTuple):
    space: Space
    rect: FRect
    hit: Callable[[Vector2], bool]


def _widens(before: Projection, after: Projection) -> bool:
    return after[1:] == before[1:] and after.cell < before.cell


def _shown(projection: Projection, city: City, marks: Marks) -> object:
    """A snapshot serves while this stays the same. Lesser marks may lag for a moment."""
    return projection, city, marks.targets, marks.ghosts


class CityView:
    def __init__(self) -> None:
        self.camera = Camera()
        self.lively = False
        """Whether people walk in the streets."""
        self.skyline = Skyline(City(), Projection(1), Marks(), Changes(), 1)
        self.signs: list[Piece] = []
        self._city, self._marks, self._changes = City(), Marks(), Changes()
        self._room = FRect()
        self._size, self._scale = (0, 0), 1.0
        self._ground = Ground()
        self._sharp: Projection | None = None
        """The projection that the pictures are ready for."""
        self._survey = Survey(City(), Projection(1))
        """The one that is on show."""
        self._sharpening, self._patching = Errand(Urgency.AWAITED), Errand(Urgency.AWAITED)
        self._surrounding, self._foreseeing = Errand(Urgency.SOON), Errand(Urgency.SOON)
        self._stocking = Errand(Urgency.PERHAPS)
        self._stills, self._overview = Stills(), Overview()
        self._forgot_at = Vector2()
        self._built_for: object = None
        self._patchy = False
        """Whether some of the ground still shows an earlier city."""
        self._boxes: dict[Space, list[Rect]] = {}
        self._picked: tuple[Point, Space] | None = None

    # Time

    def show(self, city: City, animate: bool) -> None:
        if city != self._city:
            if animate:
                self._changes.begin(self._city, city)
            self._city = city

    def settle(self) -> None:
        self._changes = Changes()

    def start_afresh(self) -> None:
        """Fits the city again, and drops the pictures that still show earlier marks."""
        if self.camera.free:
            self._size = 0, 0  # it jumps there: a glide would show where somebody was looking
        self.camera.refit()
        self._sharpening.drop()
        self._stills = Stills()

    def put_away(self, for_long: bool) -> None:
        """Frees the stills and the ground. For a short while, the ground in view stays."""
        self.camera.arrive()
        for errand in (self._sharpening, self._patching, self._surrounding, self._foreseeing):
            errand.drop()
        self._ground, self._sharp, self._stills = Ground(), None, Stills()
        self._survey.forget_beyond(Rect(-self.origin, self._size))
        if for_long:
            self._survey, self._overview = Survey(City(), Projection(1)), Overview()

    def update(self, seconds: float, pace: float = 1, calm: bool = False) -> bool:
        """Returns whether it would now look different."""
        camera, stills = self.camera, self._stills
        sharp, wanted = self._sharp, camera.projection
        changed = bool(self._changes or stills.dissolving or self._patchy or camera.moving)
        self._changes.update(min(seconds, 0.1) * pace)
        stills.update(seconds)
        if sharp and sharp != wanted:
            turning, widens = sharp[1:] != wanted[1:], _widens(sharp, wanted)
            # A zoom by hand answers at once. Any other that shows more waits for its picture.
            waits = turning or (widens and not camera.free)
            if self._sharpen(wanted) and (turning or widens or not camera.moving):
                if turning:
                    if not calm and self._ground_is_laid:
                        stills.dissolve(self._snapshot_at(self.origin).surface)
                    camera.arrive()
                self._sharp = wanted
                stills.take_foreseen()
                return True
            if waits or not camera.moving:
                return changed and bool(self._changes or stills.dissolving or self._patchy)
            as_drawn = self._stretch == 1 and self.skyline.city == self._survey.city == self._city
            if not stills.snapshot and as_drawn and self._ground_is_laid:
                stills.snapshot = self._snapshot_at(self.origin)
                return False  # that is enough for one frame
        else:
            self._sharpening.drop()
            stills.foreseen = None
        if calm:
            camera.arrive()
        camera.update(seconds)
        return changed

    @property
    def moving(self) -> bool:
        unsettled = self._patchy or self._stills.dissolving
        return self.camera.moving or unsettled or self._sharp != self.camera.projection

    @property
    def sharp(self) -> bool:
        """Whether it is drawn at the size that the camera wants, and not stretched."""
        return self._sharp == self.camera.projection and self._stretch == 1

    # Work for the thread that makes pictures ahead

    def _sharpen(self, wanted: Projection) -> bool:
        """Returns whether all is ready to show the city so."""
        city, origin, size = self._city, self.camera.aim.origin, self._size
        ground, marks, scale, area = self._ground, self._marks, self._scale, Rect(-origin, size)
        stills, glides = self._stills, _widens(self.skyline.projection, wanted)
        if glides:
            stills.make_room()

        def steps() -> Steps:
            yield from rehearsal.basics(wanted)
            yield from rehearsal.pieces(city, wanted, marks, scale)
            yield from (survey := ground.survey(city, wanted)).painting(area)
            if glides:
                still = Surface(size, 0, 32)
                skyline = Skyline(city, wanted, marks, Changes(), type_px(wanted.cell, scale))
                yield from painting_still(still, survey, skyline, origin)
                stills.foreseen = Snapshot(still, origin, _shown(wanted, city, marks))

        return self._sharpening.ask([city, wanted, squares(area)], steps)

    def prepare(self, coming: Iterable[City]) -> None:
        """For a pan or a zoom, and for the cities to come."""
        window = Vector2(self._size) / self._scale
        self._overview.prepare(self._city, self.camera.projection, self._marks.arms, window)
        if not (sharp := self._sharp) or sharp != self.camera.projection:
            for errand in (self._surrounding, self._foreseeing, self._stocking):
                errand.drop()
            return
        area, survey, ground = Rect(-self.camera.aim.origin, self._size), self._survey, self._ground
        around = area.inflate(Vector2(SIDE * self._margin))
        self._surrounding.ask([survey, squares(around)], partial(survey.painting, around))
        cities, scale = [city for city, _same in groupby(coming) if city != self._city], self._scale
        marks = Marks(arms=self._marks.arms)

        def steps() -> Steps:
            for number, city in enumerate(cities):
                yield from rehearsal.pieces(city, sharp, marks, scale)
                if number < _FORESEEN:
                    yield from ground.survey(city, sharp).painting(area)

        self._foreseeing.ask([cities, sharp], steps)
        self._stocking.ask(sharp, partial(rehearsal.stock, sharp, marks.arms, scale))

    # Layout

    def lay_out(
        self,
        bounds: FRect,
        scale: float,
        room: FRect,
        coming: City,
        marks: Marks,
        panels: Sequence[FRect] = (),
    ) -> None:
        """The camera fits `coming` into the room, clear of the panels that reach into that."""
        camera, size = self.camera, (round(bounds.width * scale), round(bounds.height * scale))
        self._room = room
        camera.frame(room, scale, coming, (*marks.targets, *marks.sites), panels)
        if (size, scale) != (self._size, self._scale):
            camera.arrive()
            self._sharpening.drop()
            self._sharp, self._stills = None, Stills()
        self._size, self._scale, self._marks, self._picked = size, scale, marks, None
        sharp = self._sharp = self._sharp or camera.projection
        px, changes = type_px(sharp.cell, scale), self._changes
        if changes or self._built_for != (key := (self._city, sharp, marks, px)):
            self.skyline = Skyline(self._city, sharp, marks, changes, px)
            self._built_for = None if changes else key
        self.signs = signs(self.skyline, marks, changes, self._locate, camera.now.cell, scale)
        self._boxes = {}
        for sign in self.signs:
            self._boxes.setdefault(sign.space, []).append(sign.box)
        if self._stretch == 1:
            self._stills.stop_stretching(keep_snapshot=self.moving)
            self._cover(sharp, self.origin)
        else:
            self._stretch_snapshot(sharp)
        self._ground.keep_only((sharp, camera.projection))

    def _cover(self, sharp: Projection, origin: Vector2) -> None:
        """While a floor falls, the ground may show the city as it was for a few frames more."""
        area, shown = Rect(-origin, self._size), self._survey
        same = (shown.city, shown.projection) == (self._city, sharp)
        survey = shown if same else self._ground.survey(self._city, sharp)
        may_wait = self._changes and shown.projection == sharp and shown.covers(area)
        self._patchy = bool(may_wait and not survey.covers(area)) and not self._patching.ask(
            [survey, squares(area)], partial(survey.painting, area)
        )
        if not self._patchy:
            self._patching.drop()
            survey.paint(area)
            self._survey = survey
        if origin.distance_to(self._forgot_at) > SIDE:
            self._forgot_at = origin
            wanted = area.union(Rect(-self.camera.aim.origin, self._size))
            self._ground.forget_beyond(sharp, wanted.inflate(Vector2(SIDE * (self._margin + 1))))

    @property
    def _margin(self) -> int:
        """So many more squares across than the window shows are painted ahead."""
        return 3 if self.camera.free else 1

    @property
    def _stretch(self) -> float:
        return self.camera.now.cell / self.skyline.projection.cell

    @property
    def origin(self) -> Vector2:
        """Where the middle of space 0,0 is, in pixels."""
        return round(self.camera.now.origin)

    def _locate(self, place: Point, height: float = 0) -> Vector2:
        return (
            self.origin + Vector2(self.skyline.projection.to_screen(place, height)) * self._stretch
        )

    @property
    def _shows(self) -> object:
        return _shown(self.skyline.projection, self._city, self._marks)

    @property
    def _ground_is_laid(self) -> bool:
        """`update` is no part of a frame, so it cannot leave the painting to another thread."""
        survey, area = self._survey, Rect(-self.origin, self._size)
        return survey.projection == self.skyline.projection and survey.covers(area)

    def _snapshot_at(self, origin: Vector2) -> Snapshot:
        still = self._stills.blank(self._size)
        for _step in painting_still(still, self._survey, self.skyline, origin):
            pass
        return Snapshot(still, origin, self._shows)

    def _stretch_snapshot(self, sharp: Projection) -> None:
        camera, snapshot = self.camera, self._stills.snapshot
        if not snapshot or snapshot.shows != self._shows:
            middle = Vector2(self._size) / 2
            origin = round(middle + (camera.now.origin - middle) / self._stretch)
            origin = camera.aim.origin if sharp == camera.projection else origin
            self._cover(sharp, origin)
            snapshot = self._snapshot_at(origin)
        around = partial(self._overview.paint, sharp, self.origin, camera.now.cell)
        self._stills.stretch(snapshot, self.origin, self._stretch, self._size, around)

    # Where things are, in layout units

    def rect(self, space: Space) -> FRect:
        """Round a building with its signs, or round an empty plot."""
        cell = self.camera.now.cell
        foot = centred(
            self._locate(space), cell * 0.9, cell * (0.9 if self.skyline.projection.plan else 0.62)
        )
        boxes = [FRect(box) for box in self._boxes.get(space, ())]
        if building := self.skyline.buildings.get(space):
            boxes.append(centred(self._locate(space, building.height), cell * 0.8, cell * 0.66))
        return FRect([side / self._scale for side in foot.unionall(boxes)])

    def roof(self, space: Space) -> Vector2:
        building = self._city.buildings.get(space)
        return self._locate(space, building.height if building else 0) / self._scale

    def pick(self, point: Point) -> Space:
        if not self._picked or self._picked[0] != point:
            pixel = Vector2(point) * self._scale
            sign = next(
                (each for each in reversed(self.signs) if each.box.collidepoint(pixel)), None
            )
            space = sign.space if sign else self.skyline.pick((pixel - self.origin) / self._stretch)
            self._picked = Vector2(point), space
        return self._picked[1]

    def places(self) -> Iterator[Place]:
        for space in sorted({*self._city.buildings, *self._city.tokens.values()}):
            yield Place(space, self.rect(space), partial(self._is_at, space))

    def _is_at(self, space: Space, point: Vector2) -> bool:
        return self.pick(point) == space

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        if self._stills.stretched:
            self._stills.draw_stretched(canvas)
        else:
            draw_ground(canvas, self._survey, self.origin)
            draw_pieces(canvas, self.skyline.underfoot, self.origin)
            if self.lively and self.skyline.projection.cell >= _SMALLEST_PEOPLED:
                canvas.draw_ambient(self._draw_walkers)
            draw_pieces(canvas, self.skyline.pieces, self.origin)
        draw_pieces(canvas, self.signs)
        tokens = self._city.tokens.values()
        draw_labels(canvas, self._marks, self.signs, self._locate, self._room, tokens)
        self._stills.draw_dissolving(canvas)

    def draw_at_dusk(self, canvas: Canvas, dusk: Dusk) -> None:
        """With no signs, but the owner's emblem over each building that is lit."""
        if self._stills.stretched:
            self._stills.draw_stretched(canvas)
        else:
            draw_ground(canvas, self._survey, self.origin)
        draw_veil(canvas, dusk)
        if not self._stills.stretched:
            draw_pieces(canvas, at_dusk(self.skyline, dusk), self.origin)
        px = round(self.camera.aim.cell * _EMBLEM)
        for space, light in dusk.lit.items():
            if (owner := self._city.buildings[space].owner) is not None:
                canvas.picture(emblem(self._marks.arms[owner], px), self.roof(space), light)

    def _draw_walkers(self, canvas: Canvas) -> None:
        projection, origin = self.skyline.projection, self.origin
        for kind, place in walkers(self._city, canvas.clock):
            canvas.sprite(plots.passer_by(kind, projection.cell), origin + projection.pixel(place))
