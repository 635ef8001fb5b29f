"""One-colour icons for controls, on a grid of 24."""

from sprites.palette import RGB
from sprites.signs import star_points
from sprites.svg import line, moved, path, ring, rounded

_EYE = "M2 12Q6 5.5 12 5.5T22 12Q18 18.5 12 18.5T2 12Z"
_SPEAKER = "M3 9.5H6.5L11 5.5V18.5L6.5 14.5H3Z"
_DISC = ring(12, 12, 9.5)
_HOUSE = "M8.8 12V6.5L12 3.2L15.2 6.5V12Z"
_TEETH = (
    "M12 2.8V5M12 19V21.2M2.8 12H5M19 12H21.2"
    "M5.5 5.5L7 7M17 17L18.5 18.5M5.5 18.5L7 17M17 7L18.5 5.5"
)


def _dot(x: float, y: float) -> str:
    # The outline of a tiny circle would have a hole in it.
    return f"M{x - 0.2:.1f} {y - 0.2:.1f}h0.4m0 0.4h-0.4"


# What is stroked, and what is solid.
_GLYPHS: dict[str, tuple[str, str]] = {
    "menu": ("M4 6H20M4 12H20M4 18H20", ""),
    "more": ("", "".join(ring(x, 12, 2.2) for x in (4.5, 12, 19.5))),
    "undo": ("M8.5 4L4 8.5L8.5 13M4 8.5H14.5A5.5 5.5 0 0 1 14.5 19.5H9", ""),
    "redo": ("M15.5 4L20 8.5L15.5 13M20 8.5H9.5A5.5 5.5 0 0 0 9.5 19.5H15", ""),
    "hint": ("M9 17C9 14 5.5 13 5.5 9A6.5 6.5 0 0 1 18.5 9C18.5 13 15 14 15 17ZM10 21H14", ""),
    "help": (_DISC + "M9 9.5C9 6 15 6 15 9.5C15 11.5 12 11.5 12 13.5", _dot(12, 17)),
    "close": ("M5.5 5.5L18.5 18.5M18.5 5.5L5.5 18.5", ""),
    "check": ("M4 13L9.5 18.5L20 6", ""),
    "plus": ("M12 4.5V19.5M4.5 12H19.5", ""),
    "minus": ("M4.5 12H19.5", ""),
    "left": ("M15 5L8 12L15 19", ""),
    "right": ("M9 5L16 12L9 19", ""),
    "up": ("M5 15L12 8L19 15", ""),
    "down": ("M5 9L12 16L19 9", ""),
    "arrow": ("M4 12H20M14 6L20 12L14 18", ""),
    "play": ("", "M7 4.5L19.5 12L7 19.5Z"),
    "pause": ("", "M6.5 5H9V19H6.5ZM15 5H17.5V19H15Z"),
    "step": ("M18.5 5V19", "M5.5 6L14.5 12L5.5 18Z"),
    "back_step": ("M5.5 5V19", "M18.5 6L9.5 12L18.5 18Z"),
    "to_start": ("M3 6V18", "M12 7.5L6 12L12 16.5ZM21 7.5L15 12L21 16.5Z"),
    "to_end": ("M21 6V18", "M12 7.5L18 12L12 16.5ZM3 7.5L9 12L3 16.5Z"),
    "speed": ("M4.5 19A9.5 9.5 0 1 1 19.5 19M12 14L16 8.5", ring(12, 14, 1)),
    "eye": (_EYE, ring(12, 12, 2)),
    "eye_off": (_EYE + "M4.5 20L19.5 4", ring(12, 12, 1.4)),
    "fit": ("M4 9V4H9M15 4H20V9M20 15V20H15M9 20H4V15", ring(12, 12, 1)),
    "mute": ("M16 9.5L21 14.5M21 9.5L16 14.5", _SPEAKER),
    "settings": (ring(12, 12, 6.4) + ring(12, 12, 4.8) + _TEETH, ""),
    "history": ("M4 15.5A9 9 0 1 0 4 8.5M3 3.5V9H8.5M12.5 7.5V12.5L16 14.5", ""),
    "chart": ("M3.5 4V20H21M7.5 15L11.5 10L15 13L20 6.5", ""),
    "book": ("M12 6.5Q8 3.5 2.5 5V18.5Q8 17 12 20Q16 17 21.5 18.5V5Q16 3.5 12 6.5V20", ""),
    "warning": ("M12 3L22 20.5H2ZM12 9.5V13.5", _dot(12, 17)),
    "info": (_DISC + "M12 11.5V17", _dot(12, 7.5)),
    "dice": (
        rounded(3.5, 3.5, 17, 17, 3.5),
        _dot(8.2, 8.2) + _dot(12, 12) + _dot(15.8, 15.8),
    ),
    "person": ("", ring(12, 7, 3.3) + "M5 20.5C5 12.5 19 12.5 19 20.5Z"),
    "computer": (
        rounded(4, 8, 16, 12, 3) + "M12 8V4M1.5 13V15M22.5 13V15",
        _dot(9, 13.5) + _dot(15, 13.5) + _dot(12, 3.5),
    ),
    "folder": ("M3 19V5H9L11.5 8H21V19Z", ""),
    "copy": (rounded(8.5, 8.5, 12.5, 12.5, 2) + "M15.5 4.5V3H3V15.5H4.5", ""),
    "paste": ("M8 5H4.5V21.5H19.5V5H16M8.5 2.5H15.5V7H8.5ZM8.5 12H15.5M8.5 16.5H13", ""),
    "share": ("M12 15V3M7.5 7.5L12 3L16.5 7.5M4 12.5V20.5H20V12.5", ""),
    "search": (ring(10.5, 10.5, 7) + "M15.7 15.7L21 21", ""),
    "turn_right": (
        "M4 11C-1 13.5 2 18.5 14 18.5M11 15.8L14.5 18.5L11 21.8M20 11C23.5 13 23 16 19 17.5",
        _HOUSE,
    ),
    "plan": ("M2.5 6.5L9 4L15 6.5L21.5 4V17.5L15 20L9 17.5L2.5 20ZM9 4V17.5M15 6.5V20", ""),
    "pin": ("M7.5 3H16.5M12 15V22", "M9.8 3H14.2V9.5L17.5 14.2H6.5L9.8 9.5Z"),
    "camera": ("M2.5 7.5H7L9 4.5H15L17 7.5H21.5V19.5H2.5Z" + ring(12, 13, 3.4), ""),
    "list": (
        "M9.5 6H20.5M9.5 12H20.5M9.5 18H20.5",
        "".join(ring(4.3, y, 0.7) for y in (6, 12, 18)),
    ),
    "star": ("", ""),
}
GLYPHS = tuple(_GLYPHS)


def glyph(name: str, colour: RGB, px: int) -> str:
    """From -50 to 50, like every icon. Small ones get a bolder stroke."""
    if name == "star":
        points = star_points(5, 42, 19)
        return moved(line(points, colour, 8) + path(points, colour), y=3)
    stroked, solid = _GLYPHS[name]
    body = line(stroked + solid, colour, 2.2 if px > 18 else 2.7) + (
        path(solid, colour) if solid else ""
    )
    return moved(body, -50, -50, 100 / 24)
