"""A strip of the city that stands on top of a dialog's sheet."""

from random import Random

from pygame import Surface

from sprites import flora, skyline
from sprites import palette as p
from sprites.cache import pieces
from sprites.svg import moved, render

CREST_ASPECT = 3.8
_HIGH = 250
_WIDE = _HIGH * CREST_ASPECT

# Place, colour, half width and storeys of each tier; the farthest first.
_TOWERS = (
    (-215, 1, 42, (3, 2)),
    (205, 0, 42, (3, 2)),
    (-130, 2, 42, (4, 2)),
    (125, 1, 44, (4, 3)),
    (-300, 0, 36, (3,)),
    (290, 2, 36, (3,)),
    (-375, 2, 28, (1,)),
    (370, 1, 30, (2,)),
)


@pieces
def crest(height: int) -> Surface:
    """Its bottom edge is cut off square, to be hidden behind the sheet."""
    rng = Random(3)
    body = "".join(
        moved(skyline.tower(colour, half, tiers, 0, rng), x, -8)
        for x, colour, half, tiers in _TOWERS
    )
    body += moved(skyline.great_ginkgo(rng), 0, -4, 1.05)
    for x in (-428, -338, -255, 248, 332, 425):
        body += flora.tree(x, -6, rng.uniform(15, 20), rng.choice((flora.LIME, p.FOLIAGE)))
    for x in range(-450, 451, 25):
        body += flora.shrub(x, 0, rng.uniform(13, 19), rng.choice((p.FOLIAGE, p.PINE, flora.LIME)))
    return render(body, (round(height * CREST_ASPECT), height), (-_WIDE / 2, -_HIGH, _WIDE, _HIGH))
