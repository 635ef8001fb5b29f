"""Leanings toward one plan. They give rivals their styles, and push self-play off its habits."""

from ai.core.jit import Struct, count_bits, inline, kernel, wide
from ai.core.sim.city import sites_around, yields_around
from ai.core.sim.districts import district_after, standing_in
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
    TOKEN,
    URBANIZE,
    items_of,
)

STYLES = ("none", "towers", "districts", "bonuses", "quick_end")
NO_STYLE, TOWERS, DISTRICTS, BONUSES, QUICK_END = range(len(STYLES))


@inline
def _leads(game: Struct, seat: int, shares: int) -> bool:
    own, best, _ = standing_in(game, seat, shares)
    return own > best


@inline
def _home_district(game: Struct, seat: int) -> int:
    """The sites of the largest district that the seat leads, or of a lone building."""
    home = 0
    for site in range(1, game.sites + 1):
        group = game.group[site]
        larger = count_bits(game.members[group]) > count_bits(home)
        if larger and _leads(game, seat, game.shares[group]):
            home = game.members[group]
    return home


@inline
def _for_districts(game: Struct, seat: int, card: int, tile: int) -> float:
    """It wants one great district of its own: to enlarge it, hold it, and never break it."""
    home = _home_district(game, seat)
    _, members, shares = district_after(game, seat, card, wide(COLOUR[tile]), wide(0))
    growth = count_bits(members) - count_bits(home)
    if growth >= 0 and _leads(game, seat, shares):
        return 0.5 + 1.5 * min(growth, 3)
    return -1.5 if card < FIRST_LETTER and home >> wide(game.site_of[card]) & 1 else 0.0


@kernel
def leaning(game: Struct, style: int, move: int) -> float:
    """The points that the style would pay for a move, once the scores are counted."""
    if style == QUICK_END and game.phase == RETURN:
        return -1.0 * count_bits(move)
    if style == DISTRICTS and game.phase == TOKEN:
        return 0.5 * (sites_around(game, move) & _home_district(game, game.actor) != 0)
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
        return _for_districts(game, seat, card, tile)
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
