"""What a play would do if it resolved now, for the screen to show before it is confirmed."""

from dataclasses import dataclass, replace

from game.rules.actions import Cost, Gain, cost_of, gains_of, shortfall
from game.rules.cards import EFFECTS, EndBonus, Items
from game.rules.city import City
from game.rules.entries import Move, Play
from game.rules.pieces import TILES, Action, Card, Colour, Item, Letter, Space, Tile
from game.rules.refusals import IllegalMove
from game.rules.scoring import Score, score_of, scores_of
from game.rules.state import Phase
from game.rules.view import View


@dataclass(frozen=True)
class Preview:
    """Rivals who act earlier in the round can still change what a play yields."""

    play: Play
    space: Space
    refusal: IllegalMove | None
    cost: Cost
    gains: tuple[Gain, ...]
    """Without the item that a letter card alone gives: that is chosen later."""
    lost: int
    """Resources that the pool cannot give."""
    evicted: tuple[int, int] | None
    """The rival that is built over, and the resources and points that it gets."""
    card_won: Tile | None
    city: City
    before: tuple[Score, ...]
    after: tuple[Score, ...]
    ends_game: bool
    """Whether it puts the seat's last resource in the city, or empties the second supply."""

    @property
    def takes_item(self) -> bool:
        """Whether it is a letter card alone, whose item is chosen later."""
        return isinstance(self.play.card, Letter) and not self.play.tile

    def gained(self, item: Item) -> int:
        total = sum(gain.amount for gain in self.gains if gain.item is item)
        return total - self.lost if item is Item.RESOURCE else total

    def left_with(self, view: View) -> tuple[int, int]:
        """The seat's stock and tiles afterwards, as far as today's supply lasts."""
        own = view.seats[self.play.seat]
        stock = own.stock + self.cost.refund - self.cost.resources + self.gained(Item.RESOURCE)
        drawn = min(self.gained(Item.TILE), view.supply_size)
        return stock, own.tile_count - (self.play.tile is not None) + drawn

    def district_change(self, seat: int) -> int:
        return self.after[seat].district_points - self.before[seat].district_points

    def card_change(self, seat: int) -> int:
        return self.after[seat].card_points - self.before[seat].card_points

    def total_change(self, seat: int) -> int:
        return self.after[seat].total - self.before[seat].total

    def lead_change(self, totals_known: bool = True) -> int:
        """Of the seat's lead over its strongest rival, who may be another one afterwards.

        Without the totals any rival may be that one, so it is the least that the lead gains.
        """
        seat = self.play.seat
        rivals = [each for each in range(len(self.before)) if each != seat]
        if not totals_known:
            return self.total_change(seat) - max(map(self.total_change, rivals))
        then, now = (max(each[it].total for it in rivals) for each in (self.before, self.after))
        return self.total_change(seat) - (now - then)


def preview(view: View, play: Play) -> Preview:
    city, seats = view.city, [replace(seat) for seat in view.seats]
    builder = seats[play.seat]
    space = city.space_of(play.card)
    refusal = shortfall(city, builder, play)
    cost = cost_of(city, play)
    gains = tuple(gains_of(city, builder, play))
    due = [sum(gain.amount for gain in gains if gain.item is item) for item in Item]
    pool = builder.pool + cost.colour_fee
    builder.points += due[Item.POINT] - cost.points

    evicted = card_won = None
    if play.action is Action.FLOOR:
        below = city.buildings[space]
        card_won = below.top
        builder.kept += (card_won,)
        if below.owner is not None and below.owner != play.seat:
            evicted = below.owner, below.resources
            seats[below.owner].points += below.resources
    if play.tile:
        city = city.with_tile(space, play.tile, play.seat)
    all_placed = not pool and builder.stock + cost.refund == cost.resources
    return Preview(
        play=play,
        space=space,
        refusal=refusal,
        cost=cost,
        gains=gains,
        lost=max(0, due[Item.RESOURCE] - pool),
        evicted=evicted,
        card_won=card_won,
        city=city,
        before=view.scores,
        after=scores_of(city, seats),
        ends_game=all_placed or (view.supply_ran_out and due[Item.TILE] >= view.supply_size > 0),
    )


def gains_with(view: View, play: Play) -> Items:
    """What a play yields, bonuses included. It is much quicker than a preview.

    Without the item that a letter card alone gives, and as far as the pool and supply last.
    """
    own = view.seats[play.seat]
    gains = gains_of(view.city, own, play)
    resources, tiles, points = (sum(g.amount for g in gains if g.item is item) for item in Item)
    tiles = min(tiles, view.supply_size) if view.supply_ran_out else tiles
    return min(resources, own.pool + cost_of(view.city, play).colour_fee), tiles, points


def card_points_due(view: View) -> int:
    """At the returns: what the card of the floor that they interrupt will add to its builder."""
    play = view.resolving
    if not (play and play.tile and isinstance(play.card, Tile)):
        return 0
    builder = view.seats[play.seat]
    with_card = replace(builder, kept=(*builder.kept, play.card))
    return score_of(view.city, play.seat, with_card).total - view.scores[play.seat].total


def tiles_due(view: View) -> int:
    """At the returns: the tiles still owed, and those that the seat's own waiting play yields."""
    own = view.me.choice if view.seat in view.unresolved else None
    return view.tiles_owed + (gains_with(view, own)[Item.TILE] if own else 0)


def tiles_at_risk(view: View) -> int:
    """At the returns: the most that the rivals' waiting plays could draw, whatever they are."""
    city = view.city
    built = (each.top for each in city.buildings.values() if not each.under_construction)
    cards: set[Card] = {*built, *city.tokens}
    cards -= set(view.me.hand)

    def most(seat: int) -> int:
        tiles = (None, TILES[0]) if view.seats[seat].tile_count else (None,)
        plays = (Play(seat, card, tile) for card in cards for tile in tiles)
        gains = (gains_of(city, view.seats[seat], play, Item.TILE) for play in plays)
        drawn = (sum(g.amount for g in each if g.item is Item.TILE) for each in gains)
        return max(drawn, default=0)

    return sum(most(seat) for seat in view.unresolved if seat != view.seat)


def worth_if_won(view: View, seat: int, card: Tile) -> int | None:
    """What an end-game card would add to the seat's cards, in the city as it stands."""
    if not isinstance(EFFECTS[card], EndBonus):
        return None
    winner = replace(view.seats[seat], kept=(*view.seats[seat].kept, card))
    return score_of(view.city, seat, winner).card_points - view.scores[seat].card_points


def letter_items(view: View, seat: int) -> tuple[Item, ...]:
    """What a letter card alone could really add: an empty pool or supply gives nothing."""
    own = view.seats[seat]
    resources, tiles, _points = own.bonus(Action.EXPLOIT)
    left = {
        Item.RESOURCE: own.pool > resources,
        Item.TILE: view.supply_size > tiles or not view.supply_ran_out,
    }
    return tuple(item for item, any_left in left.items() if any_left)


def forced_move(view: View) -> Move | None:
    """The seat's only move, or any place for a token when no card will name it again."""
    moves = view.legal_moves()
    if len(moves) == 1 or (moves and view.phase is Phase.TOKEN and _is_last_round(view)):
        return moves[0]
    return None


def _is_last_round(view: View) -> bool:
    """For certain, while the seat's urbanize is built and has yielded nothing yet."""
    assert view.resolving
    city, own = view.city, view.me
    beside = city.adjacent_buildings(city.space_of(view.resolving.card))
    blue = [each for each in map(city.buildings.__getitem__, beside) if each.colour is Colour.BLUE]
    tiles = sum(each.height for each in blue) + own.bonus(Action.URBANIZE)[Item.TILE]
    empties_supply = view.supply_ran_out and tiles >= view.supply_size
    return bool(view.ending) or empties_supply or not own.stock + own.pool
