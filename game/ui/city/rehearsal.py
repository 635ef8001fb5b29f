"""Makes the pictures that a city will need, in steps, for the thread that works ahead."""

from collections.abc import Sequence
from itertools import product

from pygame import Vector2

from game.rules import Colour
from game.rules.city import City
from game.ui.city.changes import Changes
from game.ui.city.marks import Marks
from game.ui.city.projection import Projection
from game.ui.city.signs import signs, type_px
from game.ui.city.skyline import Skyline, building_sprite, mask_of
from game.ui.kit.ahead import Steps
from sprites import Arms, palette
from sprites.city import country, floors, labels, plots, towers


def buildings(city: City, projection: Projection, marks: Marks) -> Steps:
    cell = projection.cell
    for building in (*city.buildings.values(), *marks.ghosts.values()):
        if not projection.plan:
            for part in towers.parts(building.colour, building.top.number, building.height):
                yield towers.part(part, cell)
        yield mask_of(building_sprite(building, projection, marks.arms).surface)


def pieces(city: City, projection: Projection, marks: Marks, scale: float) -> Steps:
    """Its buildings and signs, with those marks."""
    yield from buildings(city, projection, marks)
    cell = projection.cell
    skyline = Skyline(city, projection, marks, Changes(), type_px(cell, scale))
    yield signs(skyline, marks, Changes(), lambda *at: Vector2(projection.pixel(*at)), cell, scale)


def basics(projection: Projection) -> Steps:
    """What almost any frame of a city of this size may need."""
    cell, flat = projection.cell, projection.plan
    for colour in (palette.CREAM, palette.GOLD):
        yield plots.site(cell, flat, colour)
        yield plots.plot_ring(cell, flat, colour)
    yield from (plots.passer_by(kind, cell) for kind in range(plots.PASSERS_BY))


def stock(projection: Projection, owners: Sequence[Arms], scale: float) -> Steps:
    """All that any city of this size is made of."""
    cell, flat, px = projection.cell, projection.plan, type_px(projection.cell, scale)
    yield from basics(projection)
    for side, (colour, width) in product(plots.SIDES, plots.BORDERS):
        yield plots.border(side, cell, flat, colour, width)
    yield towers.crane(cell)
    yield from (plots.dust(step, cell) for step in range(plots.DUST_STEPS))
    for field, digits, arms, in_hand in product(Colour, (1, 2), (None, *owners), (False, True)):
        yield labels.plate(field, digits, px, arms, 1 if arms else 0, in_hand)
    for kind, variant in product(country.Scenery, range(country.VARIANTS)):
        yield country.scenery(kind, variant, cell, flat)
    if not flat:
        yield from (towers.part(part, cell) for part in towers.ALL_PARTS)
        for plan, owner in product(floors.ALL_PLANS, owners):
            yield towers.band(plan, owner.colour, cell)
