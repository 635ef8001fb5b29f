"""Which differences between two moves stand out from the luck of the worlds."""

import math
from typing import Any

_SIGN, ONE_IN_MANY = 3.0, 4.0
"""Standard errors. Of some hundred differences that are only luck, the largest has about three."""
_GRADED, _SIZE = 2.5, 1.8
_LEAST = 0.5


def error_of(values: Any) -> float:
    """The standard error of their mean."""
    return float(values.std()) / math.sqrt(len(values))


def tolerance(points: float) -> float:
    """A figure that is told is right to within a third, or a point."""
    return max(1.0, abs(points) / 3)


def is_sure(differences: Any, one_in_many: bool = False) -> bool:
    """Whether both the sign and the size of their mean, by world, can be told."""
    size, error = abs(float(differences.mean())), error_of(differences)
    sign = ONE_IN_MANY if one_in_many else _SIGN
    return size >= max(_LEAST, sign * error) and _SIZE * error <= tolerance(size)


def sure_lead(differences: Any) -> float:
    """Their mean if it is above 0 beyond the noise, or else 0. For grades."""
    mean = float(differences.mean())
    return mean if mean > _GRADED * error_of(differences) else 0.0
