"""What a play costs and what it yields. The game and the preview both ask here."""

from dataclasses import dataclass

from game.rules.city import City
from game.rules.entries import Play
from game.rules.pieces import Action, Character, Item, Letter, Space, Tile
from game.rules.refusals import IllegalMove, Rule
from game.rules.state import Standing

Source = Space | Letter | Tile | Character
"""What pays: a building, a letter card alone, a kept card or a character."""


@dataclass(frozen=True, slots=True)
class Gain:
    source: Source
    item: Item
    amount: int


@dataclass(frozen=True, slots=True)
class Cost:
    placed: int = 0
    """Resources put on the building."""
    colour_fee: int = 0
    """Resources sent back to the pool for a change of colour."""
    points: int = 0
    """Paid for a lower number."""
    refund: int = 0
    """The builder's own resources that come back first."""

    @property
    def resources(self) -> int:
        return self.placed + self.colour_fee


def cost_of(city: City, play: Play) -> Cost:
    if play.tile is None:
        return Cost()
    if isinstance(play.card, Letter):
        return Cost(placed=1)
    below = city.buildings[city.space_of(play.card)]
    return Cost(
        placed=below.height + 1,
        colour_fee=int(play.tile.colour is not below.colour),
        points=max(0, below.top.number - play.tile.number),
        refund=below.resources if below.owner == play.seat else 0,
    )


def shortfall(city: City, builder: Standing, play: Play) -> IllegalMove | None:
    """Why the seat cannot pay for a play, if it cannot."""
    cost = cost_of(city, play)
    have = builder.stock + cost.refund
    if have < cost.resources:
        if play.action is Action.URBANIZE:
            rule = Rule.URBANIZE_COST
        else:
            rule = Rule.FLOOR_COST if have < cost.placed else Rule.COLOUR_COST
        return IllegalMove(rule, need=cost.resources, have=have)
    if builder.points < cost.points:
        return IllegalMove(Rule.NUMBER_COST, need=cost.points, have=builder.points)
    return None


def gains_of(city: City, seat: Standing, play: Play, taken: Item | None = None) -> list[Gain]:
    """Yields, then bonuses, from the city and cards as they are before the play.

    `taken` is the item chosen for a letter card alone.
    """
    gains = []
    if play.action is (Action.URBANIZE if isinstance(play.card, Letter) else Action.EXPLOIT):
        gains = yields_at(city, city.space_of(play.card))
    elif taken is not None:
        gains = [Gain(play.card, taken, 1)]
    return gains + [
        Gain(card, item, items[item])
        for card, items in seat.bonuses(play.action)
        for item in Item
        if items[item]
    ]


def yields_at(city: City, space: Space) -> list[Gain]:
    """From exploiting the building there, or from urbanizing there if it is empty."""
    paying = [space] if space in city.buildings else city.adjacent_buildings(space)
    return [_yield(city, each) for each in paying]


def _yield(city: City, space: Space) -> Gain:
    building = city.buildings[space]
    return Gain(space, building.colour.item, building.height)
