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

SEAT: tuple[RGB, ...] = (
    (128, 78, 196),
    (250, 246, 236),
    (0, 128, 108),
    (246, 142, 190),
    (52, 54, 66),
)
# For bars, lines and names: the dark ones on paper, the light ones on forest.
SEAT_DARK: tuple[RGB, ...] = (
    (112, 62, 180),
    (116, 82, 52),
    (0, 106, 90),
    (168, 40, 104),
    (52, 54, 66),
)
SEAT_LIGHT: tuple[RGB, ...] = (
    (204, 172, 250),
    (250, 246, 236),
    (96, 220, 192),
    (250, 162, 202),
    (178, 186, 204),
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
