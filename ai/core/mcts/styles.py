"""Leanings toward one plan. They give rivals their styles, and push self-play off its habits."""

from ai.core.jit import Struct, count_bits, kernel, wide
from ai.core.sim.city import yields_around
from ai.core.sim.districts import district_after
from ai.core.sim.state import (
    BONUS,
    CHOOSE,
    COLOUR,
    EXPLOIT,
    FIRST_LETTER,
    FLOOR,
    NO_TILE,
    REDRAW,
    RETURN,
    TILE_BITS,
    URBANIZE,
    items_of,
)

STYLES = ("none", "towers", "districts", "bonuses", "quick_end")
NO_STYLE, TOWERS, DISTRICTS, BONUSES, QUICK_END = range(len(STYLES))


@kernel
def leaning(game: Struct, style: int, move: int) -> float:
    """The points that the style would pay for a move, once the scores are counted."""
    if style == QUICK_END and game.phase == RETURN:
        return -1.0 * count_bits(move)
    if style == NO_STYLE or game.phase != CHOOSE or move == REDRAW:
        return 0.0
    seat, card, tile = game.actor, move >> TILE_BITS, move & NO_TILE
    builds, on_building = tile != NO_TILE, card < FIRST_LETTER
    site = game.site_of[card if on_building else 0]
    height = wide(game.height[site]) * on_building
    if style == TOWERS:
        # In a small city each card comes round sooner, and so its building can grow taller.
        return (0.5 * min(height, 5) ** 2 if on_building else -4.0) * builds
    if style == BONUSES:
        return 2.5 if builds and on_building and BONUS[card] else 0.0
    if style == DISTRICTS and builds:
        members = district_after(game, seat, card, wide(COLOUR[tile]), wide(0))[1]
        return 0.5 * min(count_bits(members) - 1, 6)
    if style == QUICK_END:
        gained = game.yields[site] * on_building + game.bonus[seat, EXPLOIT]
        if builds and on_building:
            gained = game.bonus[seat, FLOOR]
        elif builds:
            gained = yields_around(game, wide(game.token[card - FIRST_LETTER]))
            gained += game.bonus[seat, URBANIZE]
        placed = builds * (1 + height * (game.owner[site] != seat))
        return 0.6 * items_of(gained)[1] + 0.2 * float(placed)
    return 0.0
