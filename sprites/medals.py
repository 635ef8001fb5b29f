"""The campaign's medals, from -50 to 50. Each has its own rim and its own number of leaves."""

from sprites import palette as p
from sprites.palette import RGB, lit
from sprites.signs import plain_leaf, star_points
from sprites.svg import circle, edged, line, moved, paired, path, ring, slant

MEDAL_ICONS = ("no_medal", "bronze", "silver", "gold")
METALS: tuple[RGB, ...] = (p.PAPER_DARK, (204, 126, 72), (200, 210, 220), (248, 198, 60))
_EDGES: tuple[RGB, ...] = (p.INK_SOFT, (92, 46, 20), (66, 78, 92), (116, 74, 10))
_RIMS = ("", ring(0, 0, 40), star_points(8, 45, 41.5), star_points(12, 47, 38))
_LEAVES = ((), (0,), (-32, 32), (-58, 58, 0))


def medal(level: int) -> str:
    """Level 0 is the place where one would be."""
    if not level:
        return circle(0, 0, 38, (128, 140, 120), 0.22) + line(ring(0, 0, 38), (136, 150, 128), 7.5)
    metal, edge = METALS[level], _EDGES[level]
    body = edged(_RIMS[level], slant(lit(metal, 0.6), metal, lit(metal, -0.22)), edge, 3)
    body += circle(0, 0, 32, slant(lit(metal, -0.18), metal, lit(metal, 0.4)))
    body += line(ring(0, 0, 32), edge, 1.6, 0.55)
    size, foot = ((0.52, 24), (0.36, 19), (0.29, 14))[level - 1]
    for turn in _LEAVES[level]:
        body += moved(moved(plain_leaf(edge), -5, -45), 0, foot, size, turn)
    return body


def on_ribbon(level: int) -> str:
    band = "M-30-50H-8L12-6L-8 2Z"
    ribbon = edged(band, p.GOOD, p.FOREST_DARK, 1.2) + path("M-22-50H-16L5-3L-1-1Z", p.CREAM)
    return (paired(ribbon) if level else "") + moved(medal(level), 0, 14 * bool(level), 0.72)
