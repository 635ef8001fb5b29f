"""The simulator's city: building, districts and the final score."""

from ai.core.jit import Struct, inline, kernel, lowest_bit, shared, wide
from ai.core.sim.state import (
    ALL_SITES,
    CELLS,
    COLOUR,
    COUNTS,
    ITEM_BITS,
    LOW,
    MAX_SEATS,
    NOBODY,
    NUMBER,
    ON_COLOUR,
    STEPS,
    TALL,
)
from game.rules import cards
from game.rules.pieces import NEW_HAND_POINTS
from game.rules.scoring import Part

TALL_HEIGHT = cards.TALL


@inline
def beside(cell: int, side: int) -> int:
    return wide(cell + STEPS[side]) & CELLS - 1


@inline
def sites_around(game: Struct, cell: int) -> int:
    sites = 0
    for side in range(4):
        sites |= 1 << wide(game.grid[beside(cell, side)])
    return sites & ALL_SITES


@inline
def yields_around(game: Struct, cell: int) -> int:
    items = 0
    for side in range(4):
        items += game.yields[game.grid[beside(cell, side)]]
    return items


@shared
def to_cover(height: int, owner: int) -> int:
    """The resources that each seat needs to match a building, a byte each. Its owner has them."""
    return height * 0x0101010101 & ~(255 << 8 * owner)


@inline
def raise_site(game: Struct, site: int, tile: int, height: int, owner: int) -> None:
    """Makes `tile` the top of a site that is new or has been cleared."""
    colour = COLOUR[tile]
    game.top[site] = tile
    game.height[site] = height
    game.owner[site] = owner
    game.site_of[tile] = site
    game.to_cover[tile] = to_cover(height, owner)
    game.built |= 1 << tile
    game.yields[site] = height << ITEM_BITS * colour
    game.coloured[colour] |= 1 << site
    game.counts[owner, ON_COLOUR + colour] += height
    game.counts[owner, TALL if height >= TALL_HEIGHT else LOW] += 1


@inline
def clear_site(game: Struct, site: int) -> None:
    colour, height, owner = COLOUR[game.top[site]], game.height[site], game.owner[site]
    game.coloured[colour] &= ~(1 << site)
    game.counts[owner, ON_COLOUR + colour] -= height
    game.counts[owner, TALL if height >= TALL_HEIGHT else LOW] -= 1


@inline
def found_site(game: Struct, cell: int, tile: int, owner: int) -> None:
    game.sites += 1
    site = game.sites
    game.cell[site] = cell
    game.grid[cell] = site
    game.neighbours[site] = sites_around(game, cell)
    for side in range(4):
        # Free and marked cells have rows too, which nobody reads: that saves a branch.
        game.neighbours[game.grid[beside(cell, side)]] |= 1 << site
    raise_site(game, site, tile, 1, owner)


@inline
def group_of(game: Struct, site: int, allowed: int) -> int:
    """The sites among `allowed` that are connected to `site`, itself included."""
    group = frontier = 1 << site
    while frontier:
        found = game.neighbours[lowest_bit(frontier)] & allowed & ~group
        group |= found
        frontier = frontier & frontier - 1 | found
    return group


@inline
def share_on(game: Struct, site: int) -> int:
    """The site's resources, in its owner's byte."""
    return wide(game.height[site]) << 8 * wide(game.owner[site]) & (1 << 8 * NOBODY) - 1


@inline
def total_of(shares: int) -> int:
    return shares * 0x0101010101 >> 32 & 255


@inline
def _count_group(game: Struct, members: int) -> None:
    group = lowest_bit(members)
    game.members[group] = members
    if not members & members - 1:
        game.group[group], game.shares[group] = group, share_on(game, group)
        return
    # Until the totals are counted, `score` holds each seat's best building here, for ties.
    for seat in range(MAX_SEATS + 1):
        game.score[seat] = 0
    shares, left = 0, members
    while left:
        site = lowest_bit(left)
        left &= left - 1
        game.group[site] = group
        shares += share_on(game, site)
        owner, best = game.owner[site], wide(game.height[site]) << 8 | NUMBER[game.top[site]] << 3
        game.score[owner] = max(game.score[owner], best)
    game.shares[group] = shares
    first = second = 0
    for seat in range(game.seats):
        rank = (shares >> 8 * seat & 255) << 16 | game.score[seat] | seat
        second = max(second, min(first, rank))
        first = max(first, rank)
    if not second >> 16:
        second = first
    game.district_points[first & 7] += total_of(shares)
    game.district_points[second & 7] += second >> 16


@inline
def card_points(game: Struct, seat: int) -> int:
    points = 0
    for counted in range(COUNTS):
        points += game.rates[seat, counted] * game.counts[seat, counted]
    return points


@inline
def count_districts(game: Struct, colour: int) -> None:
    """Finds those of one colour, and adds what they award to `district_points`."""
    left = game.coloured[colour]
    while left:
        members = group_of(game, lowest_bit(left), left)
        left &= ~members
        _count_group(game, members)


@kernel
def count_scores(game: Struct) -> None:
    """Finds the districts, and fills in the scores as if the game ended now."""
    game.counted = game.round
    for seat in range(game.seats):
        game.district_points[seat] = 0
    for colour in range(3):
        count_districts(game, colour)
    for seat in range(game.seats):
        game.score[seat] = (
            game.points[seat]
            + card_points(game, seat)
            + NEW_HAND_POINTS * game.new_hands[seat]
            + game.district_points[seat]
        )


@inline
def count_parts(game: Struct, parts: Struct) -> None:
    """Fills in `parts` by seat, after `count_scores`."""
    for seat in range(game.seats):
        parts[seat, Part.POINTS.value] = game.points[seat]
        parts[seat, Part.CARDS.value] = card_points(game, seat)
        parts[seat, Part.NEW_HANDS.value] = NEW_HAND_POINTS * game.new_hands[seat]
        parts[seat, Part.DISTRICTS.value] = game.district_points[seat]


@inline
def margin_of(game: Struct, seat: int) -> int:
    """Its counted score, less the best rival's."""
    best = 0
    for rival in range(game.seats):
        if rival != seat:
            best = max(best, game.score[rival])
    return wide(game.score[seat] - best)
