"""What building would do to the districts, as `count_scores` last found them.

Awards are twice the points, with ties split: the seat's, plus its rivals' shifted up by 16 bits.
"""

from ai.core.jit import Struct, inline, kernel, lowest_bit, wide
from ai.core.sim.city import group_of, share_on, sites_around, total_of
from ai.core.sim.state import COLOUR, FIRST_LETTER


@inline
def standing_in(game: Struct, seat: int, shares: int) -> tuple[int, int, int]:
    """The seat's resources in a district, and the two largest rival shares."""
    rivals = shares & ~(255 << 8 * seat)
    best = second = 0
    for rival in range(game.seats):
        share = rivals >> 8 * rival & 255
        second = max(second, min(best, share))
        best = max(best, share)
    return shares >> 8 * seat & 255, best, second


@inline
def own_and_rivals(awards: int) -> tuple[int, int]:
    own = (awards + (1 << 15) & 0xFFFF) - (1 << 15)
    return own, awards - own >> 16


@kernel
def _awards(game: Struct, seat: int, members: int, shares: int) -> int:
    own, best, second = standing_in(game, seat, shares)
    total = total_of(shares)
    leading, following = total + own * (best == 0), own * (own >= second)
    points = leading * (wide(own > best) + (own >= best)) + following * (
        wide(own < best) + (own <= best)
    )
    runner_up = max(min(own, best), second)
    paid = 2 * (total + (runner_up if runner_up else total))
    return (points + (paid - points << 16)) * (members & members - 1 != 0)


@kernel
def split_by_recolouring(game: Struct, seat: int, site: int) -> int:
    """The change in awards when a site leaves its district, which may fall apart."""
    group = game.group[site]
    change = -_awards(game, seat, game.members[group], game.shares[group])
    left = game.members[group] & ~(1 << site)
    while left:
        members = rest = group_of(game, lowest_bit(left), left)
        left &= ~members
        shares = 0
        while rest:
            shares += share_on(game, lowest_bit(rest))
            rest &= rest - 1
        change += _awards(game, seat, members, shares)
    return change


@kernel
def district_after(
    game: Struct, seat: int, card: int, colour: int, split: int
) -> tuple[int, int, int]:
    """If the seat builds in that colour: the change in awards, and the district's sites and shares.

    A new building stands in the sites as bit 0.
    """
    if card >= FIRST_LETTER:
        change, members, shares = 0, 1, 1 << 8 * seat
        joined = sites_around(game, wide(game.token[card - FIRST_LETTER])) & game.coloured[colour]
    else:
        site, fee = wide(game.site_of[card]), wide(colour != COLOUR[card])
        change, members = split * fee, 1 << site
        shares = (fee - 1) * share_on(game, site) + (wide(game.height[site]) + 1 << 8 * seat)
        joined = (game.neighbours[site] | members) & game.coloured[colour]
    while joined:
        site = lowest_bit(joined)
        group = game.group[site]
        # A site built since the count may not be among its group's members.
        joined &= ~(game.members[group] | 1 << site)
        members |= game.members[group]
        shares += game.shares[group]
        change -= _awards(game, seat, game.members[group], game.shares[group])
    return change + _awards(game, seat, members, shares), members, shares
