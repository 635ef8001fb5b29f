"""The game's colours: warm paper, deep green and three building colours."""

RGB = tuple[int, int, int]

PAPER: RGB = (250, 243, 226)
PAPER_DARK: RGB = (232, 220, 192)
INK: RGB = (38, 46, 40)
INK_SOFT: RGB = (88, 92, 76)

FOREST: RGB = (27, 68, 57)
FOREST_DARK: RGB = (14, 42, 37)
CREAM: RGB = (252, 246, 228)
CREAM_SOFT: RGB = (190, 211, 188)

GOLD: RGB = (243, 194, 76)
GOOD: RGB = (26, 104, 58)
BAD: RGB = (168, 44, 36)
GOOD_LIGHT: RGB = (152, 226, 156)
BAD_LIGHT: RGB = (255, 166, 148)
FOCUS: RGB = (150, 236, 255)

# Red is dark, blue middling and yellow light, so that they differ without hue too.
BUILDING: tuple[RGB, ...] = ((196, 62, 46), (56, 142, 208), (244, 190, 48))
BUILDING_DARK: tuple[RGB, ...] = ((140, 36, 32), (24, 82, 142), (124, 82, 6))
BUILDING_LIGHT: tuple[RGB, ...] = ((255, 172, 148), (166, 216, 250), (255, 228, 140))
# Number plates, and what is written on them.
SIGN: tuple[RGB, ...] = (BUILDING_DARK[0], BUILDING_DARK[1], (255, 210, 72))
SIGN_INK: tuple[RGB, ...] = ((255, 255, 255), (255, 255, 255), (62, 40, 6))

# Violet, white, teal, pink and black: none is a building's colour.
SEAT: tuple[RGB, ...] = (
    (128, 78, 196),
    (250, 251, 253),
    (0, 130, 120),
    (246, 132, 194),
    (40, 41, 48),
)
# For lines and names: the dark ones on paper, the light ones on forest.
# White and black can only turn grey there, so fill a bar with SEAT and edge it with SEAT_RIM.
SEAT_DARK: tuple[RGB, ...] = (
    (112, 62, 180),
    (90, 96, 106),
    (0, 104, 98),
    (168, 34, 116),
    (30, 31, 38),
)
SEAT_LIGHT: tuple[RGB, ...] = (
    (204, 172, 250),
    (250, 251, 253),
    (96, 220, 204),
    (250, 162, 210),
    (178, 181, 190),
)
# The outline of a piece. Either it or the piece stands out, on paper and on grass.
SEAT_RIM: tuple[RGB, ...] = (
    (54, 26, 100),
    (62, 68, 80),
    (0, 54, 52),
    (112, 22, 78),
    (206, 210, 220),
)

# Materials of the pictures.
WHITE: RGB = (255, 255, 255)
SHADE: RGB = (22, 40, 48)
SUNLIGHT: RGB = (255, 246, 214)
TIMBER: RGB = (214, 164, 104)
TIMBER_DARK: RGB = (118, 76, 48)
STONE: RGB = (228, 218, 194)
GLASS: RGB = (178, 230, 238)
GLASS_DARK: RGB = (30, 72, 100)
LAMP: RGB = (255, 226, 150)
WATER: RGB = (96, 184, 200)
MEADOW: RGB = (140, 174, 104)
LAWN: RGB = (128, 178, 88)
FOLIAGE: RGB = (72, 142, 74)
PINE: RGB = (44, 108, 78)
BLOSSOM: RGB = (244, 182, 190)


def mix(a: RGB, b: RGB, share: float) -> RGB:
    """From `a` at 0 to `b` at 1."""
    return (
        round(a[0] + (b[0] - a[0]) * share),
        round(a[1] + (b[1] - a[1]) * share),
        round(a[2] + (b[2] - a[2]) * share),
    )


def lit(colour: RGB, light: float) -> RGB:
    """In warm sun up to 1, or in shade down to -1."""
    if light >= 0:
        return mix(colour, SUNLIGHT, light)
    # Green fades faster than red, or shaded yellow would turn olive.
    red, green, blue = colour
    return mix(colour, (round(red * 0.3), round(green * 0.1), round(blue * 0.2) + 20), -light)


def luminance(colour: RGB) -> float:
    red, green, blue = (
        value / 3294.6 if value <= 10 else ((value / 255 + 0.055) / 1.055) ** 2.4
        for value in colour
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(a: RGB, b: RGB) -> float:
    """The WCAG ratio, from 1 to 21. Text needs 4.5."""
    dark, light = sorted((luminance(a), luminance(b)))
    return (light + 0.05) / (dark + 0.05)


def ink_on(colour: RGB) -> RGB:
    """Whichever of light and dark text reads better."""
    return max(WHITE, FOREST_DARK, key=lambda ink: contrast(ink, colour))
