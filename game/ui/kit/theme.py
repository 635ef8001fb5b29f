"""The one scale of type sizes and the one of spacing, in layout units."""

from enum import IntEnum


class Type(IntEnum):
    SMALL = 13
    """Nothing is set smaller."""
    BODY = 15
    LEAD = 18
    HEADING = 21
    TITLE = 28
    FIGURE = 34


class Gap(IntEnum):
    TIGHT = 4
    NEAR = 8
    USUAL = 12
    WIDE = 18
    MARGIN = 28
