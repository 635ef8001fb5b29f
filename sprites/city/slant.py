"""The one slant at which the city is seen. Lengths are in cells."""

import math

TURN = math.radians(27)
"""At 45 degrees a tower would stand right in front of its diagonal neighbour."""
SQUASH = 0.65
FLOOR = 0.2
"""The height on the screen that every floor adds."""
FOOTPRINT = 0.53
"""The side of the square that a building stands on."""

_COS, _SIN = math.cos(TURN), math.sin(TURN)


def slanted(x: float, y: float, height: float = 0.0) -> tuple[float, float]:
    """On the screen, x runs to the lower right and y to the lower left."""
    return x * _COS - y * _SIN, (x * _SIN + y * _COS) * SQUASH - height


def on_the_ground(across: float, down: float) -> tuple[float, float]:
    """The inverse of `slanted` at height 0."""
    down /= SQUASH
    return across * _COS + down * _SIN, down * _COS - across * _SIN
